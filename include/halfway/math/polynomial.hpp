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

/// In a shader.
inline constexpr std::array variable_names{"a", "b", "c", "d", "e"};

/// By Horner's rule, in the variables from `First` on. `next` moves over one coefficient for each monomial.
template <std::size_t Degree, std::size_t First = 0, Scalar S, std::size_t Count, class Coefficient>
HALFWAY_INLINE constexpr auto polynomial(const std::array<S, Count>& x, const Coefficient*& next) {
    static_assert(Count <= variable_names.size());
    auto sum = convert<basic_vec3<S>>(*next++);
    if constexpr (Degree > 0) {
        [&]<std::size_t... I>(std::index_sequence<I...>) HALFWAY_INLINE_LAMBDA {
            ((sum += labelled(variable_names[First + I], x[First + I]) *
                     about<S>(variable_names[First + I],
                              [&]() HALFWAY_INLINE_LAMBDA { return polynomial<Degree - 1, First + I>(x, next); })),
             ...);
        }(std::make_index_sequence<Count - First>{});
    }
    return Degree > 0 ? math::named<"factor">(sum) : sum;
}

}  // namespace halfway::detail
