// Loops that stay loops in a shader, and the indexing that they need.
#pragma once

#include "elementary.hpp"

#include <array>
#include <concepts>
#include <cstddef>

namespace halfway {
namespace detail {

/// `index` rounded down and held within `size` elements. On integers, so that no flag lets a NaN through.
template <std::floating_point S>
constexpr std::size_t held_index(S index, std::size_t size) {
    const auto whole = static_cast<std::size_t>(static_cast<long long>(math::clamp(index, 0, static_cast<S>(size))));
    return whole < size ? whole : size - 1;
}

}  // namespace detail

namespace math {

/// `carried = step(carried, i)` for the scalars i = 0, 1, ... Count - 1, starting from `initial`.
template <int Count, Value T, std::invocable<T, detail::ScalarFor<T>> Step>
    requires(Count >= 0 && !std::integral<T> && !detail::AnyImage<T>)
HALFWAY_INLINE constexpr T repeat(const T& initial, Step step) {
    using V = detail::VectorFor<T>;
    const auto turn = [&](const T& carried, const scalar_t<V>& i) -> T { return convert<V>(step(carried, i)); };
    if constexpr (detail::Symbolic<scalar_t<V>>) {
        return scalar_t<V>::record_repeat(Count, initial, turn);
    } else {
        T carried = initial;
        for (int i = 0; i < Count; ++i) carried = turn(carried, static_cast<scalar_t<V>>(i));
        return carried;
    }
}

/// The element at a scalar `index`, which is rounded down and held within the array.
template <Value T, std::size_t Size, class Index>
    requires Scalar<Index> || PlainNumber<Index>
HALFWAY_INLINE constexpr auto at(const std::array<T, Size>& items, const Index& index) {
    using V = detail::VectorFor<T, Index>;
    if constexpr (PlainNumber<Index>) {
        return convert<V>(items[detail::held_index(static_cast<double>(index), Size)]);
    } else if constexpr (detail::Symbolic<Index> && (Size != 3 || !Scalar<T>)) {
        return Index::record_element(convert<V>(items), index);
    } else {
        auto element = convert<V>(items[0]);
        for (std::size_t i = 1; i < Size && detail::anywhere(index >= Index(i)); ++i)
            element = math::select(index >= Index(i), items[i], element);
        return element;
    }
}

}  // namespace math

namespace detail {

/// The sum of `formula(args..., i)` for i below Count, where it is `needed`. For work that few points need: lanes take
/// those points one at a time, and spread i across themselves.
template <int Count, Condition C, class Formula, Value... Args>
HALFWAY_INLINE constexpr auto sum_where([[maybe_unused]] const C& needed, const Formula& formula, const Args&... args) {
    using S = ScalarFor<Args...>;
    using Sum = decltype(formula(args..., S(0)));
    if constexpr (requires { typename S::WideSum; }) {
        return S::template sum_by_lane<Count, Sum>(needed, formula, args...);
    } else {
        return math::repeat<Count>(assemble<Sum>([] { return 0; }),
                                   [&](const Sum& sum, const S& i) { return sum + formula(args..., i); });
    }
}

}  // namespace detail
}  // namespace halfway
