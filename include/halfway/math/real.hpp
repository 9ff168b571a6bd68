// The primitive operations on float and double. SIMD lanes offer the same set as static members.
#pragma once

#include "../core/scalar.hpp"
#include "roots.hpp"
#include "series.hpp"

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace halfway::detail {

template <class T>
struct Real {
    static constexpr T select(bool first, T a, T b) { return first ? a : b; }
    static constexpr T min(T a, T b) { return a < b ? a : b; }
    static constexpr T max(T a, T b) { return a > b ? a : b; }
    static constexpr T abs(T x) { return std::is_constant_evaluated() ? max(x, -x) + 0 : std::abs(x); }  // -0 + 0 is 0
    static constexpr T rsqrt(T x) { return 1 / sqrt(x); }
    static constexpr T floor(T x) { return std::is_constant_evaluated() ? T(series::floor(wide(x))) : std::floor(x); }
    static constexpr T sqrt(T x) { return std::is_constant_evaluated() ? T(series::sqrt(wide(x))) : scalar_sqrt(x); }
    static constexpr T exp2(T x) { return std::is_constant_evaluated() ? T(series::exp2(wide(x))) : std::exp2(x); }
    static constexpr T log2(T x) { return std::is_constant_evaluated() ? T(series::log2(wide(x))) : std::log2(x); }
    static constexpr T cos(T x) { return std::is_constant_evaluated() ? T(series::sinusoid(wide(x), 0)) : std::cos(x); }
    static constexpr T sin(T x) { return std::is_constant_evaluated() ? T(series::sinusoid(wide(x), 1)) : std::sin(x); }
    static constexpr T atan2(T y, T x) {
        return std::is_constant_evaluated() ? T(series::atan2(wide(y), wide(x))) : std::atan2(y, x);
    }
    static constexpr T pow(T x, T y) {
        return std::is_constant_evaluated() ? T(series::exp2(wide(y) * series::log2(wide(x)))) : std::pow(x, y);
    }

    /// `unit_pow`, in the two steps that lanes take. A scalar has nothing to gain by the second.
    static constexpr T begin_power(T x, T y) { return x > 0 ? pow(min(x, 1), y) : T(y == 0); }
    static constexpr T end_power(T begun) { return begun; }

    /// How many floats lie from b up to a, for a >= b >= 0.
    static constexpr T bits_apart(T a, T b) {
        return static_cast<T>(std::bit_cast<std::int32_t>(a) - std::bit_cast<std::int32_t>(b));
    }

    /// Whether a double has no more than so many binary digits.
    static constexpr bool fits_in(T x, int digits) { return (std::bit_cast<std::uint64_t>(x) << (11 + digits)) == 0; }

private:
    static constexpr series::Wide wide(T x) { return static_cast<series::Wide>(x); }
};

template <Scalar S>
using Primitives = std::conditional_t<std::floating_point<S>, Real<S>, S>;

}  // namespace halfway::detail
