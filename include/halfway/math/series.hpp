// Elementary functions for constant evaluation, which C++20's <cmath> does not offer.
#pragma once

#include <initializer_list>
#include <limits>
#include <numbers>

namespace halfway::detail::series {

using Wide = long double;

// 30 terms take each series below past 1e-28 on its reduced range.
inline constexpr int terms = 30;

constexpr Wide floor(Wide x) {
    if (x == 0 || x < -9e18L || x > 9e18L) return x;  // the cast would lose the sign of -0, or overflow
    const auto whole = static_cast<Wide>(static_cast<long long>(x));
    return whole > x ? whole - 1 : whole;
}

constexpr Wide exp2(Wide x) {
    if (x < std::numeric_limits<double>::min_exponent - std::numeric_limits<double>::digits) return 0;
    if (x > std::numeric_limits<double>::max_exponent)
        x = std::numeric_limits<double>::max_exponent;  // overflows all the same
    const Wide whole = floor(x);
    Wide sum = 1;
    for (int k = terms; k > 0; --k) sum = 1 + sum * (x - whole) * std::numbers::ln2_v<Wide> / k;
    for (int k = 0; k < whole; ++k) sum *= 2;
    for (int k = 0; k > whole; --k) sum /= 2;
    return sum;
}

/// For x > 0, by ln x = 2 atanh((x - 1) / (x + 1)).
constexpr Wide log2(Wide x) {
    int exponent = 0;
    for (; x > 1.5L; ++exponent) x /= 2;
    for (; x < 0.75L; --exponent) x *= 2;
    const Wide ratio = (x - 1) / (x + 1);
    Wide sum = 0;
    for (int k = terms; k >= 0; --k) sum = sum * ratio * ratio + Wide{1} / (2 * k + 1);
    return exponent + 2 * ratio * sum * std::numbers::log2e_v<Wide>;
}

/// For x >= 0. A Newton step makes the roots of squares exact.
constexpr Wide sqrt(Wide x) {
    if (x <= 0) return 0;
    const Wide root = exp2(log2(x) / 2);
    return (root + x / root) / 2;
}

/// cos x for first = 0, and sin x for first = 1.
constexpr Wide sinusoid(Wide x, int first) {
    // 2 pi in three parts. Whole multiples of the first two are exact in a double, up to 2^27 turns.
    const Wide turns = floor(x / (2 * std::numbers::pi_v<Wide>)+0.5L);
    for (const Wide part : {0x1.921fb5p+2L, 0x1.110b46p-24L, 0x1.1a62633145c06e0ep-52L}) x -= turns * part;
    Wide sum = 1;
    for (int k = 2 * terms + first; k > 1; k -= 2) sum = 1 - sum * x * x / (k * (k - 1));
    return first == 0 ? sum : sum * x;
}

/// For y != 0. Three halvings of the angle bring its tangent under 0.1.
constexpr Wide atan2(Wide y, Wide x) {
    const Wide height = y < 0 ? -y : y, width = x < 0 ? -x : x;
    Wide t = height < width ? height / width : width / height;
    for (int k = 0; k < 3; ++k) t /= 1 + sqrt(1 + t * t);
    Wide sum = 0;
    for (int k = terms; k >= 0; --k) sum = Wide{1} / (2 * k + 1) - sum * t * t;
    const Wide pi = std::numbers::pi_v<Wide>;
    const Wide quadrant = height < width ? 8 * t * sum : pi / 2 - 8 * t * sum;
    return (x < 0 ? pi - quadrant : quadrant) * (y < 0 ? -1 : 1);
}

}  // namespace halfway::detail::series
