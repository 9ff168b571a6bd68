// GGX with a roughness for each of two axes. Directions are in the surface's own space: z is the normal, and `alphas`
// holds the alphas along x and y, each held to [1e-6, 1].
#pragma once

#include "sampling.hpp"

namespace halfway {
namespace detail {

template <Scalar S>
HALFWAY_INLINE constexpr basic_vec2<S> held_alphas(const basic_vec2<S>& alphas) {
    return math::named<"widths">(math::clamp(alphas, S(1e-6), 1));
}

/// `masked_cosine`, with the alpha that lies along w.
inline constexpr auto stretched_length = term<"stretched_length", "w", "alphas">(
    "The length of w when the facets are stretched to alpha = 1.", []<Vec3 V>(V w, vec2_t<V> alphas) {
        const vec2_t<V> widths = held_alphas(alphas);
        // No unit vector is shorter than that, but the view is zero where the eye is on the point.
        return math::max(math::length(V{w.x * widths.x, w.y * widths.y, w.z}), math::min(widths.x, widths.y));
    });

/// 2 |w.z| / G1(w): twice the area of facets that w sees.
template <Vec3 V>
HALFWAY_INLINE constexpr scalar_t<V> seen_area(const V& w, const vec2_t<V>& alphas) {
    return math::abs(w.z) + stretched_length(w, alphas);
}

}  // namespace detail

/// Burley (2012). h need not have unit length, so l + v will do.
inline constexpr auto anisotropic_distribution = term<"anisotropic_distribution", "h", "alphas">(
    "The anisotropic GGX density of microfacet normals, and 0 where h.z <= 0.", []<Vec3 V>(V h, vec2_t<V> alphas) {
        using S = scalar_t<V>;
        const vec2_t<V> inverse = math::named<"inverse">(1 / detail::held_alphas(alphas));
        const V slopes = math::named<"slopes">(V{h.x * inverse.x, h.y * inverse.y, h.z});
        const S ratio = math::named<"ratio">(math::dot(h, h) / math::positive(math::dot(slopes, slopes)));
        return math::select(h.z > 0, ratio * ratio * (inverse.x * inverse.y * S(1 / math::pi)), 0);
    });

/// Heitz (2014).
inline constexpr auto anisotropic_visibility = term<"anisotropic_visibility", "l", "v", "alphas">(
    "Height-correlated Smith masking for anisotropic GGX over 4 l.z |v.z|, and 0 where l.z <= 0.",
    []<Vec3 V>(V l, V v, vec2_t<V> alphas) {
        using S = scalar_t<V>;
        const S masking = math::named<"masking">(l.z * detail::stretched_length(v, alphas) +
                                                 math::abs(v.z) * detail::stretched_length(l, alphas));
        return math::select(l.z > 0, S(0.5) / math::max(masking, S(detail::min_cosine)), 0);
    });

/// A viewer below the surface is taken to be its mirror image, here and in the density.
inline constexpr auto sample_anisotropic_normal = term<"sample_anisotropic_normal", "v", "alphas", "u1", "u2">(
    "An anisotropic GGX microfacet normal, drawn in proportion to the area that v sees of it.",
    []<Vec3 V>(V v, vec2_t<V> alphas, scalar_t<V> u1, scalar_t<V> u2) {
        const vec2_t<V> widths = detail::held_alphas(alphas);
        const V stretch = math::named<"stretch">(V{widths.x, widths.y, 1});
        const V view = math::named<"view">(math::unit(V{v.x, v.y, math::abs(v.z)} * stretch));
        return math::normalize(sample_visible_normal(V{0, 0, 1}, view, 1, u1, u2) * stretch);
    });

inline constexpr auto anisotropic_normal_density = term<"anisotropic_normal_density", "h", "v", "alphas">(
    "The density of sample_anisotropic_normal: G1(v) max(v.h, 0) D(h) / |v.z|.",
    []<Vec3 V>(V h, V v, vec2_t<V> alphas) {
        return 2 * lambert(h, V{v.x, v.y, math::abs(v.z)}) * anisotropic_distribution(h, alphas) /
               detail::seen_area(v, alphas);
    });

}  // namespace halfway
