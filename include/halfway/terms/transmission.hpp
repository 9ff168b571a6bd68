// Light that passes through a surface. BTDFs are in the space of anisotropic.hpp, with the viewer above and the light
// below. They have no Fresnel and no l.z, and the separable masking that KHR_materials_transmission gives them.
#pragma once

#include "anisotropic.hpp"
#include "fresnel.hpp"

namespace halfway {
namespace detail {

template <Vec3 V>
HALFWAY_INLINE constexpr V upside_down(const V& w) {
    return {w.x, w.y, -w.z};
}

template <Scalar S>
struct Refracted {
    S unmasked;  ///< the BTDF times the `seen_area` of l and of v
    S cosine;    ///< at the facet, on the thinner side
};

/// The facet that refracts v to l is never normalised: its length cancels between D and the change of variables.
template <Vec3 V>
HALFWAY_INLINE constexpr auto refracted(const AnisotropicGgx<V>& ggx, const V& l, const V& v, const scalar_t<V>& eta) {
    using S = scalar_t<V>;
    const S side = math::named<"side">(math::select(eta > 1, S(-1), 1));
    const V h = math::named<"h">(v + eta * l);
    const S leaving = math::named<"leaving">(lambert(h, side * v));
    const S arriving = math::named<"arriving">(math::max(-side * math::dot(h, l), 0));
    const S spread = math::max(ggx.spread(h), S(1e-8));
    const S unmasked = (4 * eta * eta * ggx.peak) * (leaving * arriving) / (spread * spread);
    return Refracted<S>{math::named<"unmasked">(math::select(side * h.z > 0, unmasked, 0)),
                        math::min(leaving, arriving) * math::rsqrt(math::max(math::dot(h, h), S(1e-8)))};
}

}  // namespace detail

inline constexpr auto thin_btdf = term<"thin_btdf", "l", "v", "alphas">(
    "The BTDF of a rough sheet: GGX reflection, mirrored to the other side. It is 0 where l.z >= 0.",
    []<Vec3 V>(V l, V v, vec2_t<V> alphas) {
        const detail::AnisotropicGgx<V> ggx(alphas);
        const auto density = ggx.distribution(math::named<"h">(detail::upside_down(l) + v));
        return math::select(l.z < 0, density / (ggx.seen_area(l) * ggx.seen_area(v)), 0);
    });

/// Walter et al. (2007). `eta` is the light's refractive index over the viewer's, and is not 1. Times |l.z| it
/// integrates over l to at most 1: radiance is not scaled by eta^2, which cancels on a path that goes in and out.
inline constexpr auto refraction_btdf = term<"refraction_btdf", "l", "v", "alphas", "eta">(
    "The BTDF of the rough boundary of a solid. It is 0 where l.z >= 0.",
    []<Vec3 V>(V l, V v, vec2_t<V> alphas, scalar_t<V> eta) {
        const detail::AnisotropicGgx<V> ggx(alphas);
        const auto unmasked = detail::refracted(ggx, l, v, eta).unmasked;
        return math::select(l.z < 0, unmasked / (ggx.seen_area(l) * ggx.seen_area(v)), 0);
    });

/// An index of 0 stands for infinity, as in KHR_materials_ior.
inline constexpr auto f0_from_ior = term<"f0_from_ior", "ior">(
    "The reflectance of a dielectric in air, head on: ((ior - 1) / (ior + 1))^2.", []<Scalar S>(S ior) {
        const S held = math::named<"held">(math::clamp(ior, 0, S(1e9)));
        const S amplitude = math::named<"amplitude">((held - 1) / (held + 1));
        return amplitude * amplitude;
    });

/// As KHR_materials_volume. `cosine` is that of the angle inside, and `iors` has an index of 1 or more for each
/// channel.
inline constexpr auto fresnel_inside = term<"fresnel_inside", "f0", "f90", "cosine", "iors">(
    "Schlick's Fresnel within a solid: at the angle outside, and 1 where all light is reflected.",
    []<Vec3 V>(V f0, V f90, scalar_t<V> cosine, V iors) {
        using S = scalar_t<V>;
        const S held = math::named<"held">(math::saturate(cosine));
        const V outside_squared = math::named<"outside_squared">(1 - iors * iors * ((1 - held) * (1 + held)));
        const auto reflectance = [](const S& head_on, const S& grazing, const S& squared) HALFWAY_INLINE_LAMBDA {
            return math::select(squared > 0, math::mix(head_on, grazing, schlick_weight(math::sqrt(squared))), 1);
        };
        return math::by_component(reflectance, f0, f90, outside_squared);
    });

/// As KHR_materials_dispersion: `dispersion` is 20 over the Abbe number. No index falls below 1.
inline constexpr auto dispersed_iors = term<"dispersed_iors", "ior", "dispersion">(
    "The refractive indices of red, green and blue.", []<Scalar S>(S ior, S dispersion) {
        const S spread = math::named<"spread">((ior - 1) * S(0.025) * dispersion);
        return math::max(basic_vec3<S>{ior - spread, ior, ior + spread}, 1);
    });

/// Beer's law. `color`, held to [0, 1], is what is left of white after `attenuation_distance`; 0 is unlimited.
inline constexpr auto volume_transmittance = term<"volume_transmittance", "color", "attenuation_distance", "travelled">(
    "The share of light that passes through a medium: color^(travelled / attenuation_distance).",
    []<Vec3 V>(V color, scalar_t<V> attenuation_distance, scalar_t<V> travelled) {
        using S = scalar_t<V>;
        const S depth = math::clamp(travelled, 0, S(1e15)) / math::clamp(attenuation_distance, S(1e-15), S(1e30));
        return math::unit_pow(color, math::named<"depth">(math::select(attenuation_distance > 0, depth, 0)));
    });

}  // namespace halfway
