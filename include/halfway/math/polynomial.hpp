// Polynomials in several variables, for fits that would need too large a table.
#pragma once

#include "elementary.hpp"

#include <array>
#include <cstddef>
#include <utility>

namespace halfway::detail {

constexpr std::size_t monomial_count(std::size_t variables, std::size_t degree) {
    return degree == 0 ? 1 : monomial_count(variables, degree - 1) * (variables + degree) / degree;
}

/// By Horner's rule, in the variables from `First` on. `next` moves over one coefficient for each monomial.
template <std::size_t Degree, std::size_t First = 0, Scalar S, std::size_t Count, class Coefficient>
HALFWAY_INLINE constexpr auto polynomial(const std::array<S, Count>& x, const Coefficient*& next) {
    auto sum = convert<basic_vec3<S>>(*next++);
    if constexpr (Degree > 0) {
        [&]<std::size_t... I>(std::index_sequence<I...>) HALFWAY_INLINE_LAMBDA {
            ((sum += x[First + I] * polynomial<Degree - 1, First + I>(x, next)), ...);
        }(std::make_index_sequence<Count - First>{});
    }
    return Degree > 1 ? math::named<"sum">(sum) : sum;
}

}  // namespace halfway::detail
