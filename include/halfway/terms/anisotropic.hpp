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

/// All that depends on the alphas alone, worked out once.
template <Vec3 V>
struct AnisotropicGgx {
    using S = scalar_t<V>;

    vec2_t<V> widths;
    vec2_t<V> inverse = math::named<"inverse_widths">(1 / widths);
    S peak = math::named<"peak">(inverse.x * inverse.y * S(1 / math::pi));
    S narrowest = math::named<"narrowest">(math::min(widths.x, widths.y));

    HALFWAY_INLINE constexpr explicit AnisotropicGgx(const vec2_t<V>& alphas) : widths(held_alphas(alphas)) {}

    /// For a unit h, D is the peak over the square of this.
    [[nodiscard]] HALFWAY_INLINE constexpr S spread(const V& h) const {
        const V slopes = math::named<"slopes">(V{h.x * inverse.x, h.y * inverse.y, h.z});
        return math::named<"spread">(math::dot(slopes, slopes));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S distribution(const V& h) const {
        const S ratio = math::named<"ratio">(math::dot(h, h) / math::positive(spread(h)));
        return math::named<"distribution">(math::select(h.z > 0, ratio * ratio * peak, 0));
    }

    /// `masked_cosine`, with the alpha that lies along w. No unit vector gives less than the floor, but the view is
    /// zero where the eye is on the point.
    [[nodiscard]] HALFWAY_INLINE constexpr S masked(const V& w) const {
        return math::named<"masked">(math::max(math::length(V{w.x * widths.x, w.y * widths.y, w.z}), narrowest));
    }
    /// 2 |w.z| / G1(w): twice the area of facets that w sees.
    [[nodiscard]] HALFWAY_INLINE constexpr S seen_area(const V& w) const {
        return math::named<"seen_area">(math::abs(w.z) + masked(w));
    }
    /// A half over the visibility, where l.z > 0.
    [[nodiscard]] HALFWAY_INLINE constexpr S masking(const V& l, const V& v, const S& masked_view) const {
        return math::named<"masking">(math::max(l.z * masked_view + math::abs(v.z) * masked(l), S(min_cosine)));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S visibility(const V& l, const V& v, const S& masked_view) const {
        return math::named<"visibility">(math::select(l.z > 0, S(0.5) / masking(l, v, masked_view), 0));
    }
};

}  // namespace detail

/// Burley (2012). h need not have unit length, so l + v will do.
inline constexpr auto anisotropic_distribution = term<"anisotropic_distribution", "h", "alphas">(
    "The anisotropic GGX density of microfacet normals, and 0 where h.z <= 0.",
    []<Vec3 V>(V h, vec2_t<V> alphas) { return detail::AnisotropicGgx<V>(alphas).distribution(h); });

/// Heitz (2014).
inline constexpr auto anisotropic_visibility = term<"anisotropic_visibility", "l", "v", "alphas">(
    "Height-correlated Smith masking for anisotropic GGX over 4 l.z |v.z|, and 0 where l.z <= 0.",
    []<Vec3 V>(V l, V v, vec2_t<V> alphas) {
        const detail::AnisotropicGgx<V> ggx(alphas);
        return ggx.visibility(l, v, ggx.masked(v));
    });

/// A viewer below the surface is taken to be its mirror image, here and in the density.
inline constexpr auto sample_anisotropic_normal = term<"sample_anisotropic_normal", "v", "alphas", "u1", "u2">(
    "An anisotropic GGX microfacet normal, drawn in proportion to the area that v sees of it.",
    []<Vec3 V>(V v, vec2_t<V> alphas, scalar_t<V> u1, scalar_t<V> u2) {
        const vec2_t<V> widths = detail::held_alphas(alphas);
        const V stretch = math::named<"stretch">(V{widths.x, widths.y, 1});
        const V view = math::named<"view">(math::unit(V{v.x, v.y, math::abs(v.z)} * stretch));
        const auto [sine, height] = detail::on_cap(1 + view.z, view.x * view.x + view.y * view.y, u2);
        const V around = math::named<"on_cap">(detail::on_sphere(V{0, 0, 1}, sine, 0, u1));
        return math::normalize(V{around.x + view.x, around.y + view.y, height} * stretch);
    });

inline constexpr auto anisotropic_normal_density = term<"anisotropic_normal_density", "h", "v", "alphas">(
    "The density of sample_anisotropic_normal: G1(v) max(v.h, 0) D(h) / |v.z|.",
    []<Vec3 V>(V h, V v, vec2_t<V> alphas) {
        return 2 * lambert(h, V{v.x, v.y, math::abs(v.z)}) * anisotropic_distribution(h, alphas) /
               detail::AnisotropicGgx<V>(alphas).seen_area(v);
    });

}  // namespace halfway
