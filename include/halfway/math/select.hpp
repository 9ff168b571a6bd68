// Choosing between values, skipping work, and naming values.
#pragma once

#include "../core/labels.hpp"
#include "../core/name.hpp"
#include "../core/term.hpp"
#include "builtin.hpp"

#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace halfway {
namespace detail {

/// Whether a condition may hold for any point at hand. While tracing it always may.
template <Condition C>
HALFWAY_INLINE constexpr bool anywhere([[maybe_unused]] const C& condition) {
    if constexpr (std::same_as<C, bool>) {
        return condition;
    } else if constexpr (requires { condition.any(); }) {
        return condition.any();
    } else {
        return true;
    }
}

/// The type that both sides of a choice take: a scalar beside a vector stands for all its components.
template <class C, class A, class B>
using Chosen = Rebound<std::conditional_t<Whole<A>, A, B>, VectorFor<A, B, C>>;

template <class Result, class V, class T>
HALFWAY_INLINE constexpr Result as_side(const T& value) {
    if constexpr (Whole<Result> && !Whole<T>) {
        return as_vector<Result>(value);
    } else {
        return convert<V>(value);
    }
}

}  // namespace detail

namespace math {

/// `condition ? if_true : if_false`, for any values. Both sides are computed.
template <Condition C, Value A, Value B>
HALFWAY_INLINE constexpr detail::Chosen<C, A, B> select(const C& condition, const A& if_true, const B& if_false) {
    using V = detail::VectorFor<A, B, C>;
    using S = scalar_t<V>;
    using Result = detail::Chosen<C, A, B>;
    auto a = detail::as_side<Result, V>(if_true), b = detail::as_side<Result, V>(if_false);
    if constexpr (std::same_as<C, bool>) {
        return condition ? a : b;
    } else if constexpr (Condition<Result>) {
        return (condition && a) || (!condition && b);
    } else if constexpr (std::same_as<Result, S> && !detail::Symbolic<S>) {
        return S::select(condition, a, b);
    } else if constexpr (detail::Symbolic<S> && detail::Shape<Result>::kind <= detail::Kind::vector) {
        return S::record_select(condition, a, b);
    } else {
        // Not every language can choose between wholes that are larger than a vector.
        return detail::Shape<Result>::apart(a, [&](const auto&... of_a) HALFWAY_INLINE_LAMBDA {
            return detail::Shape<Result>::apart(b, [&](const auto&... of_b) HALFWAY_INLINE_LAMBDA {
                return detail::together<Result>(math::select(condition, of_a, of_b)...);
            });
        });
    }
}

/// `select(condition, compute(), otherwise)`, but the work is skipped wherever it can be: on a false `bool`, on lanes
/// that are all false, and in a shader by an `if`, unless there is too little of it to be worth one.
template <Condition C, std::invocable Compute, Value T>
HALFWAY_INLINE constexpr auto when(const C& condition, Compute compute, const T& otherwise) {
    using Computed = std::invoke_result_t<Compute>;
    using V = detail::VectorFor<Computed, T, C>;
    using Result = detail::Chosen<C, Computed, T>;
    if constexpr (detail::Symbolic<scalar_t<V>> && !std::same_as<C, bool>) {
        return scalar_t<V>::record_when(condition, detail::as_side<Result, V>(compute()),
                                        detail::as_side<Result, V>(otherwise));
    } else {
        if (!detail::anywhere(condition)) return detail::as_side<Result, V>(otherwise);
        if constexpr (detail::Unflattened<scalar_t<V>>) {
            return math::select(condition, detail::as_plain_function(compute), otherwise);
        } else {
            return math::select(condition, compute(), otherwise);
        }
    }
}

/// `when`, for work that gives `same` anyway where it is not needed, so that nothing has to be chosen.
template <Condition C, std::invocable Compute, Value T>
HALFWAY_INLINE constexpr T shortcut(const C& needed, Compute compute, const T& same) {
    if (!detail::anywhere(needed)) return same;
    return compute();
}

/// `value > limit`, for a limit of 0 or more. Floats are compared as the integers that sort the same way, so that a
/// batch's branches on a light's kind take no time from the units that do its arithmetic.
template <Scalar S>
HALFWAY_INLINE constexpr auto exceeds(const S& value, float limit) {
    if constexpr (std::same_as<S, float>) {
        return std::bit_cast<std::int32_t>(value) > std::bit_cast<std::int32_t>(limit);
    } else {
        return value > S(limit);
    }
}

/// Returns `value`. In a shader it becomes a local variable with this name.
template <Name Local, Value T>
HALFWAY_INLINE constexpr T named(const T& value) {
    using S = detail::ScalarFor<T>;
    if constexpr (detail::Symbolic<S>) {
        return S::record_name(Local.view(), value);
    } else {
        return value;
    }
}

}  // namespace math
}  // namespace halfway
