// How a field's numbers are kept, where they are not floats at even steps.
#pragma once

#include <cstddef>
#include <cstdint>

namespace halfway::detail {

enum class Encoding : unsigned char {
    plain,  ///< a 32-bit float
    unorm,
    expanded,  ///< unorm, taken to run from -1 to 1
    snorm,
    srgb,
    small_float,  ///< 5 bits of exponent, and a sign if it has 16 bits in all
    // The rest are not in memory.
    column,
    row,
    derived,
};

/// `bits` bits that lie `shift` up in a little-endian word of `bytes` bytes.
struct Coding {
    Encoding encoding = Encoding::plain;
    unsigned char bytes = 4;
    unsigned char shift = 0;  ///< in a derived field, which number of the term's result it is
    unsigned char bits = 32;

    [[nodiscard]] constexpr bool is_stored() const { return encoding < Encoding::column; }
    [[nodiscard]] constexpr std::uint32_t largest_code() const { return UINT32_MAX >> (32U - bits); }
    [[nodiscard]] constexpr std::uint32_t mask() const { return largest_code() << shift; }

    /// Of a small float.
    [[nodiscard]] constexpr bool has_sign() const { return bits == 16; }
    [[nodiscard]] constexpr int mantissa() const { return has_sign() ? 10 : bits - 5; }
};

class Derivation;

/// The count of a derived field whose arguments are all constants.
inline constexpr std::size_t any_count = SIZE_MAX;

}  // namespace halfway::detail
