// Functions whose shader built-ins are undefined or rough somewhere. Here they are terms, so every back end does the
// same.
#pragma once

#include "../core/term.hpp"
#include "elementary.hpp"

namespace halfway::detail {

/// The value of a power whose base is 0 or less.
template <Scalar S>
HALFWAY_INLINE constexpr S power_of_zero(const S& exponent) {
    return math::select(exponent == 0, S(1), 0);
}

// Shaders do what GPUs do inside pow, less the tests for 0 that some add. Near 1 their log2 may have the wrong sign,
// which a large exponent would turn into infinity.
inline constexpr auto defined_pow = term<"pow", "x", "y">(
    "x^y, defined on every driver: x <= 0 gives 0, except that 0^0 is 1.", []<Scalar S>(S x, S y) {
        if constexpr (Symbolic<S>) {
            const S size = math::named<"size">(math::abs(math::log2(x)));
            const S power = math::exp2(y * math::select(x > 1, size, math::select(x < 1, -size, 0)));
            return math::select(x > 0, power, power_of_zero(y));
        } else if constexpr (std::floating_point<S> || Bounding<S>) {
            return math::when(x > 0, [&] { return Primitives<S>::pow(x, y); }, power_of_zero(y));
        } else {
            return math::when(x > 0, [&] { return math::exp2(y * math::log2(x)); }, power_of_zero(y));
        }
    });

/// In float, a power under 2 to this may count as 0. Smaller ones, times a falloff and a colour, would be denormals,
/// which are slow.
inline constexpr int vanishing_log2 = -60;

inline constexpr auto unit_pow = term<"unit_pow", "x", "y">(
    "x^y for y >= 0, with x held to [0, 1]. It never exceeds 1, and 0^0 is 1.", []<Scalar S>(S x, S y) {
        if constexpr (std::floating_point<S>) {
            return defined_pow(math::min(x, 1), y);
        } else if constexpr (Symbolic<S>) {
            return math::select(x > 0 || y == 0, math::exp2(y * math::min(math::log2(x), 0)), 0);
        } else {
            return S::unit_pow(math::min(x, 1), y);
        }
    });

/// `unit_pow`, for 0 < x <= 1 and a power that does not vanish. There lanes need no guards.
template <Scalar S>
HALFWAY_INLINE constexpr S plain_pow(const S& x, const S& y) {
    if constexpr (requires { S::plain_pow(x, y); }) {
        return S::plain_pow(x, y);
    } else {
        return unit_pow(x, y);
    }
}

inline constexpr auto defined_smoothstep = term<"smoothstep", "start", "end", "x">(
    "A smooth step from 0 at start to 1 at end. The edges may be in either order, or equal.",
    []<Scalar S>(S start, S end, S x) {
        const S width = math::named<"width">(end - start);
        const S progress = math::select(width < 0, start - x, x - start);
        const S span = math::named<"span">(math::positive(math::abs(width)));
        const S t = math::named<"t">(math::clamp(progress, 0, span) / span);
        return t * t * (3 - 2 * t);
    });

}  // namespace halfway::detail

namespace halfway::math {

/// x^y. A base of 0 or less gives 0, except that 0^0 = 1.
template <NumberOrVector X, NumberOrVector Y>
HALFWAY_INLINE constexpr auto pow(const X& x, const Y& y) {
    return by_component(detail::defined_pow, x, y);
}

/// 0 at `start` and 1 at `end`. Unlike the shader built-in, it is defined for start >= end.
template <NumberOrVector A, NumberOrVector B, NumberOrVector T>
HALFWAY_INLINE constexpr auto smoothstep(const A& start, const B& end, const T& x) {
    return by_component(detail::defined_smoothstep, start, end, x);
}

/// x^y for y >= 0, with x held to [0, 1]. It never exceeds 1, and 0^0 = 1.
template <NumberOrVector X, NumberOrVector Y>
HALFWAY_INLINE constexpr auto unit_pow(const X& x, const Y& y) {
    return by_component(detail::unit_pow, x, y);
}

}  // namespace halfway::math
