// The classic lobes as BRDFs, and conversions between the ways of saying how glossy a surface is.
#pragma once

#include "classic.hpp"

namespace halfway {
namespace detail {

/// Up to 1e15, its square times a colour under 1e6 fits a float, in whatever order fast maths multiplies.
template <Scalar S>
HALFWAY_INLINE constexpr S bounded_shininess(const S& shininess) {
    return math::named<"s">(math::clamp(shininess, 0, S(1e15)));
}

}  // namespace detail

inline constexpr auto phong_normalization = term<"phong_normalization", "shininess">(
    "Makes Phong's lobe reflect all light at normal incidence: (s + 2) / (2 pi).",
    []<Scalar S>(S shininess) { return (detail::bounded_shininess(shininess) + 2) / S(2 * math::pi); });

/// The exact factor, of which (s + 8) / (8 pi) is the usual approximation.
inline constexpr auto blinn_phong_normalization = term<"blinn_phong_normalization", "shininess">(
    "Makes Blinn's lobe reflect all light at normal incidence: (s + 2) (s + 4) / (8 pi (2^(-s/2) + s)).",
    []<Scalar S>(S shininess) {
        const S s = detail::bounded_shininess(shininess);
        // 2^-60 is nothing beside s = 120, and smaller powers would be slow denormals.
        return (s + 2) / (math::exp2(math::max(-s / 2, -60)) + s) * ((s + 4) / S(8 * math::pi));
    });

inline constexpr auto normalized_phong = term<"normalized_phong", "n", "l", "v", "shininess">(
    "Phong's lobe as a BRDF that conserves energy.", []<Vec3 V>(V n, V l, V v, scalar_t<V> shininess) {
        return phong.deferred(n, l, v, shininess) * phong_normalization(shininess);
    });

inline constexpr auto normalized_blinn_phong = term<"normalized_blinn_phong", "n", "l", "v", "shininess">(
    "Blinn's lobe as a BRDF that conserves energy.", []<Vec3 V>(V n, V l, V v, scalar_t<V> shininess) {
        return blinn_phong.deferred(n, l, v, shininess) * blinn_phong_normalization(shininess);
    });

/// The half vector turns half as far as the mirror direction, and near its peak a lobe is exp(-s angle^2 / 2).
inline constexpr auto blinn_exponent_from_phong = term<"blinn_exponent_from_phong", "shininess">(
    "The Blinn-Phong exponent whose highlight is as wide as Phong's: 4 s.",
    []<Scalar S>(S shininess) { return shininess * 4; });

inline constexpr auto phong_exponent_from_blinn = term<"phong_exponent_from_blinn", "shininess">(
    "The Phong exponent whose highlight is as wide as Blinn-Phong's: s / 4.",
    []<Scalar S>(S shininess) { return shininess / 4; });

/// Equates the peaks of the two microfacet distributions, (s + 2) / (2 pi) and 1 / (pi alpha^2).
inline constexpr auto roughness_from_shininess = term<"roughness_from_shininess", "shininess">(
    "The perceptual roughness of a Blinn-Phong exponent: (2 / (s + 2))^(1/4).",
    []<Scalar S>(S shininess) { return math::sqrt(math::sqrt(2 / (detail::bounded_shininess(shininess) + 2))); });

/// `roughness` is held to [0.001, 1]: a mirror has no finite exponent, and 2e12 is far past what a float resolves.
inline constexpr auto shininess_from_roughness = term<"shininess_from_roughness", "roughness">(
    "The Blinn-Phong exponent of a perceptual roughness: 2 / roughness^4 - 2.", []<Scalar S>(S roughness) {
        const S held = math::named<"held">(math::clamp(roughness, S(0.001), 1));
        const S alpha = held * held;
        return 2 / (alpha * alpha) - 2;
    });

}  // namespace halfway
