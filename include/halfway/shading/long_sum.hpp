// Sums over more lights than a float can add up.
#pragma once

#include "../core/convert.hpp"

#include <array>
#include <concepts>
#include <cstddef>

namespace halfway::detail {

/// A sum of many S, in at least a double. Lanes bring their own.
template <class S>
struct WideSum : S::WideSum {};

template <std::floating_point S>
struct WideSum<S> {
    std::common_type_t<S, double> total = 0;

    constexpr void add(S part) { total += static_cast<decltype(total)>(part); }
    [[nodiscard]] constexpr S rounded() const { return static_cast<S>(total); }
};

/// Each addition rounds by up to half an ulp of the sum so far, so beside a sun faint lamps would be lost. Lights are
/// therefore summed from zero in groups, and only the groups join the total. Fast maths would optimise a compensated
/// sum away.
template <class Sums>
class LongSum {
public:
    constexpr LongSum() {}  // NOLINT(modernize-use-equals-default): a short sum must not pay for clearing it

    /// Returns the total so far. It is kept out of line, so that it costs a short sum no registers.
    HALFWAY_NOINLINE HALFWAY_FLATTEN constexpr Sums add(Sums group, bool is_first) {
        if (is_first) totals_ = {};
        std::size_t i = 0;
        for_each_number(group, [&](const auto& part) { totals_[i++].add(part); });
        i = 0;
        return assemble<Sums>([&] { return totals_[i++].rounded(); });
    }

private:
    union {
        std::array<WideSum<ScalarFor<Sums>>, numbers_in<Sums>()> totals_;
    };
};

}  // namespace halfway::detail
