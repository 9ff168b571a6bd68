// Rectangles, discs and spheres of even radiance.
#pragma once

#include "../terms/falloff.hpp"
#include "../terms/sampling.hpp"
#include "light_source.hpp"

namespace halfway {

/// An area light as one point sees it: a flat shape, scaled so that its size and distance are about 1 together.
template <Vec3OrField V>
struct Patch {
    V center, a, b;
    scalar_t<V> is_round;
    scalar_t<V> is_around;  ///< 1 inside a sphere, where the shape does not count
    V radiance;             ///< with sides, range and shadows; 0 where none arrives

    using fields = Fields<"Patch", "center", "a", "b", "is_round", "is_around", "radiance">;

    [[nodiscard]] HALFWAY_INLINE constexpr auto shines() const {
        return math::named<"shines">(math::largest(math::abs(radiance)) > 0);
    }
};

/// Made by `rectangle_light`, `disc_light` and `sphere_light`. One type holds all three, in 64 bytes.
template <Vec3OrField V>
struct AreaLight {
    V position = splat<V>(0);    ///< of the centre
    scalar_t<V> shape = 0;       ///< `rectangle`, `disc` or `sphere`
    V half_width = splat<V>(0);  ///< its length is a sphere's radius
    scalar_t<V> two_sided = 0;
    V half_height = splat<V>(0);  ///< the light shines along half_width x half_height
    scalar_t<V> inverse_range = 0;
    V radiance = splat<V>(0);
    scalar_t<V> visibility = 1;  ///< the caller's shadow factor, from 0 to 1

    using fields = Fields<"AreaLight", "position", "shape", "half_width", "two_sided", "half_height", "inverse_range",
                          "radiance", "visibility">;

    /// The values of `shape`.
    static constexpr float rectangle = 0, disc = 1, sphere = 2;

    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr Patch<W> seen_from(const W& point) const {
        using S = scalar_t<W>;
        const W to_light = math::named<"to_light">(convert<W>(position) - point);
        const S d_squared = math::named<"d_squared">(math::dot(to_light, to_light));
        const S share = math::named<"share">(range_window(d_squared, inverse_range) * visibility);
        const auto round = [&] { return as_sphere(to_light, d_squared, share); };
        const auto flat = [&] { return as_flat(to_light, d_squared, share); };
        if constexpr (std::floating_point<scalar_t<V>>) {
            return shape > disc ? round() : flat();
        } else {
            return math::when(shape > disc, round,
                              math::named<"if_flat">(math::when(!(shape > disc), flat, Patch<W>{})));
        }
    }

    [[nodiscard]] constexpr Reach reach() const
        requires std::same_as<V, vec3f>
    {
        return {position, inverse_range > 0 ? 1 / inverse_range : 0};
    }

private:
    /// From the light's own plane it has no width, or fills half the view, by rounding alone. So within 1e-5 of its
    /// size and distance from there it gives nothing.
    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr Patch<W> as_flat(const W& to_light, const scalar_t<W>& d_squared,
                                                            const scalar_t<W>& share) const {
        using S = scalar_t<W>;
        const S breadth = math::dot(half_width, half_width) + math::dot(half_height, half_height);
        const S scale = math::named<"scale">(math::rsqrt(math::max(d_squared + breadth, S(math::min_length_squared))));
        const W center = to_light * scale;
        const W a = convert<W>(half_width) * scale, b = convert<W>(half_height) * scale;
        const W facing = math::named<"facing">(math::cross(a, b));
        const S height = math::named<"height">(-math::dot(center, facing));
        const auto shines =
            math::select(two_sided > 0, math::abs(height), height) > S(1e-5) * math::largest(math::abs(facing));
        return {center, a, b, S(shape), 0, convert<W>(radiance) * math::select(shines, share, 0)};
    }

