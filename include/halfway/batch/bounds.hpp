// Boxes around runs of points. A run that is partly near and partly far gets a box for each part.
#pragma once

#include "../math/geometry.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace halfway::detail {

/// Coordinates from here up, infinities and NaNs are left out, so that they cannot spoil a box for their neighbours.
/// Three squares of twice this still fit a float.
inline constexpr float farthest = 1e18F;

/// A coordinate as an integer that sorts the same way: no compiler flag changes how those treat a NaN, and loops over
/// them vectorise.
using Key = std::int32_t;

constexpr Key flipped(Key bits) { return bits ^ ((bits >> 31) & INT32_MAX); }
constexpr Key key_of(float x) { return flipped(std::bit_cast<Key>(x)); }
constexpr float coordinate_of(Key key) { return std::bit_cast<float>(flipped(key)); }

/// It is empty while low > high.
struct Box {
    std::array<Key, 3> low{INT32_MAX, INT32_MAX, INT32_MAX}, high{INT32_MIN, INT32_MIN, INT32_MIN};

    static constexpr Box everything() {
        constexpr Key top = key_of(farthest) - 1;
        return {{-top, -top, -top}, {top, top, top}};
    }

    [[nodiscard]] bool is_empty() const { return low[0] > high[0]; }
    [[nodiscard]] vec3f least() const { return {coordinate_of(low[0]), coordinate_of(low[1]), coordinate_of(low[2])}; }
    [[nodiscard]] vec3f most() const {
        return {coordinate_of(high[0]), coordinate_of(high[1]), coordinate_of(high[2])};
    }
    [[nodiscard]] float side(std::size_t axis) const {
        return is_empty() ? 0 : coordinate_of(high[axis]) - coordinate_of(low[axis]);
    }

    [[nodiscard]] bool holds(Key x, Key y, Key z) const {
        const auto along = [&](std::size_t axis, Key key) { return int{key >= low[axis]} & int{key <= high[axis]}; };
        return (along(0, x) & along(1, y) & along(2, z)) != 0;  // with no branch
    }
};

/// Up to four boxes, which between them hold some items.
class Bounds {
public:
    Bounds() = default;

    /// `around(cell)` gives the box of the items that start in a cell. A box with no side over `slight` is left whole.
    template <class Around>
    Bounds(Around around, float slight) {
        if (const Box whole = around(Box::everything()); !whole.is_empty())
            split<2>(around, Box::everything(), whole, slight);
    }

    [[nodiscard]] std::span<const Box> boxes() const { return {boxes_.data(), count_}; }

private:
    /// Cuts across the longest side, and keeps the halves if most of what lay between them is empty.
    template <int Depth, class Around>
    void split(Around& around, const Box& cell, const Box& box, float slight) {
        if constexpr (Depth > 0) {
            const std::array sides{box.side(0), box.side(1), box.side(2)};
            const auto axis = static_cast<std::size_t>(std::max_element(sides.begin(), sides.end()) - sides.begin());
            if (sides[axis] > slight) {
                Box near_cell = cell, far_cell = cell;
                near_cell.high[axis] =
                    std::min(cell.high[axis], key_of(coordinate_of(box.low[axis]) + sides[axis] / 2));
                far_cell.low[axis] = std::max(cell.low[axis], near_cell.high[axis] + 1);
                const Box first = around(near_cell), second = around(far_cell);
                if (!first.is_empty() && !second.is_empty() &&
                    first.side(axis) + second.side(axis) < 0.75F * sides[axis]) {
                    split<Depth - 1>(around, near_cell, first, slight);
                    split<Depth - 1>(around, far_cell, second, slight);
                    return;
                }
            }
        }
        boxes_[count_++] = box;
    }

    std::array<Box, 4> boxes_;
    std::size_t count_ = 0;
};

/// The bounds of points, given as the x, the y and the z of each.
template <std::size_t Count>
Bounds bounds_of_points(const std::array<std::array<Key, Count>, 3>& keys, float slight) {
    const auto around = [&](const Box cell) {
        std::array<Key, Count> inside;
        for (std::size_t i = 0; i < Count; ++i) inside[i] = cell.holds(keys[0][i], keys[1][i], keys[2][i]) ? -1 : 0;
        Box box;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            Key low = INT32_MAX, high = INT32_MIN;
            for (std::size_t i = 0; i < Count; ++i) {
                low = std::min(low, (keys[axis][i] & inside[i]) | (INT32_MAX & ~inside[i]));
                high = std::max(high, (keys[axis][i] & inside[i]) | (INT32_MIN & ~inside[i]));
            }
            box.low[axis] = low;
            box.high[axis] = high;
        }
        return box;
    };
    return {around, slight};
}

inline Bounds bounds_of_bounds(std::span<const Bounds> parts, float slight) {
    const auto around = [&](const Box& cell) {
        Box all;
        for (const Bounds& part : parts) {
            for (const Box& box : part.boxes()) {
                if (!cell.holds(box.low[0], box.low[1], box.low[2])) continue;
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    all.low[axis] = std::min(all.low[axis], box.low[axis]);
                    all.high[axis] = std::max(all.high[axis], box.high[axis]);
                }
            }
        }
        return all;
    };
    return {around, slight};
}

}  // namespace halfway::detail
