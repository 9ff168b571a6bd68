// The share of even light that GGX reflection returns.
#pragma once

#include "fresnel.hpp"
#include "ggx_albedo_table.hpp"

namespace halfway {
namespace detail {

/// The albedo with no Fresnel, and the cosine at the facet whose Schlick weight is the mean. A smooth surface changes
/// where the cosine is near alpha, so the table's columns go by the ratio of the two.
template <Scalar S>
HALFWAY_INLINE constexpr basic_vec2<S> ggx_returns(const S& given_cosine, const S& given_alpha) {
    const S cosine = math::named<"held_cosine">(math::saturate(given_cosine));
    const S alpha = math::named<"held_alpha">(math::saturate(given_alpha));
    const S elevation = math::named<"elevation">(cosine * (1 + alpha) / math::positive(cosine + alpha));
    const auto entry = math::named<"entry">(ggx_albedo_table(root(elevation), root(alpha)));
    return {entry.x, cosine + alpha * (1 - cosine) * entry.y};
}

}  // namespace detail

inline constexpr auto ggx_albedo = term<"ggx_albedo", "cosine", "alpha">(
    "The albedo of GGX reflection at n.v = cosine, under Schlick's Fresnel: f0 x + f90 y.",
    []<Scalar S>(S cosine, S alpha) {
        const auto [whole, facet_cosine] = detail::ggx_returns(cosine, alpha);
        const S grazing = math::named<"grazing">(whole * schlick_weight(facet_cosine));
        return basic_vec2<S>{whole - grazing, grazing};
    });

}  // namespace halfway
