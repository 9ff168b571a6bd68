// Between the words of a format and floats, a register at a time.
#pragma once

#include "../lanes/lanes.hpp"
#include "../terms/display.hpp"
#include "coding.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace halfway::detail {

static_assert(std::endian::native == std::endian::little, "halfway: a batch needs a little-endian processor");

template <class = void>
const std::array<float, 256>& linear_of_srgb_codes() {
    static const auto table = [] {
        std::array<float, 256> linear{};
        for (std::size_t code = 0; code < linear.size(); ++code)
            linear[code] = static_cast<float>(srgb_decode_channel(static_cast<double>(code) / 255));
        return linear;
    }();
    return table;
}

/// The step from one sRGB code to the next at a linear value, or somewhat more. Black is exact.
template <Scalar S>
HALFWAY_INLINE S srgb_step(const S& value) {
    return math::min(value * 255, (root(value) * S(2.3) + S(0.02)) * S(1.0 / 255));
}

/// Each function takes whole runs of lanes. Words need no alignment.
template <class Arch>
struct Codec {
    using Math = RegisterMath<Arch>;
    using Register = Math::Register;
    using Integers = Math::Integers;

    HALFWAY_FLATTEN static void decode(Coding coding, const std::byte* words, std::size_t count, float* to) {
        const int shift = coding.shift, spare = 32 - coding.bits;
        const Integers largest(static_cast<std::int32_t>(coding.largest_code()));
        const auto each = [&](auto value_of) HALFWAY_INLINE_LAMBDA {
            const auto one = [&](std::size_t i) HALFWAY_INLINE_LAMBDA {
                value_of(Math::bits(Register::load_unaligned(reinterpret_cast<const float*>(words) + i)))
                    .store_unaligned(to + i);
            };
            for (std::size_t i = 0; i < count; i += 2 * Math::size) one(i), one(i + Math::size);
        };
        const auto code = [&](Integers word) HALFWAY_INLINE_LAMBDA { return (word >> shift) & largest; };
        const Register step(steps[coding.bits]);
        switch (coding.encoding) {
            case Encoding::unorm:
                // Times a rounded step, the last depth before the far plane would be on it. Over 2^24 - 1, a code is
                // exactly one float more than it is over 2^24.
                if (coding.bits == 24) {
                    return each([&](Integers word) {
                        return Math::floats(Math::bits(xsimd::to_float(code(word))) +
                                            xsimd::min(code(word), Integers(1))) *
                               0x1p-24F;
                    });
                }
                if (shift + coding.bits < 32) {  // it need not be moved down
                    return each([mask = largest << shift, scale = step * two_to(-shift)](Integers word) {
                        return xsimd::to_float(word & mask) * scale;
                    });
                }
                return each([&](Integers word) { return xsimd::to_float(code(word)) * step; });
            case Encoding::expanded:
                return each([&](Integers word) { return xsimd::to_float((code(word) << 1) - largest) * step; });
            case Encoding::snorm:
                return each([&, half = Register(steps[coding.bits - 1U])](Integers word) {
                    return Math::max(xsimd::to_float((word << (spare - shift)) >> spare) * half, Register(-1));
                });
            case Encoding::small_float: return each([&](Integers word) { return from_small(code(word), coding); });
            case Encoding::srgb: from_srgb<sizeof(float)>(words + shift / 8, count, to); break;
            default: return each([](Integers word) { return Math::floats(word); });
        }
    }

    /// From codes that lie `Stride` bytes apart.
    template <std::size_t Stride>
    HALFWAY_FLATTEN static void from_srgb(const std::byte* codes, std::size_t count, float* to) {
        const float* const linear = linear_of_srgb_codes().data();
#if XSIMD_WITH_AVX2
        if constexpr (Math::size == 8) {
            // Loads that broadcast, and blends, are faster than a gather.
            for (std::size_t i = 0; i < count; i += 8) {
                const auto at = [&](std::size_t k) HALFWAY_INLINE_LAMBDA {
                    return _mm256_broadcast_ss(linear + std::to_integer<std::size_t>(codes[Stride * (i + k)]));
                };
                const auto two = [&](std::size_t k)
                                     HALFWAY_INLINE_LAMBDA { return _mm256_blend_ps(at(k), at(k + 1), 0xAA); };
                const auto four = [&](std::size_t k)
                                      HALFWAY_INLINE_LAMBDA { return _mm256_blend_ps(two(k), two(k + 2), 0xCC); };
                _mm256_storeu_ps(to + i, _mm256_blend_ps(four(0), four(4), 0xF0));
            }
            return;
        }
#endif
        // In pairs, through integer registers: inserting each into a vector is slower.
        const auto pair = [&](std::size_t i) HALFWAY_INLINE_LAMBDA {
            const auto at = [&](std::size_t k) {
                return std::uint64_t{
                    std::bit_cast<std::uint32_t>(linear[std::to_integer<std::size_t>(codes[Stride * k])])};
            };
            const std::uint64_t both = afresh(at(i) | at(i + 1) << 32U);
            std::memcpy(to + i, &both, sizeof(both));
        };
        for (std::size_t i = 0; i < count; i += 8) pair(i), pair(i + 2), pair(i + 4), pair(i + 6);
    }

