// A condition that rounding may turn.
#pragma once

#include "../math/highlight.hpp"

namespace halfway::detail {

template <class S, Condition C>
struct Doubt : NoBranching {
    using Number = S;

    C holds;   ///< in exact arithmetic
    C unsure;  ///< whether a right shader may find otherwise

    [[nodiscard]] HALFWAY_INLINE constexpr C may_hold() const { return holds || unsure; }
    [[nodiscard]] HALFWAY_INLINE constexpr bool any() const { return anywhere(may_hold()); }

    HALFWAY_INLINE friend constexpr Doubt operator!(const Doubt& a) { return {{}, !a.holds, a.unsure}; }
    HALFWAY_INLINE friend constexpr Doubt operator&&(const Doubt& a, const Doubt& b) {
        return {{}, a.holds && b.holds, a.may_hold() && b.may_hold() && (a.unsure || b.unsure)};
    }
    HALFWAY_INLINE friend constexpr Doubt operator||(const Doubt& a, const Doubt& b) { return !(!a && !b); }
};

}  // namespace halfway::detail
