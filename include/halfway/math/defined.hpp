// Functions whose shader built-ins are undefined somewhere. Here they are terms, so every back end does the same.
#pragma once

#include "../core/term.hpp"
#include "elementary.hpp"

namespace halfway::detail {

inline constexpr auto defined_pow = term<"pow", "x", "y">(
    "x^y, defined on every driver: x <= 0 gives 0, except that 0^0 is 1.", []<Scalar S>(S x, S y) {
        const auto raise = [&] {
            if constexpr (std::floating_point<S>) {
                return Real<S>::pow(x, y);
            } else {  // what GPUs do inside pow, less the tests for 0 that some add
                return math::exp2(y * math::log2(x));
            }
        };
        return math::when(x > 0, raise, math::select(y == 0, S(1), 0));
    });

inline constexpr auto defined_smoothstep = term<"smoothstep", "start", "end", "x">(
    "A smooth step from 0 at start to 1 at end. The edges may be in either order, or equal.",
    []<Scalar S>(S start, S end, S x) {
        const S width = math::named<"width">(end - start);
        const S progress = math::named<"progress">(math::select(width < 0, start - x, x - start));
        const S span = math::named<"span">(positive(math::abs(width)));
        const S t = math::named<"t">(math::clamp(progress, 0, span) / span);
        return t * t * (3 - 2 * t);
    });

}  // namespace halfway::detail

namespace halfway::math {

/// x^y. A base of 0 or less gives 0, except that 0^0 = 1.
template <NumberOrVector X, NumberOrVector Y>
HALFWAY_INLINE constexpr auto pow(const X& x, const Y& y) {
    return detail::by_component(detail::defined_pow, x, y);
}

/// 0 at `start` and 1 at `end`. Unlike the shader built-in, it is defined for start >= end.
template <NumberOrVector A, NumberOrVector B, NumberOrVector T>
HALFWAY_INLINE constexpr auto smoothstep(const A& start, const B& end, const T& x) {
    return detail::by_component(detail::defined_smoothstep, start, end, x);
}

}  // namespace halfway::math
