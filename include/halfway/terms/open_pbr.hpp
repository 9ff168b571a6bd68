// The closed forms of OpenPBR Surface 1.1, for its metal, its dielectric and its coat.
#pragma once

#include "fresnel.hpp"

namespace halfway {
namespace detail {

/// Schlick's Fresnel, less a dip that is deepest at a cosine of 1/7.
template <Vec3OrField V>
struct F82 {
    V f0, dip;

    using fields = Fields<"F82", "f0", "dip">;

    HALFWAY_INLINE static constexpr F82 of(const V& head_on, const V& tint) {
        constexpr double edge = 1.0 / 7, weight = unheld_schlick_weight(edge);
        return {head_on, math::named<"dip">((head_on * (1 - weight) + weight) * (1 - tint) *
                                            (1 / (edge * (1 - edge) * weight)))};
    }

    [[nodiscard]] HALFWAY_INLINE constexpr V operator()(const scalar_t<V>& cosine) const {
        const auto held = math::named<"held">(math::saturate(cosine));
        return math::max(fresnel_schlick(f0, held) - dip * (held * (1 - held) * schlick_weight(held)), 0);
    }
};

/// An index over another or its inverse, whichever is larger. It is held to 199, as `modulated_ior` is.
template <Scalar S>
HALFWAY_INLINE constexpr S denser(const S& ratio) {
    const auto inverse = [&]() HALFWAY_INLINE_LAMBDA { return 1 / math::max(ratio, S(1e-3)); };
    return math::min(math::when(ratio < 1, inverse, ratio), 199);
}

}  // namespace detail

/// Kutz and others (2021). It is held to 0 or more.
inline constexpr auto fresnel_f82 = term<"fresnel_f82", "f0", "tint", "cosine">(
    "A metal's Fresnel: Schlick's, times tint at a cosine of 1/7, which is 82 degrees.",
    []<Vec3 V>(V f0, V tint, scalar_t<V> cosine) { return detail::F82<V>::of(f0, tint)(cosine); });

/// Both are held to [0, 1]. The first alpha may be up to sqrt(2).
inline constexpr auto open_pbr_alphas = term<"open_pbr_alphas", "roughness", "anisotropy">(
    "GGX's alphas along the tangent and across it, whose mean square is roughness^4.",
    []<Scalar S>(S roughness, S anisotropy) {
        const S r = math::named<"r">(math::saturate(roughness)),
                ratio = math::named<"ratio">(1 - math::saturate(anisotropy));
        const S along = math::named<"along">(r * r * math::rsqrt((1 + ratio * ratio) / 2));
        return basic_vec2<S>{along, along * ratio};
    });

/// The result is held to [1/199, 199].
inline constexpr auto modulated_ior = term<"modulated_ior", "eta", "weight">(
    "The ratio of indices that reflects weight times as much as eta does, head on.", []<Scalar S>(S eta, S weight) {
        const S held = math::named<"held">(math::clamp(eta, 0, S(1e9)));
        const S amplitude =
            math::named<"amplitude">(math::clamp((held - 1) / (held + 1) * math::sqrt(weight), S(-0.99), S(0.99)));
        return (1 + amplitude) / (1 - amplitude);
    });

/// `dispersion` is 1 over the Abbe number.
inline constexpr auto cauchy_iors = term<"cauchy_iors", "ior", "dispersion">(
    "The indices at 650, 550 and 450 nm by Cauchy's formula, from that at 587.6 nm.",
    []<Scalar S>(S ior, S dispersion) {
        constexpr auto at = [](double length) {
            return (1 / (length * length) - 1 / (587.6 * 587.6)) / (1 / (486.1 * 486.1) - 1 / (656.3 * 656.3));
        };
        return ior + basic_vec3<S>{S(at(650)), S(at(550)), S(at(450))} * ((ior - 1) * dispersion);
    });

/// d'Eon (2021): within 0.2% for eta from 1 to 3, to which it is held.
inline constexpr auto mean_fresnel_dielectric = term<"mean_fresnel_dielectric", "eta">(
    "The share of even light that a smooth dielectric reflects.", []<Scalar S>(S eta) {
        const S held = math::named<"held">(math::clamp(eta, 1, 3));
        return math::log((10893 * held - S(1438.2)) / (1 + held * (10212 - S(774.4) * held)));
    });

/// Exact over a matt base, at a roughness of 1, and over a mirror, at 0. `eta` is 1 or more.
inline constexpr auto coat_darkening = term<"coat_darkening", "albedo", "cosine", "eta", "roughness">(
    "What is left of a base's light, as its coat sends some back for it to absorb again.",
    []<Vec3 V>(V albedo, scalar_t<V> cosine, scalar_t<V> eta, scalar_t<V> roughness) {
        const auto of_matt = math::named<"of_matt">(1 - (1 - mean_fresnel_dielectric(eta)) / (eta * eta));
        const auto sent_back = math::named<"sent_back">(
            math::min(math::mix(fresnel_dielectric(cosine, eta), of_matt, roughness), scalar_t<V>(0.999)));
        return (1 - sent_back) / (1 - math::saturate(albedo) * sent_back);
    });

inline constexpr auto coat_roughening = term<"coat_roughening", "roughness", "coat_roughness">(
    "A base's roughness as it shows through a whole coat: min(r^4 + 2 coat^4, 1)^(1/4).",
    []<Scalar S>(S roughness, S coat_roughness) {
        const S base = math::named<"base">(roughness * roughness),
                coat = math::named<"coat">(coat_roughness * coat_roughness);
        return math::sqrt(math::sqrt(math::min(base * base + 2 * coat * coat, 1)));
    });

}  // namespace halfway
