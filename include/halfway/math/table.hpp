// Constants that a term indexes and interpolates.
#pragma once

#include "loop.hpp"

#include <array>
#include <cstddef>

namespace halfway {

/// Made by `constant_table`. Its entries lie row after row.
template <Name TableName, class Entry, std::size_t Size, std::size_t Columns>
struct ConstantTable {
    static constexpr std::size_t rows = Size / Columns;

    std::array<Entry, Size> entries;
    std::array<float, 3> margin{};  ///< lanes load four floats at a time

    /// The entry at `index`, which is rounded down and held within the table.
    template <class Index>
        requires Scalar<Index> || PlainNumber<Index>
    [[nodiscard]] HALFWAY_INLINE constexpr auto at(const Index& index) const {
        using W = detail::WorkingVector<Index>;
        if constexpr (PlainNumber<Index>) {
            return convert<W>(entries[detail::held_index(convert<W>(index), Size)]);
        } else if constexpr (detail::Symbolic<Index>) {
            return Index::record_entry(TableName.view(), entries, index);
        } else if constexpr (detail::Bounding<Index>) {
            return by_nudging([this](double i) { return at(i); }, index);
        } else if constexpr (is_in_float) {
            return Index::template entries<1>(entries, index)[0];
        } else {
            return Index::by_lane([this](float i) { return at(i); }, index);
        }
    }

    /// The line through the entries: the first at x = 0 and the last at x = 1, and level beyond.
    template <class X>
        requires(rows == 1 && (Scalar<X> || PlainNumber<X>))
    [[nodiscard]] HALFWAY_INLINE constexpr auto operator()(const X& x) const {
        if constexpr (detail::Bounding<X>) {
            return by_nudging([this](double u) { return (*this)(u); }, x.roughly());
        } else {
            const auto [column, across] = place<"column", "across", Columns>(convert<detail::WorkingVector<X>>(x));
            return along_row(column, across);
        }
    }

    /// The same in both directions: x runs along each row, and y from the first row to the last.
    template <class X, class Y>
        requires(rows > 1 && (Scalar<X> || PlainNumber<X>) && (Scalar<Y> || PlainNumber<Y>))
    [[nodiscard]] HALFWAY_INLINE constexpr auto operator()(const X& x, const Y& y) const {
        using W = detail::WorkingVector<X, Y>;
        if constexpr (detail::Bounding<scalar_t<W>>) {
            return by_nudging([this](double u, double v) { return (*this)(u, v); }, convert<W>(x).roughly(),
                              convert<W>(y).roughly());
        } else {
            const auto [column, across] = place<"column", "across", Columns>(convert<W>(x));
            const auto [row, down] = place<"row", "down", rows>(convert<W>(y));
            const auto corner = math::named<"corner">(row * scalar_t<W>(Columns) + column);
            return math::mix(math::named<"upper">(along_row(corner, across)),
                             math::named<"lower">(along_row(corner + scalar_t<W>(Columns), across)), down);
        }
    }

private:
    static constexpr bool is_in_float = std::same_as<Entry, detail::Rebound<Entry, vec3f>>;

    /// The entry before x, and the share of the way to the next.
    template <Name Before, Name Share, std::size_t Count, Scalar S>
    HALFWAY_INLINE static constexpr basic_vec2<S> place(const S& x) {
        const S position = math::saturate(x) * S(Count - 1);
        const S before = math::named<Before>(math::min(math::floor(position), Count - 2));
        return {before, math::named<Share>(position - before)};
    }

    template <Scalar S>
    [[nodiscard]] HALFWAY_INLINE constexpr auto along_row(const S& index, const S& share) const {
        if constexpr (detail::OnLanes<S> && is_in_float) {
            const auto pair = S::template entries<2>(entries, index);
            return math::mix(pair[0], pair[1], share);
        } else {
            return math::mix(at(index), at(index + 1), share);
        }
    }
};

/// A table of numbers or of vectors, in one row or in rows of `Columns`. Define it `inline constexpr`, outside the
/// term.
template <Name TableName, std::size_t Columns = 0, math::NumberOrVector Entry, std::size_t Size>
    requires(Size >= 2 && Size <= 4096 && Columns != 1 && (Columns == 0 || Size % Columns == 0))
constexpr auto constant_table(const std::array<Entry, Size>& entries) {
    return ConstantTable<TableName, Entry, Size, Columns == 0 ? Size : Columns>{entries};
}

}  // namespace halfway
