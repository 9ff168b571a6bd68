// The share of light that an interface reflects. `cosine` is that of the angle of incidence, held to [0, 1].
#pragma once

#include "../math/geometry.hpp"

namespace halfway {

inline constexpr auto schlick_weight =
    term<"schlick_weight", "cosine">("Schlick's weight: (1 - cosine)^5.", []<Scalar S>(S cosine) {
        const S rest = math::named<"rest">(1 - math::saturate(cosine));
        const S squared = math::named<"squared">(rest * rest);
        return squared * squared * rest;
    });

/// Schlick (1994). `f0` is the reflectance at normal incidence.
inline constexpr auto fresnel_schlick = term<"fresnel_schlick", "f0", "cosine">(
    "Schlick's Fresnel: f0 + (1 - f0) (1 - cosine)^5.",
    []<Vec3 V>(V f0, scalar_t<V> cosine) { return f0 + (1 - f0) * schlick_weight(cosine); });

/// `eta` > 0 is the far side's refractive index over the near side's. Total internal reflection gives 1, and
/// eta = 1 gives 0.
inline constexpr auto fresnel_dielectric = term<"fresnel_dielectric", "cosine", "eta">(
    "The exact Fresnel reflectance of a dielectric, for unpolarised light.", []<Scalar S>(S cosine, S eta) {
        // Above 1e-12 the square cannot underflow, and no float direction is that close to grazing.
        const S c = math::named<"c">(math::clamp(cosine, S(1e-12), 1));
        const S g_squared = math::named<"g_squared">((eta - 1) * (eta + 1) + c * c);
        const S g = math::named<"g">(math::sqrt(g_squared));
        const S scaled = math::named<"scaled">(eta * eta * c);
        const S across = math::named<"across">((c - g) / (c + g));
        const S along = math::named<"along">((scaled - g) / detail::positive(scaled + g));
        return math::select(g_squared < 0, 1, (across * across + along * along) / 2);
    });

}  // namespace halfway
