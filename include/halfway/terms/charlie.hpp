// The sheen of cloth: Conty and Kulla (2017), as KHR_materials_sheen has it. `alpha` is the square of the roughness.
#pragma once

#include "microfacet.hpp"

namespace halfway {
namespace detail {

/// Smoother cloth has no sheen but in a sliver at the horizon, so it is shaded with this roughness.
inline constexpr double min_sheen_roughness = 0.07;
/// Nearer the horizon the fitted masking stops growing, and the BRDF would not.
inline constexpr double min_sheen_cosine = 1e-4;

template <Scalar S>
HALFWAY_INLINE constexpr S held_sheen_alpha(const S& alpha) {
    return math::clamp(alpha, S(min_sheen_roughness * min_sheen_roughness), 1);
}

/// The exponent of the fit to Smith's Lambda, for x up to 0.5.
template <Scalar S>
HALFWAY_INLINE constexpr S charlie_fit(const S& x, const S& alpha) {
    const S smoothness = math::named<"smoothness">((1 - held_sheen_alpha(alpha)) * (1 - held_sheen_alpha(alpha)));
    const auto between = [&](double rough, double smooth)
                             HALFWAY_INLINE_LAMBDA { return S(rough) + S(smooth - rough) * smoothness; };
    const S power = math::named<"power">(math::unit_pow(x, between(0.19823, 0.16801)));
    return between(21.5473, 25.3245) / (1 + between(3.82987, 3.32435) * power) + between(-1.97760, -1.27393) * x +
           between(-4.32054, -4.85967);
}

/// `middle` is the fit at 0.5, about which its second half is the first turned over.
inline constexpr auto charlie_lambda = term<"charlie_lambda", "cosine", "alpha", "middle">(
    "Smith's Lambda for the Charlie distribution.", []<Scalar S>(S cosine, S alpha, S middle) {
        const S fit = math::named<"fit">(charlie_fit(math::min(cosine, 1 - cosine), alpha));
        return math::exp(math::select(cosine < S(0.5), fit, 2 * middle - fit));
    });

/// `charlie_visibility`, with the work for the view done once.
template <Scalar S>
struct CharlieMasking {
    S alpha;
    S n_dot_v;  ///< held above the horizon
    S middle = math::named<"middle">(charlie_fit(S(0.5), alpha));
    S lambda = charlie_lambda(n_dot_v, alpha, middle);

    [[nodiscard]] HALFWAY_INLINE constexpr S visibility(const S& n_dot_l) const {
        const S held = math::named<"held">(math::max(n_dot_l, S(min_sheen_cosine)));
        const S masking = math::named<"masking">(1 + lambda + charlie_lambda(held, alpha, middle));
        return math::select(n_dot_l > 0, 1 / (4 * n_dot_v * held * masking), 0);
    }
};

template <Vec3 V>
HALFWAY_INLINE constexpr scalar_t<V> sheen_cosine(const V& n, const V& v) {
    return math::named<"sheen_cosine">(math::max(math::abs(math::dot(n, v)), scalar_t<V>(min_sheen_cosine)));
}

}  // namespace detail

/// h need not have unit length. `alpha` is held to [0.07^2, 1], here and below.
inline constexpr auto charlie_distribution = term<"charlie_distribution", "n", "h", "alpha">(
    "The Charlie density of fibres' normals: (2 + 1 / alpha) sin^(1 / alpha) / (2 pi).",
    []<Vec3 V>(V n, V h, scalar_t<V> alpha) {
        using S = scalar_t<V>;
        const auto squares = math::named<"squares">(detail::squared_parts(n, h, math::dot(n, h)));
        const S exponent = math::named<"exponent">(S(0.5) / detail::held_sheen_alpha(alpha));
        return (1 + exponent) * S(1 / math::pi) *
               math::unit_pow(squares.x / math::positive(squares.x + squares.y), exponent);
    });

/// Both cosines are held to 1e-4 or more.
inline constexpr auto charlie_visibility = term<"charlie_visibility", "n", "l", "v", "alpha">(
    "Masking for the Charlie distribution over 4 n.l |n.v|, and 0 where n.l <= 0.",
    []<Vec3 V>(V n, V l, V v, scalar_t<V> alpha) {
        return detail::CharlieMasking<scalar_t<V>>{alpha, detail::sheen_cosine(n, v)}.visibility(math::dot(n, l));
    });

}  // namespace halfway
