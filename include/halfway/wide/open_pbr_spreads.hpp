// The spreads of the lobes that `OpenPbr` adds.
#pragma once

#include "../lobes/dielectric.hpp"
#include "../lobes/eon.hpp"
#include "../lobes/fuzz.hpp"
#include "physical_spreads.hpp"

namespace halfway::detail {

template <Vec3 V, bool IsBehind>
struct SpreadOf<EonLobe<V, IsBehind>> {
    HALFWAY_INLINE static constexpr auto of(const EonLobe<V, IsBehind>& lobe) {
        auto spread = matt_spread(lobe.n, lobe.albedo());
        if (IsBehind) spread.part = ProbePart::back_irradiance;
        return spread;
    }
};

/// Only a coat has a dielectric's Fresnel alone.
template <Vec3 V, class Fresnel>
struct SpreadOf<FresnelLobe<V, Fresnel>> {
    HALFWAY_INLINE static constexpr auto of(const FresnelLobe<V, Fresnel>& lobe) {
        auto spread = reflected_spread(lobe.facets, lobe.returned);
        if (std::same_as<Fresnel, DielectricFresnel<scalar_t<V>>>) spread.part = ProbePart::coat_radiance;
        return spread;
    }
};

/// What a probe has behind a surface is also what is reflected within it.
template <Vec3 V>
struct SpreadOf<FoldedLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const FoldedLobe<V>& lobe) {
        auto spread = reflected_spread(lobe.facets, splat<V>(lobe.share));
        spread.part = ProbePart::back_radiance;
        return spread;
    }
};

template <Vec3 V>
struct SpreadOf<FoldedRefractionLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const FoldedRefractionLobe<V>& lobe) {
        return refracted_spread<V>(lobe, lobe.share);
    }
};

template <Vec3 V>
struct SpreadOf<FuzzLobe<V>> {
    HALFWAY_INLINE static constexpr auto of(const FuzzLobe<V>& lobe) {
        auto spread = matt_spread(lobe.n, scalar_t<V>(1));
        const auto row = [&](const V& axis) HALFWAY_INLINE_LAMBDA {
            return axis * lobe.sharpness + lobe.n * math::dot(axis, lobe.lean);
        };
        spread.warp = Warp<V>{row(spread.warp.x), row(spread.warp.y), lobe.n};
        spread.direction = lobe.n * lobe.sharpness - lobe.lean;
        spread.is_exact = true;
        return spread;
    }
};

}  // namespace halfway::detail
