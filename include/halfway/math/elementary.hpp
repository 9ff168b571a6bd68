// Functions of scalars. Each also takes vectors, by component, and mixes them with plain numbers.
#pragma once

#include "../core/term.hpp"
#include "builtin.hpp"
#include "real.hpp"
#include "select.hpp"

#include <limits>
#include <numbers>

namespace halfway::math {

inline constexpr double pi = std::numbers::pi;

template <NumberOrVector A, NumberOrVector B>
HALFWAY_SMALL constexpr auto min(const A& a, const B& b) {
    return detail::elementwise("min", []<class S>(S p, S q) { return detail::Primitives<S>::min(p, q); }, a, b);
}

template <NumberOrVector A, NumberOrVector B>
HALFWAY_SMALL constexpr auto max(const A& a, const B& b) {
    return detail::elementwise("max", []<class S>(S p, S q) { return detail::Primitives<S>::max(p, q); }, a, b);
}

/// min(max(x, low), high).
template <NumberOrVector T, NumberOrVector Low, NumberOrVector High>
HALFWAY_INLINE constexpr auto clamp(const T& x, const Low& low, const High& high) {
    using W = detail::WorkingVector<T, Low, High>;
    constexpr auto compute = [](const auto& p, const auto& a, const auto& b) { return math::min(math::max(p, a), b); };
    if constexpr (detail::Symbolic<scalar_t<W>>) {
        // The shader built-in is undefined for low > high.
        if (!scalar_t<W>::are_constants_in_order(convert<W>(low), convert<W>(high)))
            return compute(convert<W>(x), low, high);
    }
    if constexpr (detail::Bounding<scalar_t<W>>) {
        return by_component(scalar_t<W>::clamp, x, low, high);
    } else {
        return detail::elementwise("clamp", compute, x, low, high);
    }
}

template <NumberOrVector T>
HALFWAY_INLINE constexpr auto saturate(const T& x) {
    return math::clamp(x, 0, 1);
}

/// Exactly a at t = 0 and b at t = 1, and the same line beyond. The shader built-ins may lose b beside a large a, and
/// Metal's is undefined past the ends.
template <NumberOrVector A, NumberOrVector B, NumberOrVector T>
HALFWAY_INLINE constexpr auto mix(const A& a, const B& b, const T& t) {
    using W = detail::WorkingVector<A, B, T>;
    const auto share = convert<W>(t);
    return convert<detail::VectorFor<A, B, T>>(convert<W>(a) * (1 - share) + convert<W>(b) * share);
}

template <NumberOrVector T>
HALFWAY_SMALL constexpr auto abs(const T& x) {
    return detail::elementwise("abs", []<class S>(S p) { return detail::Primitives<S>::abs(p); }, x);
}

template <NumberOrVector T>
HALFWAY_SMALL constexpr auto floor(const T& x) {
    return detail::elementwise("floor", []<class S>(S p) { return detail::Primitives<S>::floor(p); }, x);
}

/// 1 / sqrt(x), for x >= 1e-37.
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto rsqrt(const T& x) {
    return detail::elementwise("rsqrt", []<class S>(S p) { return detail::Primitives<S>::rsqrt(p); }, x);
}

template <NumberOrVector T>
HALFWAY_INLINE constexpr auto exp2(const T& x) {
    return detail::elementwise("exp2", []<class S>(S p) { return detail::Primitives<S>::exp2(p); }, x);
}

}  // namespace halfway::math

namespace halfway::detail {

/// `sqrt`, where x cannot be negative.
template <class T>
HALFWAY_SMALL constexpr auto root(const T& x) {
    return elementwise("sqrt", []<class S>(S p) { return Primitives<S>::sqrt(p); }, x);
}

/// Lanes and shaders compute in float.
template <Scalar S>
using Limits = std::numeric_limits<std::conditional_t<std::floating_point<S>, S, float>>;

}  // namespace halfway::detail

namespace halfway::math {

/// 0 for x < 0.
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto sqrt(const T& x) {
    return detail::root(math::max(x, 0));
}

/// x, raised to the smallest number that is no denormal: GPUs flush those to the 0 that a divisor must not be.
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto positive(const T& x) {
    using S = detail::ScalarFor<T>;
    if constexpr (detail::Bounding<S>) {
        // It stands for a double too, and its error allows for what a float loses.
        return by_component([](const S& p) { return select(p > 0, p, S(detail::Limits<S>::min())); }, x);
    } else {
        return math::max(x, detail::Limits<S>::min());
    }
}

/// For x <= 0 it gives the logarithm of the smallest normal number.
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto log2(const T& x) {
    return detail::elementwise("log2", []<class S>(S p) { return detail::Primitives<S>::log2(p); }, positive(x));
}

template <NumberOrVector T>
HALFWAY_INLINE constexpr auto exp(const T& x) {
    using W = detail::WorkingVector<T>;
    return convert<detail::VectorFor<T>>(math::exp2(convert<W>(x) * scalar_t<W>(std::numbers::log2e)));
}

template <NumberOrVector T>
HALFWAY_INLINE constexpr auto log(const T& x) {
    using W = detail::WorkingVector<T>;
    return convert<detail::VectorFor<T>>(math::log2(convert<W>(x)) * scalar_t<W>(std::numbers::ln2));
}

/// -1, 0 or 1.
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto sign(const T& x) {
    return detail::elementwise("sign", []<class S>(S p) { return select(p > 0, S(1), select(p < 0, S(-1), 0)); }, x);
}

/// 0 where x < edge, and 1 elsewhere.
template <NumberOrVector Edge, NumberOrVector T>
HALFWAY_INLINE constexpr auto step(const Edge& edge, const T& x) {
    return detail::elementwise("step", []<class S>(S e, S p) { return select(p < e, S(0), 1); }, edge, x);
}

/// x - floor(x), and always under 1: just below a whole number, the difference would round up to it.
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto fract(const T& x) {
    using W = detail::WorkingVector<T>;
    const auto own = convert<W>(x);
    return convert<detail::VectorFor<T>>(
        math::min(own - math::floor(own), 1 - detail::Limits<scalar_t<W>>::epsilon() / 2));
}

}  // namespace halfway::math
