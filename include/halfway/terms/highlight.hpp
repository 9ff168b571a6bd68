// A power of a cosine that has not been raised yet.
#pragma once

#include "../math/defined.hpp"

#include <limits>

namespace halfway {

/// scale * cosine^exponent, with the cosine held to [0, 1] and the exponent to 0 or more.
///
/// A term may return one: callers get its value. A material that passes it on unevaluated, by `term.deferred(...)`,
/// lets `shade` and `shade_batch` skip the power wherever it is too small to show.
template <Scalar S>
struct Highlight {
    S scale;
    S cosine;
    S exponent;

    [[nodiscard]] HALFWAY_INLINE constexpr S base() const { return math::min(cosine, 1); }
    [[nodiscard]] HALFWAY_INLINE constexpr S power() const { return math::named<"power">(math::max(exponent, 0)); }

    [[nodiscard]] HALFWAY_INLINE constexpr S evaluate() const {
        if constexpr (requires { S::unit_pow(cosine, exponent); }) {
            return scale * S::unit_pow(base(), power());
        } else {
            return scale * math::pow(base(), power());
        }
    }

    /// False only if the power is under e^-12 = 6.1e-6, which is inside a float's tolerance of 1e-5. The cosine at
    /// which that happens is e^(-12 / exponent), and (1 - 3 / exponent)^4 is a little less.
    [[nodiscard]] HALFWAY_INLINE constexpr auto may_show() const {
        const S root = 1 - 3 / math::max(exponent, 3);
        return cosine > math::select(exponent > 0, (root * root) * (root * root), std::numeric_limits<float>::lowest());
    }

    HALFWAY_INLINE friend constexpr Highlight operator*(const Highlight& highlight, const S& factor) {
        return {highlight.scale * factor, highlight.cosine, highlight.exponent};
    }
    HALFWAY_INLINE friend constexpr Highlight operator*(const S& factor, const Highlight& highlight) {
        return highlight * factor;
    }
};

template <class Scale, Scalar S, class Exponent>
Highlight(Scale, S, Exponent) -> Highlight<S>;

namespace math {

template <Condition C, Scalar S>
HALFWAY_INLINE constexpr Highlight<S> select(const C& condition, const Highlight<S>& a, const Highlight<S>& b) {
    return {math::select(condition, a.scale, b.scale), math::select(condition, a.cosine, b.cosine),
            math::select(condition, a.exponent, b.exponent)};
}

}  // namespace math
}  // namespace halfway
