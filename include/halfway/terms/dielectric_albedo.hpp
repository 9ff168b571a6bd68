// The share of even light that GGX reflection returns, under the exact Fresnel of a dielectric.
#pragma once

#include "../core/out_of_line.hpp"
#include "anisotropic_albedo.hpp"
#include "dielectric_albedo_fit.hpp"
#include "fresnel.hpp"

namespace halfway {
namespace detail {

/// The facets that reflect a view, as two that stand for all. They lie either side of the one whose Schlick weight is
/// the mean, and further apart the rougher the surface and the lower the view.
template <Vec3OrField V>
struct TypicalFacets {
    using S = scalar_t<V>;

    S albedo;  ///< with no Fresnel
    S mean;    ///< the cosine at that one
    vec2_t<V> cosines;
    S first_share;

    using fields = Fields<"TypicalFacets", "albedo", "mean", "cosines", "first_share">;

    /// `is_stretched` may be false where the alphas are equal.
    template <class Coefficient>
    HALFWAY_INLINE static constexpr TypicalFacets of(const V& v, const vec2_t<V>& alphas,
                                                     const condition_t<V>& is_stretched,
                                                     const std::array<Coefficient, 12>& fit) {
        const S cosine = math::abs(v.z);
        // In line, GCC would spread the fit's coefficients over lanes before it knows whether they are needed.
        const auto stretched = [&]() HALFWAY_INLINE_LAMBDA {
            return out_of_line<S>([&]() HALFWAY_INLINE_LAMBDA {
                const vec2_t<V> pair = math::named<"stretched_albedo">(anisotropic_albedo(v, alphas));
                return V{pair.x, pair.y, AlbedoFit<V>(v, alphas).along_view};
            });
        };
        const auto round = [&]() HALFWAY_INLINE_LAMBDA {
            const vec2_t<V> pair = math::named<"round_albedo">(ggx_albedo(cosine, alphas.x));
            return V{pair.x, pair.y, alphas.x};
        };
        const V found = math::named<"found">(math::when(is_stretched, stretched, math::when(!is_stretched, round, 1)));
        const S whole = math::named<"whole">(found.x + found.y), alpha = found.z;
        const S middle = math::named<"middle">(1 - math::unit_pow(found.y / whole, S(0.2)));

        const auto k = [&](std::size_t i) HALFWAY_INLINE_LAMBDA { return S(fit[i]); };
        const S apart = math::named<"apart">(alpha / (alpha + k(0) * cosine)),
                rough = math::named<"rough">(alpha / (alpha + k(1)));
        const S low = math::named<"low">(middle * math::saturate(1 - apart * (k(2) + k(3) * rough + k(4) * middle)));
        const S high = math::named<"high">(middle + apart * (1 - middle) * (k(5) * middle + k(6) * rough + k(7)));
        return {whole, middle, {low, high}, math::saturate(k(8) + k(9) * rough + k(10) * apart + k(11) * middle)};
    }

    /// `eta` is 1 or more.
    [[nodiscard]] HALFWAY_INLINE constexpr S mean_fresnel(const S& eta) const {
        return math::named<"mean_fresnel">(
            math::mix(fresnel_dielectric(cosines.y, eta), fresnel_dielectric(cosines.x, eta), first_share));
    }
};

}  // namespace detail

/// In the space of anisotropic.hpp, for `eta` of 1 or more. It is within 0.02 for views above 5 degrees.
inline constexpr auto dielectric_albedo = term<"dielectric_albedo", "v", "alphas", "eta">(
    "The albedo of GGX reflection from a dielectric.", []<Vec3 V>(V v, vec2_t<V> alphas, scalar_t<V> eta) {
        const auto widths = detail::held_alphas(alphas);
        const auto facets =
            detail::TypicalFacets<V>::of(v, widths, widths.x != widths.y, detail::dielectric_albedo_fit);
        return facets.albedo * facets.mean_fresnel(eta);
    });

}  // namespace halfway
