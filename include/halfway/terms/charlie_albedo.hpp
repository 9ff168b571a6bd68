// The share of even light that a white sheen returns.
#pragma once

#include "charlie.hpp"
#include "charlie_albedo_table.hpp"

namespace halfway {
namespace detail {

/// The table runs over the root of the cosine, and over the logarithm of alpha from 1 down.
template <Scalar S>
HALFWAY_INLINE constexpr S charlie_albedo_row(const S& alpha) {
    constexpr double smoothest = 2 * math::log2(min_sheen_roughness);
    return math::named<"sheen_row">(math::log2(alpha) * S(1 / smoothest));
}

template <Scalar S>
HALFWAY_INLINE constexpr S charlie_albedo_in_row(const S& cosine, const S& row) {
    return charlie_albedo_table(math::sqrt(cosine), row);
}

}  // namespace detail

/// It passes 1 only where smooth cloth is seen from within 3 degrees of the horizon.
inline constexpr auto charlie_albedo = term<"charlie_albedo", "cosine", "alpha">(
    "The albedo of Charlie sheen at n.v = cosine.", []<Scalar S>(S cosine, S alpha) {
        return detail::charlie_albedo_in_row(cosine, detail::charlie_albedo_row(alpha));
    });

}  // namespace halfway
