// The one rule for where values lie in a buffer: one set of bytes for std140, std430, Metal, HLSL and WGSL.
#pragma once

#include "shape.hpp"

#include <cstddef>

namespace halfway::detail {

/// A buffer is rows of four floats. Offsets count floats.
inline constexpr std::size_t row_size = 4;

constexpr std::size_t round_up(std::size_t offset, std::size_t step) { return (offset + step - 1) / step * step; }

/// Where a part starts, at `offset` or after. A 2-vector starts half a row, and any other whole a row. So does each
/// column of a matrix and each element of an array.
constexpr std::size_t start_of(Kind part, std::size_t width, Kind owner, std::size_t offset) {
    if (owner == Kind::array || (part >= Kind::vector && width != 2)) return round_up(offset, row_size);
    return round_up(offset, width == 2 ? 2 : 1);
}

/// A scalar may follow a vector in its row. Other wholes fill their last row.
constexpr std::size_t end_of(Kind whole, std::size_t offset) {
    return whole > Kind::vector ? round_up(offset, row_size) : offset;
}

}  // namespace halfway::detail