    /// Moves linear values by about this many sRGB codes.
    HALFWAY_FLATTEN static void skew_srgb(float codes, std::size_t count, float* values) {
        for (std::size_t i = 0; i < count; i += Lanes<Arch>::size) {
            const auto value = Lanes<Arch>::load(values + i);
            (value + srgb_step(value) * codes).store(values + i);
        }
    }

    /// Rounds to the nearest, holds a finite number within the format's range, and leaves the words' other bits alone.
    HALFWAY_FLATTEN static void encode(Coding coding, const float* from, std::size_t count, float* words) {
        using L = Lanes<Arch>;
        const Integers mask(static_cast<std::int32_t>(coding.mask()));
        const auto each = [&](auto prepare, auto code_of) HALFWAY_INLINE_LAMBDA {
            const auto merge = [&](Register x, float* word) HALFWAY_INLINE_LAMBDA {
                const Integers kept = Math::bits(Register::load_unaligned(word)) & ~mask;
                Math::floats(kept | ((code_of(x) << int{coding.shift}) & mask)).store_unaligned(word);
            };
            for (std::size_t i = 0; i < count; i += L::size) {
                const L x = prepare(L::load(from + i));
                merge(x.low, words + i);
                merge(x.high, words + i + Math::size);
            }
        };
        const auto as_it_is = [](const L& x) { return x; };
        const auto largest = static_cast<float>(coding.largest_code());
        const auto unorm = [&](Register x) {
            return xsimd::to_int(Math::min(Math::max(x, Register(0)) * largest + 0.5F, Register(largest)));
        };
        switch (coding.encoding) {
            case Encoding::unorm: return each(as_it_is, unorm);
            case Encoding::expanded: return each([](const L& x) { return x * 0.5F + 0.5F; }, unorm);
            case Encoding::srgb: return each([](const L& x) { return srgb_encode_channel(math::saturate(x)); }, unorm);
            case Encoding::snorm:
                return each(as_it_is, [half = static_cast<float>(coding.largest_code() >> 1U)](Register x) {
                    const Integers size = xsimd::to_int(Math::min(Register(1), Math::abs(x)) * half + 0.5F);
                    return if_below(Math::bits(x), Integers(0), -size, size);
                });
            case Encoding::small_float: return each(as_it_is, [&](Register x) { return to_small(x, coding); });
            default: return each(as_it_is, [](Register x) { return Math::bits(x); });
        }
    }

private:
    static constexpr int rebias = (127 - 15) << mantissa_bits, infinity = 255 << mantissa_bits;

    /// 1 / (2^bits - 1), as a block is too short to wait for a division.
    static constexpr auto steps = [] {
        std::array<float, 33> by_bits{};
        for (std::size_t bits = 1; bits < by_bits.size(); ++bits)
            by_bits[bits] = 1 / static_cast<float>((1ULL << bits) - 1);
        return by_bits;
    }();

    /// a < b ? x : y, where a - b does not overflow. xsimd 8's `select` of integers does not compile for AVX-512 at
    /// -O0.
    HALFWAY_INLINE static Integers if_below(Integers a, Integers b, Integers x, Integers y) {
        return y ^ ((x ^ y) & ((a - b) >> 31));
    }

    HALFWAY_INLINE static Register two_to(int power) { return Math::floats(Integers((127 + power) << mantissa_bits)); }

    // No float here is a denormal, which a processor may be set to flush.
    HALFWAY_INLINE static Register from_small(Integers code, Coding coding) {
#if XSIMD_WITH_AVX2 && defined(__F16C__)
        if constexpr (Math::size == 8) {
            const __m256i halves = code << (10 - coding.mantissa());
            return _mm256_cvtph_ps(
                _mm_packus_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1)));
        }
#endif
        const int digits = coding.mantissa();
        const Integers size = code & Integers((32 << digits) - 1), spread = size << (mantissa_bits - digits);
        const Integers normal = if_below(size, Integers(31 << digits), spread + rebias, spread | Integers(infinity));
        const Integers denormal = Math::bits(xsimd::to_float(size) * two_to(-14 - digits));
        return Math::floats(if_below(size, Integers(1 << digits), denormal, normal) | ((code ^ size) << 16));
    }

    HALFWAY_INLINE static Integers to_small(Register x, Coding coding) {
        const int digits = coding.mantissa(), dropped = mantissa_bits - digits;
        const Integers size = Math::bits(Math::abs(x)), endless(31 << digits);
        const Integers nearest_even = (size + ((1 << (dropped - 1)) - 1 - rebias) + ((size >> dropped) & 1)) >> dropped;
        // Beside this power of two, a float's last digit is a denormal's.
        const Register beside = two_to(9 - digits);
        const Integers denormal = Math::bits(Math::abs(x) + beside) - Math::bits(beside);
        const Integers finite =
            if_below(size, Math::bits(two_to(-14)), denormal, xsimd::min(nearest_even, endless - 1));
        const Integers code = if_below(size, Integers(infinity), finite, endless);
        const Integers sign = Math::bits(x) >> 31;
        return if_below(Integers(infinity), size, endless + (1 << (digits - 1)),
                        coding.has_sign() ? code | (sign << 15) : code & ~sign);
    }
};

}  // namespace halfway::detail
