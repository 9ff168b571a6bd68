// A power of a cosine that has not been raised yet.
#pragma once

#include "defined.hpp"

namespace halfway {
namespace detail {

/// `a && b`, with no branch for a processor to mispredict.
template <Condition C>
HALFWAY_INLINE constexpr C both(const C& a, const C& b) {
    if constexpr (std::same_as<C, bool>) {
        return (int{a} & int{b}) != 0;
    } else {
        return a && b;
    }
}

}  // namespace detail

/// scale * cosine^exponent, with the cosine held to [0, 1] and the exponent to 0 or more.
///
/// A term may return one: callers get its value. A material that passes it on unevaluated, by `term.deferred(...)`,
/// lets `shade` and `shade_batch` skip the power wherever it is too small to show.
template <Scalar S>
struct Highlight {
    S scale;
    S cosine;
    S exponent;

    [[nodiscard]] HALFWAY_INLINE constexpr S power() const { return math::max(exponent, 0); }

    [[nodiscard]] HALFWAY_INLINE constexpr S evaluate() const { return scale * detail::unit_pow(cosine, power()); }

    /// For the loop over lights: the factor of the power, and whether the whole may exceed the power of `least`. Only
    /// exponents over 1 are cut, and there scale * cosine^exponent <= (scale * cosine)^exponent.
    [[nodiscard]] HALFWAY_INLINE constexpr S weigh(const S& strength) const { return strength * scale; }
    [[nodiscard]] HALFWAY_INLINE constexpr auto may_exceed(const S& least) const {
        return detail::both(cosine * math::max(scale, 1) > least, scale != 0);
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

namespace detail {

/// A Highlight whose scale is 1 where it `is_lit` and 0 elsewhere, which spares the loop over lights some products.
template <Scalar S>
struct GatedHighlight : Highlight<S> {
    Companions<S>::Condition is_lit;

    HALFWAY_INLINE constexpr GatedHighlight(const decltype(is_lit)& lit, const S& base, const S& raised_to)
        : Highlight<S>{math::named<"gate">(math::select(lit, S(1), 0)), base, raised_to}, is_lit(lit) {}

    [[nodiscard]] HALFWAY_INLINE constexpr S evaluate() const {
        return math::select(is_lit, unit_pow(this->cosine, this->power()), 0);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S weigh(const S& strength) const { return strength; }
    [[nodiscard]] HALFWAY_INLINE constexpr auto may_exceed(const S& least) const {
        return both(this->cosine > least, is_lit);
    }
};

}  // namespace detail

namespace math {

template <Condition C, Scalar S>
HALFWAY_INLINE constexpr Highlight<S> select(const C& condition, const Highlight<S>& a, const Highlight<S>& b) {
    return {math::select(condition, a.scale, b.scale), math::select(condition, a.cosine, b.cosine),
            math::select(condition, a.exponent, b.exponent)};
}

}  // namespace math
}  // namespace halfway
