// The share of even light that a white sheen returns.
#pragma once

#include "charlie.hpp"
#include "charlie_albedo_table.hpp"

namespace halfway {

/// It passes 1 only where smooth cloth is seen from within 3 degrees of the horizon. The table runs over the root of
/// the cosine, and over the logarithm of alpha from 1 down.
inline constexpr auto charlie_albedo = term<"charlie_albedo", "cosine", "alpha">(
    "The albedo of Charlie sheen at n.v = cosine.", []<Scalar S>(S cosine, S alpha) {
        constexpr double smoothest = 2 * math::log2(detail::min_sheen_roughness);
        return detail::charlie_albedo_table(math::sqrt(cosine), math::log2(alpha) * S(1 / smoothest));
    });

}  // namespace halfway
