// Making a Light, in C++ and in a shader.
#pragma once

#include "../math/angles.hpp"
#include "light.hpp"

namespace halfway {
namespace detail {

inline constexpr auto make_directional_light = term<"directional_light", "towards_light", "color">(
    "A light from far away. The direction may have any length.", []<Vec3 V>(V towards_light, V color) {
        using S = scalar_t<V>;
        const S size = math::named<"size">(math::largest(math::abs(towards_light)));
        const auto is_coordinate = size >= S(1e-12) && size <= S(1e12);
        const V direction =
            math::named<"direction">(math::select(is_coordinate, towards_light, math::normalize(towards_light)));
        return Light<V>{.position = direction, .kind = S(Light<V>::directional), .color = color};
    });

inline constexpr auto make_point_light = term<"point_light", "position", "color", "range">(
    "A light that fades by the inverse square, and to nothing at its range. A range of 0 is unlimited.",
    []<Vec3 V>(V position, V color, scalar_t<V> range) {
        const auto inverse_range = inverse_of_range(range);
        return Light<V>{.position = position, .color = color, .attenuation = {0, 0, 1}, .inverse_range = inverse_range};
    });

inline constexpr auto make_spot_light = term<"spot_light", "position", "aim", "color", "inner", "outer", "range">(
    "A point light that shines along aim: fully within the angle inner, and not beyond outer. Both are in radians.",
    []<Vec3 V>(V position, V aim, V color, scalar_t<V> inner, scalar_t<V> outer, scalar_t<V> range) {
        using S = scalar_t<V>;
        const S half_inner = math::named<"half_inner">(math::min(math::abs(inner), S(math::pi)) / 2);
        const S half_outer = math::named<"half_outer">(math::min(math::abs(outer), S(math::pi)) / 2);
        // By sines, as the cosines of a narrow cone are mostly rounding. That of the edge rounds so that the cone
        // widens.
        constexpr auto ulp = static_cast<double>(Limits<S>::epsilon()) / 2;
        const S sine = math::named<"sine">(math::sin(half_outer));
        const S ramp = math::named<"ramp">(2 * math::sin(half_outer + half_inner) * math::sin(half_outer - half_inner));
        constexpr double hard_edge = 1e-18;  // less than any two cosines near 1 differ by
        Light<V> light = math::named<"lamp">(make_point_light(position, color, range));
        light.aim = math::normalize(aim);
        light.cos_outer = math::max(1 + math::floor(sine * sine * S(-2 / ulp)) * S(ulp), -1);
        light.cone_scale = 1 / math::max(ramp, S(hard_edge));
        return light;
    });

inline constexpr auto with_attenuation = term<"with_attenuation", "light", "factors">(
    "A point or spot light that fades by 1 / (c + l d + q d^2), where factors holds c, l and q.",
    []<Vec3 V>(Light<V> light, V factors) {
        light.kind = scalar_t<V>(Light<V>::attenuated);
        light.attenuation = factors;
        return light;
    });

}  // namespace detail

/// How a light fades with distance: made by `inverse_square` or `attenuation`.
struct Falloff {
    vec3d factors{0, 0, 1};
    double range = 0;
};

/// clamp(1 - (d / range)^4, 0, 1) / d^2. A range of 0 is unlimited.
template <PlainNumber T = double>
constexpr Falloff inverse_square(T range = 0) {
    return {.range = static_cast<double>(range)};
}

/// 1 / (constant + linear d + quadratic d^2).
template <PlainNumber C, PlainNumber L, PlainNumber Q>
constexpr Falloff attenuation(C constant, L linear, Q quadratic) {
    return {.factors = detail::make_vector<vec3d>(constant, linear, quadratic)};
}

namespace detail {

/// A light that was made in double, in the caller's vectors.
template <Vec3 V>
constexpr Light<V> placed(const Light<vec3d>& made, const V& position, const V& color, const Falloff& falloff) {
    Light<V> light = convert<V>(falloff.factors == Falloff{}.factors ? made : with_attenuation(made, falloff.factors));
    light.position = position;
    light.color = color;
    return light;
}

}  // namespace detail

/// The terms that a shader gets with the struct.
template <std::copy_constructible Visitor>
constexpr void visit_makers(Emitted<Light> /*tag*/, Visitor visit) {
    visit(detail::make_directional_light, detail::make_point_light, detail::make_spot_light, detail::with_attenuation);
}

/// `towards_light` may have any length.
template <Vec3 V>
constexpr Light<V> directional_light(const V& towards_light, const V& color) {
    return detail::make_directional_light(towards_light, color);
}

template <Vec3 V>
constexpr Light<V> point_light(const V& position, const V& color, const Falloff& falloff = {}) {
    return detail::placed(detail::make_point_light(vec3d{}, vec3d{}, falloff.range), position, color, falloff);
}

/// `aim` is the way that the light shines, of any length. It is at full strength within the angle `inner` of that,
/// and dark beyond `outer`, both in radians and held to pi. With `inner` at or past `outer`, the edge is hard.
template <Vec3 V, PlainNumber Inner, PlainNumber Outer>
constexpr Light<V> spot_light(const V& position, const V& aim, const V& color, Inner inner, Outer outer,
                              const Falloff& falloff = {}) {
    const auto made = detail::make_spot_light(vec3d{}, convert<vec3d>(aim), vec3d{}, inner, outer, falloff.range);
    return detail::placed(made, position, color, falloff);
}

}  // namespace halfway
