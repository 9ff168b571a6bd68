// The share of even light that GGX reflection returns.
#pragma once

#include "fresnel.hpp"
#include "ggx_albedo_table.hpp"

namespace halfway {
namespace detail {

/// The albedo with no Fresnel, and 1 less the cosine at the facet whose Schlick weight is the mean. A smooth surface
/// changes where the cosine is near alpha, so the table goes by the ratio of the two, and holds only what is lost and
/// moved.
template <Scalar S>
HALFWAY_INLINE constexpr basic_vec2<S> ggx_returns(const S& given_cosine, const S& given_alpha) {
    const S cosine = math::named<"held_cosine">(math::saturate(given_cosine));
    const S alpha = math::named<"held_alpha">(math::saturate(given_alpha));
    const S both = math::named<"both">(math::positive(cosine + alpha));
    const S elevation = math::named<"elevation">(cosine * (1 + alpha) / both);
    const auto entry = math::named<"entry">(ggx_albedo_table(root(elevation), root(alpha)));
    return {1 - entry.x * (alpha / both), (1 - cosine) * (1 - alpha * entry.y)};
}

}  // namespace detail

inline constexpr auto ggx_albedo = term<"ggx_albedo", "cosine", "alpha">(
    "The albedo of GGX reflection at n.v = cosine, under Schlick's Fresnel: f0 x + f90 y.",
    []<Scalar S>(S cosine, S alpha) {
        const auto returns = detail::ggx_returns(cosine, alpha);
        const S whole = math::named<"whole">(returns.x);
        const S grazing = math::named<"grazing">(whole * detail::fifth_power(math::named<"rest">(returns.y)));
        return basic_vec2<S>{whole - grazing, grazing};
    });

}  // namespace halfway
