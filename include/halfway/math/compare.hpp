// Comparing vectors, component by component.
#pragma once

#include "select.hpp"

#include <array>
#include <cstddef>

namespace halfway {

/// One condition for each component of a vector. Combine them with &&, || and !.
template <Condition C, std::size_t Width>
struct Conditions {
    std::array<C, Width> each;

    HALFWAY_INLINE friend constexpr Conditions operator&&(const Conditions& a, const Conditions& b) {
        return {detail::zip_numbers(a.each, b.each, [](const C& p, const C& q) { return p && q; })};
    }
    HALFWAY_INLINE friend constexpr Conditions operator!(const Conditions& a) {
        return {detail::zip_numbers(a.each, a.each, [](const C& p, const C&) { return !p; })};
    }
    HALFWAY_INLINE friend constexpr Conditions operator||(const Conditions& a, const Conditions& b) {
        return {detail::zip_numbers(a.each, b.each, [](const C& p, const C& q) { return p || q; })};
    }
};

namespace detail {

template <class A, class B, class Compare>
HALFWAY_INLINE constexpr auto compare(const A& a, const B& b, Compare holds) {
    using C = condition_t<VectorFor<A, B>>;
    constexpr std::size_t width = width_of<VectorAmong<A, B>>;
    return Conditions<C, width>{zip_components<std::array<C, width>, ScalarFor<VectorAmong<A, B>>, width>(holds, a, b)};
}

}  // namespace detail

template <class A, detail::Operands<A> B>
HALFWAY_INLINE constexpr auto operator<(const A& a, const B& b) {
    return detail::compare(a, b, [](const auto& p, const auto& q) { return p < q; });
}
template <class A, detail::Operands<A> B>
HALFWAY_INLINE constexpr auto operator<=(const A& a, const B& b) {
    return detail::compare(a, b, [](const auto& p, const auto& q) { return p <= q; });
}
template <class A, detail::Operands<A> B>
HALFWAY_INLINE constexpr auto operator>(const A& a, const B& b) {
    return b < a;
}
template <class A, detail::Operands<A> B>
HALFWAY_INLINE constexpr auto operator>=(const A& a, const B& b) {
    return b <= a;
}

namespace math {

/// A function, because `==` says whether two whole vectors of plain numbers are equal.
template <class A, detail::Operands<A> B>
HALFWAY_INLINE constexpr auto equal(const A& a, const B& b) {
    return detail::compare(a, b, [](const auto& p, const auto& q) { return p == q; });
}

template <Condition C, std::size_t Width>
HALFWAY_INLINE constexpr C any(const Conditions<C, Width>& conditions) {
    return detail::Shape<std::array<C, Width>>::apart(conditions.each, [](const auto&... c) { return (... || c); });
}

template <Condition C, std::size_t Width>
HALFWAY_INLINE constexpr C all(const Conditions<C, Width>& conditions) {
    return detail::Shape<std::array<C, Width>>::apart(conditions.each, [](const auto&... c) { return (... && c); });
}

/// Chooses each component by its own condition.
template <Condition C, std::size_t Width, NumberOrVector A, NumberOrVector B>
HALFWAY_INLINE constexpr auto select(const Conditions<C, Width>& conditions, const A& if_true, const B& if_false) {
    using V = detail::VectorFor<A, B, C>;
    using S = scalar_t<V>;
    using Result = std::conditional_t<Width == 3, V, std::conditional_t<Width == 2, vec2_t<V>, vec4_t<V>>>;
    const C* next = conditions.each.data();
    const auto choose = [&](const S& a, const S& b) { return math::select(*next++, a, b); };
    return detail::zip_components<Result, S, Width>(choose, if_true, if_false);
}

}  // namespace math
}  // namespace halfway
