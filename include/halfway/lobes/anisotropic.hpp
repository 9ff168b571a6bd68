// Anisotropic GGX facets as one viewer sees them, and their reflection as a lobe.
#pragma once

#include "../terms/anisotropic_albedo.hpp"
#include "ggx.hpp"

namespace halfway::detail {

/// The unit vector across n that is nearest to the unit vector `given`, or any if that is zero or along n.
template <Vec3 V>
HALFWAY_INLINE constexpr V tangent_near(const V& n, const V& given) {
    const V across = math::named<"across">(given - math::dot(n, given) * n);
    const auto any = [&]() HALFWAY_INLINE_LAMBDA { return around_normal(n, V{1, 0, 0}); };
    return math::when(!(math::dot(across, across) > scalar_t<V>(1e-6)), any, math::unit(across));
}

/// `t` turned about n, anticlockwise, by the angle with this cosine and sine.
template <Vec3 V>
HALFWAY_INLINE constexpr V turned_about(const V& n, const V& t, const vec2_t<V>& turn) {
    return t * turn.x + math::cross(n, t) * turn.y;
}

template <Vec3 V>
struct Facets {
    using S = scalar_t<V>;

    V t, b, n;
    V v;  ///< in their space
    AnisotropicGgx<V> ggx;
    S masked_view = ggx.masked(v);

    HALFWAY_INLINE constexpr Facets(const V& normal, const V& tangent, const V& view, const vec2_t<V>& alphas)
        : t(tangent),
          b(math::named<"bitangent">(math::cross(normal, tangent))),
          n(normal),
          v(math::named<"local_view">(local(view))),
          ggx(alphas) {}

    [[nodiscard]] HALFWAY_INLINE constexpr V local(const V& w) const {
        return {math::dot(t, w), math::dot(b, w), math::dot(n, w)};
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V world(const V& w) const { return t * w.x + b * w.y + n * w.z; }

    // The rest is in their space.
    [[nodiscard]] HALFWAY_INLINE constexpr S view_area() const { return math::abs(v.z) + masked_view; }
    [[nodiscard]] HALFWAY_INLINE constexpr V draw(const S& u1, const S& u2) const {
        return math::named<"h">(sample_anisotropic_normal(v, ggx.widths, u1, u2));
    }
    /// Of v mirrored in a facet that `draw` gives.
    [[nodiscard]] HALFWAY_INLINE constexpr S mirrored_density(const V& l) const {
        const V h = math::named<"h">(half_vector(l, v));
        return 2 * ggx.distribution(h) / view_area() * seen_per_direction((math::abs(v.z) - v.z) * h.z, l, v);
    }
};

/// What every lobe that mirrors the view in such facets has.
template <Vec3 V>
struct Mirroring {
    using S = scalar_t<V>;

    Facets<V> facets;

    [[nodiscard]] HALFWAY_INLINE constexpr Facet<S> facet(const V& to_light) const {
        const V l = facets.local(to_light), h = math::named<"h">(l + facets.v);
        const auto& ggx = facets.ggx;
        const S h_squared = math::named<"h_squared">(math::dot(h, h));
        const S h_length = root(h_squared);
        const S scale = math::named<"scale">(2 * ggx.widths.x * ggx.widths.y * S(math::pi));
        return {math::max(l.z, 0), h_length,
                Reflection<S>::of(h.z, h_squared, ggx.spread(h), ggx.masking(l, facets.v, facets.masked_view) * scale)};
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        return facets.world(math::named<"mirrored">(mirrored_in(facets.draw(u1, u2), facets.v)));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        return facets.mirrored_density(facets.local(l));
    }
};

/// GgxLobe, with an alpha for each axis.
template <Vec3 V>
struct AnisotropicLobe : Mirroring<V> {
    vec2_t<V> returned;  ///< its `anisotropic_albedo`, or near enough to choose a lobe by

    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> eval(const V& l) const {
        const auto lit = [&]() HALFWAY_INLINE_LAMBDA { return eval(this->facet(l)); };
        return math::when(math::dot(this->facets.n, l) > 0, lit, vec2_t<V>{0, 0});
    }
    [[nodiscard]] HALFWAY_INLINE constexpr Facet<scalar_t<V>> prepare(const V& l, const scalar_t<V>& strength) const {
        auto found = this->facet(l);
        found.arriving *= strength;
        return found;
    }
    [[nodiscard]] HALFWAY_INLINE static constexpr vec2_t<V> eval(const Facet<scalar_t<V>>& facet) {
        return GgxLobe<V>::eval(facet);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr vec2_t<V> albedo() const { return returned; }
};

}  // namespace halfway::detail
