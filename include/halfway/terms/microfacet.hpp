// The GGX microfacet model. `alpha`, in [0, 1], is the square of the perceptual roughness.
#pragma once

#include "classic.hpp"

namespace halfway {
namespace detail {

/// The least that a BRDF divides by at the horizon. It is far below cos(pi / 2) in double, 6e-17, yet its reciprocal
/// times the tallest highlight, 4e5, and a colour under 1e6 fits a float.
inline constexpr double min_cosine = 1e-24;

/// It is cosine * (1 + 2 Lambda) in Smith's masking.
inline constexpr auto masked_cosine = term<"masked_cosine", "cosine", "alpha_squared">(
    "sqrt(alpha^2 + (1 - alpha^2) cosine^2).",
    []<Scalar S>(S cosine, S alpha_squared) { return root(alpha_squared + (1 - alpha_squared) * (cosine * cosine)); });

/// n.l n.v (2 + 2 Lambda(l) + 2 Lambda(v)), which the visibility is a half over.
template <Scalar S>
HALFWAY_INLINE constexpr S smith_masking(const S& n_dot_l, const S& n_dot_v, const S& masked_view,
                                         const S& alpha_squared) {
    return n_dot_l * masked_view + n_dot_v * masked_cosine(n_dot_l, alpha_squared);
}

/// The squares of h's parts across n and along it. The sine comes from a vector because 1 - cos^2 cancels at the peak.
template <Vec3 V>
HALFWAY_INLINE constexpr vec2_t<V> squared_parts(const V& n, const V& h, const scalar_t<V>& n_dot_h) {
    const V tangential = math::named<"tangential">(h - n_dot_h * n);
    return {math::dot(tangential, tangential), n_dot_h * n_dot_h};
}

}  // namespace detail

/// Trowbridge and Reitz (1975); Walter et al. (2007). Exact for alpha >= 1e-9, and 0 at alpha = 0.
inline constexpr auto ggx_distribution = term<"ggx_distribution", "n", "h", "alpha">(
    "The GGX density of microfacet normals: alpha^2 / (pi (sin^2 + alpha^2 cos^2)^2), and 0 where n.h <= 0.",
    []<Vec3 V>(V n, V h, scalar_t<V> alpha) {
        using S = scalar_t<V>;
        const auto squares = detail::squared_parts(n, h, math::dot(n, h));
        const S spread = squares.x + alpha * alpha * squares.y;
        // A unit h never spreads less than alpha^2, but one that rounding has shrunk would. Past 1e-18 no square
        // overflows.
        const S least = math::named<"least">(math::max(alpha * alpha / 2, S(1e-18)));
        const S ratio = math::named<"ratio">(alpha / math::max(spread, least));
        return math::select(math::dot(n, h) > 0, ratio * ratio * S(1 / math::pi), 0);
    });

/// Heitz (2014). It takes |n.v|, as glTF does, so that a normal bent away from the viewer leaves no black rim.
inline constexpr auto smith_visibility = term<"smith_visibility", "n", "l", "v", "alpha">(
    "Height-correlated Smith masking for GGX over 4 n.l n.v, and 0 where n.l <= 0.",
    []<Vec3 V>(V n, V l, V v, scalar_t<V> alpha) {
        using S = scalar_t<V>;
        const S n_dot_l = math::dot(n, l);
        const S n_dot_v = math::named<"n_dot_v">(math::abs(math::dot(n, v)));
        const S masked_view = math::named<"masked_view">(detail::masked_cosine(n_dot_v, alpha * alpha));
        const S masking = math::named<"masking">(detail::smith_masking(n_dot_l, n_dot_v, masked_view, alpha * alpha));
        return math::select(n_dot_l > 0, S(0.5) / math::max(masking, S(detail::min_cosine)), 0);
    });

}  // namespace halfway
