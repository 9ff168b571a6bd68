// The share of even light that GGX reflection returns.
#pragma once

#include "ggx_albedo_table.hpp"

namespace halfway {

/// The table runs over the roots of both arguments, which spreads out the steep corner of smooth surfaces seen edge on.
inline constexpr auto ggx_albedo = term<"ggx_albedo", "cosine", "alpha">(
    "The albedo of GGX reflection at n.v = cosine, under Schlick's Fresnel: f0 x + f90 y.",
    []<Scalar S>(S cosine, S alpha) { return detail::ggx_albedo_table(math::sqrt(cosine), math::sqrt(alpha)); });

}  // namespace halfway
