// The share of light that an interface reflects. `cosine` is that of the angle of incidence, held to [0, 1].
#pragma once

#include "../math/geometry.hpp"

namespace halfway {

namespace detail {

template <Scalar S>
HALFWAY_INLINE constexpr S fifth_power(const S& x) {
    return (x * x) * (x * x) * x;
}

/// `schlick_weight`, for a cosine that is known to be in range.
template <Scalar S>
HALFWAY_INLINE constexpr S unheld_schlick_weight(const S& cosine) {
    return fifth_power(math::named<"rest">(1 - cosine));
}

/// 1 - that, summed as a series so that it does not cancel at grazing angles, where a bright f0 would magnify the
/// error.
template <Scalar S>
HALFWAY_INLINE constexpr S schlick_complement(const S& cosine) {
    const S rest = math::named<"rest">(1 - cosine), squared = rest * rest;
    const S of_two = math::named<"of_two">(cosine + cosine * rest);
    return (of_two + of_two * squared) + cosine * (squared * squared);
}

}  // namespace detail

inline constexpr auto schlick_weight = term<"schlick_weight", "cosine">(
    "Schlick's weight: (1 - cosine)^5.",
    []<Scalar S>(S cosine) { return detail::unheld_schlick_weight(math::saturate(cosine)); });

/// Schlick (1994). `f0` is the reflectance at normal incidence.
inline constexpr auto fresnel_schlick = term<"fresnel_schlick", "f0", "cosine">(
    "Schlick's Fresnel: f0 + (1 - f0) (1 - cosine)^5.", []<Vec3 V>(V f0, scalar_t<V> cosine) {
        return f0 * detail::schlick_complement(math::saturate(cosine)) + schlick_weight(cosine);
    });

/// `eta` is 1 or more.
inline constexpr auto refracted_cosine = term<"refracted_cosine", "cosine", "eta">(
    "The cosine of a ray within a smooth layer, from that outside.", []<Scalar S>(S cosine, S eta) {
        return math::sqrt(math::max((eta - 1) * (eta + 1) + cosine * cosine, S(1e-12))) / eta;
    });

/// `eta` > 0 is the far side's refractive index over the near side's. Total internal reflection gives 1, and
/// eta = 1 gives 0.
inline constexpr auto fresnel_dielectric = term<"fresnel_dielectric", "cosine", "eta">(
    "The exact Fresnel reflectance of a dielectric, for unpolarised light.", []<Scalar S>(S cosine, S eta) {
        // Above 1e-18 the square cannot underflow, and the result is that of grazing incidence.
        const S c = math::named<"c">(math::clamp(cosine, S(1e-18), 1));
        const S g_squared = math::named<"g_squared">((eta - 1) * (eta + 1) + c * c);
        const S g = math::named<"g">(math::sqrt(g_squared));
        const S scaled = math::named<"scaled">(eta * eta * c);
        const S across = math::named<"across">((c - g) / (c + g));
        const S along = math::named<"along">((scaled - g) / math::positive(scaled + g));
        return math::select(g_squared < 0, 1, (across * across + along * along) / 2);
    });

}  // namespace halfway