    /// Its outline is that of a disc that faces the point.
    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr Patch<W> as_sphere(const W& to_light, const scalar_t<W>& d_squared,
                                                              const scalar_t<W>& share) const {
        using S = scalar_t<W>;
        const S radius = math::length(half_width);
        const S nearness = math::named<"nearness">(math::rsqrt(math::max(d_squared, S(math::min_length_squared))));
        const W l = math::named<"l">(to_light * nearness);
        const S sine = math::named<"sine">(math::min(radius * nearness, 1));
        const S cosine = math::named<"cosine">(math::max(detail::other_side(sine), S(1e-4)));
        const W a = math::named<"across">(around_normal(l, W{sine, 0, 0}));
        const auto is_inside = math::named<"is_inside">(d_squared < radius * radius);
        return {l * cosine,
                a,
                math::cross(a, l),
                1,
                math::select(is_inside, S(1), 0),
                convert<W>(radiance) * math::select(!is_inside || S(two_sided) > 0, share, 0)};
    }
};

namespace detail {

inline constexpr auto make_rectangle_light =
    term<"rectangle_light", "center", "half_width", "half_height", "radiance", "range">(
        "A panel that shines along half_width x half_height. A range of 0 is unlimited.",
        []<Vec3 V>(V center, V half_width, V half_height, V radiance, scalar_t<V> range) {
            return AreaLight<V>{.position = center,
                                .half_width = half_width,
                                .half_height = half_height,
                                .inverse_range = inverse_of_range(range),
                                .radiance = radiance};
        });

inline constexpr auto make_disc_light = term<"disc_light", "center", "facing", "radius", "radiance", "range">(
    "A disc that shines along facing, which may have any length.",
    []<Vec3 V>(V center, V facing, scalar_t<V> radius, V radiance, scalar_t<V> range) {
        const V n = math::named<"n">(math::normalize(facing));
        const V across = math::named<"across">(around_normal(n, V{math::max(radius, 0), 0, 0}));
        AreaLight<V> light =
            math::named<"panel">(make_rectangle_light(center, across, math::cross(n, across), radiance, range));
        light.shape = scalar_t<V>(AreaLight<V>::disc);
        return light;
    });

inline constexpr auto make_sphere_light = term<"sphere_light", "center", "radius", "radiance", "range">(
    "A ball that shines outwards.", []<Vec3 V>(V center, scalar_t<V> radius, V radiance, scalar_t<V> range) {
        AreaLight<V> light = math::named<"panel">(make_disc_light(center, V{0, 0, 1}, radius, radiance, range));
        light.shape = scalar_t<V>(AreaLight<V>::sphere);
        return light;
    });

}  // namespace detail

template <std::copy_constructible Visitor>
constexpr void visit_makers(Emitted<AreaLight> /*tag*/, Visitor visit) {
    visit(detail::make_rectangle_light, detail::make_disc_light, detail::make_sphere_light);
}

struct AreaLightOptions {
    /// A sphere's second side is its inside.
    bool two_sided = false;
    /// The light fades to nothing at this distance from its centre, as a lamp does. 0 is unlimited.
    double range = 0;
};

namespace detail {

template <Vec3 V>
constexpr AreaLight<V> sided(AreaLight<V> light, const AreaLightOptions& options) {
    light.two_sided = options.two_sided ? 1 : 0;
    return light;
}

}  // namespace detail

/// It shines along half_width x half_height.
template <Vec3 V>
constexpr AreaLight<V> rectangle_light(const V& center, const V& half_width, const V& half_height, const V& radiance,
                                       const AreaLightOptions& options = {}) {
    return detail::sided(detail::make_rectangle_light(center, half_width, half_height, radiance, options.range),
                         options);
}

/// `facing` is the way that it shines, of any length.
template <Vec3 V, PlainNumber Radius>
constexpr AreaLight<V> disc_light(const V& center, const V& facing, Radius radius, const V& radiance,
                                  const AreaLightOptions& options = {}) {
    return detail::sided(detail::make_disc_light(center, facing, radius, radiance, options.range), options);
}

template <Vec3 V, PlainNumber Radius>
constexpr AreaLight<V> sphere_light(const V& center, Radius radius, const V& radiance,
                                    const AreaLightOptions& options = {}) {
    return detail::sided(detail::make_sphere_light(center, radius, radiance, options.range), options);
}

}  // namespace halfway
