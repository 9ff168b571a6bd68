// Directions drawn from two uniform numbers u1 and u2 in [0, 1], and their densities per unit solid angle.
#pragma once

#include "../math/angles.hpp"
#include "microfacet.hpp"
#include "normalized.hpp"

namespace halfway {

/// The shortest rotation that takes +z to n carries `local` along. That has no limit at n = -z, so where n.z <= -0.5
/// the result is the negation of the one for -n.
inline constexpr auto around_normal =
    term<"around_normal", "n", "local">("A direction whose z axis is n, in the space of n.", []<Vec3 V>(V n, V local) {
        using S = scalar_t<V>;
        const S side = math::named<"side">(math::select(n.z > S(-0.5), S(1), -1));
        const V axis = math::named<"axis">(n + V{0, 0, side});
        const V planar = math::named<"planar">(V{local.x, local.y, 0});
        return side * planar - axis * (math::dot(n, planar) / axis.z) + n * local.z;
    });

namespace detail {

/// Stretching by less than 1e-6 would shorten a vector past the length that `normalize` keeps exact.
template <Scalar S>
HALFWAY_INLINE constexpr S sampled_alpha(const S& alpha) {
    return math::named<"width">(math::max(alpha, S(1e-6)));
}

/// The point at `sine` from the axis n and `cosine` along it, a share `turn` of the way round.
template <Vec3 V>
HALFWAY_INLINE constexpr V on_sphere(const V& n, const scalar_t<V>& sine, const scalar_t<V>& cosine,
                                     const scalar_t<V>& turn) {
    using S = scalar_t<V>;
    const S azimuth = math::named<"azimuth">(S(math::pi) * (2 * turn - 1));
    const S radius = math::named<"radius">(sine);
    return around_normal(n, V{radius * math::cos(azimuth), radius * math::sin(azimuth), cosine});
}

}  // namespace detail

inline constexpr auto sample_cosine = term<"sample_cosine", "n", "u1", "u2">(
    "A direction above the surface, drawn in proportion to n.l.", []<Vec3 V>(V n, scalar_t<V> u1, scalar_t<V> u2) {
        return detail::on_sphere(n, math::sqrt(u2), math::sqrt(1 - u2), u1);
    });

inline constexpr auto cosine_density =
    term<"cosine_density", "n", "l">("The density of sample_cosine: max(n.l, 0) / pi.",
                                     []<Vec3 V>(V n, V l) { return lambert(n, l) * scalar_t<V>(1 / math::pi); });

/// `exponent` is held to [0, 1e15].
inline constexpr auto sample_power = term<"sample_power", "axis", "exponent", "u1", "u2">(
    "A direction within a right angle of the unit axis, drawn in proportion to (axis.l)^exponent.",
    []<Vec3 V>(V axis, scalar_t<V> exponent, scalar_t<V> u1, scalar_t<V> u2) {
        using S = scalar_t<V>;
        // cos = (1 - u2)^(1 / (s + 1)) = e^-x. Near the axis 1 - cos cancels, and so does the logarithm: series stand
        // in. At 1 the logarithm has no value: stop at the float below.
        const S u = math::named<"u">(math::min(u2, S(1 - 0x1p-24)));
        const S ratio = math::named<"ratio">(u / (2 - u)), r2 = math::named<"r2">(ratio * ratio);
        S near_log = 0;
        for (int k = detail::Limits<S>::digits / 4 * 2 + 1; k > 0; k -= 2) near_log = S(2.0 / k) + r2 * near_log;
        const S depth = math::select(u < S(0.25), ratio * math::named<"series">(near_log), -math::log(1 - u));
        const S x = math::named<"x">(depth / (detail::bounded_shininess(exponent) + 1));
        S near_drop = 1;
        for (int k = detail::Limits<S>::digits / 3; k > 1; --k) near_drop = 1 - x * S(1.0 / k) * near_drop;
        const S cosine = math::named<"cosine">(math::exp(-x));
        const S drop =
            math::named<"drop">(math::select(x < S(0.5), x * math::named<"drop_series">(near_drop), 1 - cosine));
        return detail::on_sphere(axis, math::sqrt(drop * (2 - drop)), cosine, u1);
    });

inline constexpr auto power_density = term<"power_density", "axis", "l", "exponent">(
    "The density of sample_power: (exponent + 1) (axis.l)^exponent / (2 pi), and 0 where axis.l <= 0.",
    []<Vec3 V>(V axis, V l, scalar_t<V> exponent) {
        using S = scalar_t<V>;
        const S s = detail::bounded_shininess(exponent);
        return detail::phong_highlight(axis, l, axis, s) * ((s + 1) / S(2 * math::pi));
    });

namespace detail {

/// v mirrored in the facet h, or zero if the facet faces away.
template <Vec3 V>
HALFWAY_INLINE constexpr V mirrored_in(const V& h, const V& v) {
    return math::select(math::dot(h, v) > 0, math::reflect(-v, h), 0);
}

/// A point drawn evenly from the cap that a view sees: its distance from the axis, and its height over the cap's rim.
template <Scalar S>
HALFWAY_INLINE constexpr basic_vec2<S> on_cap(const S& cap_height, const S& view_sine_squared, const S& u2) {
    // At 1 the point can be opposite the view, with no direction halfway: stop at the float below.
    const S u = math::named<"u">(math::min(u2, S(1 - 0x1p-24)));
    const S height = math::named<"height">((1 - u) * cap_height);
    // 1 - z^2 for z = 1 - u cap_height, in a form that does not cancel.
    return {math::sqrt(u * (height * cap_height + view_sine_squared)), height};
}

/// The density of l over that of the facet that mirrors v to it.
inline constexpr auto mirroring_density = term<"mirroring_density", "l", "v">("1 / (4 v.h).", []<Vec3 V>(V l, V v) {
    return math::rsqrt(math::max(math::dot(l + v, l + v), scalar_t<V>(1e-14))) / 2;
});

}  // namespace detail

/// Dupuy and Benyoub (2023): stretched to alpha = 1, a visible normal is halfway between v and a point drawn evenly
/// from a spherical cap. A viewer below the surface samples its other side, and alpha is held to 1e-6 or more;
/// the densities do the same.
inline constexpr auto sample_visible_normal = term<"sample_visible_normal", "n", "v", "alpha", "u1", "u2">(
    "A GGX microfacet normal, drawn in proportion to the area that v sees of it.",
    []<Vec3 V>(V n, V v, scalar_t<V> alpha, scalar_t<V> u1, scalar_t<V> u2) {
        using S = scalar_t<V>;
        const S width = detail::sampled_alpha(alpha);
        const V up = math::named<"up">(face_view(n, v));
        // Heights are kept apart from the parts along the surface, whose rounding would swamp them after a stretch.
        const S up_dot_v = math::dot(up, v);
        const V along = math::named<"along">(width * (v - up_dot_v * up));
        const S scale = math::named<"scale">(
            math::rsqrt(math::max(math::dot(along, along) + up_dot_v * up_dot_v, S(math::min_length_squared))));
        const S cap_height = math::named<"cap_height">(1 + up_dot_v * scale);
        const V view_along = math::named<"view_along">(along * scale);
        const auto [sine, height] = detail::on_cap(cap_height, math::dot(view_along, view_along), u2);
        const V around = math::named<"on_cap">(detail::on_sphere(up, sine, 0, u1));
        return math::normalize(width * (around + view_along) + height * up);
    });

/// The result may lie below the surface, where every BRDF is 0.
inline constexpr auto sample_ggx = term<"sample_ggx", "n", "v", "alpha", "u1", "u2">(
    "A light direction: v mirrored in a visible GGX normal.",
    []<Vec3 V>(V n, V v, scalar_t<V> alpha, scalar_t<V> u1, scalar_t<V> u2) {
        return math::reflect(-v, sample_visible_normal(n, v, alpha, u1, u2));
    });

namespace detail {

/// G1(v) D(h) / n.v, with G1 = 2 n.v / (n.v + masked_cosine).
template <Vec3 V>
HALFWAY_INLINE constexpr scalar_t<V> unmasked_density(const V& n, const V& h, const V& v, const scalar_t<V>& alpha) {
    using S = scalar_t<V>;
    const S width = sampled_alpha(alpha);
    const S n_dot_v = math::named<"n_dot_v">(math::abs(math::dot(n, v)));
    const S projected_area = math::named<"projected_area">((n_dot_v + masked_cosine(n_dot_v, width * width)) / 2);
    return ggx_distribution(face_view(n, v), h, width) / projected_area;
}

}  // namespace detail

inline constexpr auto visible_normal_density = term<"visible_normal_density", "n", "h", "v", "alpha">(
    "The density of sample_visible_normal: G1(v) max(v.h, 0) D(h) / n.v.",
    []<Vec3 V>(V n, V h, V v, scalar_t<V> alpha) { return lambert(h, v) * detail::unmasked_density(n, h, v, alpha); });

inline constexpr auto ggx_density = term<"ggx_density", "n", "l", "v", "alpha">(
    "The density of sample_ggx: G1(v) D(h) / (4 n.v).", []<Vec3 V>(V n, V l, V v, scalar_t<V> alpha) {
        return detail::unmasked_density(n, half_vector(l, v), v, alpha) / 4;
    });

}  // namespace halfway
