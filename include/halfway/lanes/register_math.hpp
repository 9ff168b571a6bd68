// The operations on one SIMD register that xsimd lacks, or does more slowly or less exactly than lighting needs.
#pragma once

#include "../core/inlining.hpp"
#include "../math/roots.hpp"

#include <xsimd/xsimd.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace halfway::detail {

inline constexpr int mantissa_bits = 23;

template <class Arch>
struct RegisterMath {
    using Register = xsimd::batch<float, Arch>;
    using Integers = xsimd::batch<std::int32_t, Arch>;
    static constexpr std::size_t size = Register::size;

    // Clang fuses a multiply and an add only within one expression, unless both were written under this pragma. The
    // operators need a vector of floats, which xsimd's own member is not everywhere: WebAssembly's holds integers.
#ifdef __clang__
    using Floats [[gnu::vector_size(sizeof(Register))]] = float;
#define HALFWAY_FUSABLE(a, op, b)                                                              \
    _Pragma("clang fp contract(fast)") return std::bit_cast<Register>(std::bit_cast<Floats>(a) \
                                                                          op std::bit_cast<Floats>(b))
#else
#define HALFWAY_FUSABLE(a, op, b) return a op b
#endif
    HALFWAY_INLINE static Register add(Register a, Register b) { HALFWAY_FUSABLE(a, +, b); }
    HALFWAY_INLINE static Register subtract(Register a, Register b) { HALFWAY_FUSABLE(a, -, b); }
    HALFWAY_INLINE static Register multiply(Register a, Register b) { HALFWAY_FUSABLE(a, *, b); }
#undef HALFWAY_FUSABLE

    // On AArch64 xsimd multiplies by estimates, with which 169 / 13 is under 13. The processor divides exactly.
    HALFWAY_INLINE static Register divide(Register a, Register b) {
#if XSIMD_WITH_NEON64
        if constexpr (size == 4) return vdivq_f32(a, b);
#endif
        return a / b;
    }
    HALFWAY_INLINE static Register sqrt(Register x) {
#if XSIMD_WITH_NEON64
        if constexpr (size == 4) return vsqrtq_f32(x);
#elif HALFWAY_ROOTS_ARE_ESTIMATED
        if constexpr (size < 16) return exact_sqrt(x.data);
#endif
        return xsimd::sqrt(x);
    }

    HALFWAY_INLINE static Register select(xsimd::batch_bool<float, Arch> mask, Register a, Register b) {
#if XSIMD_WITH_AVX2 && defined(__GNUC__) && !defined(__clang__)
        // Where a side is 0, these bits fold to one `and`. GCC would first spread the mask's sign bits again.
        if constexpr (sizeof(mask) == sizeof(__m256i)) {
            const auto x = std::bit_cast<__m256i>(a), y = std::bit_cast<__m256i>(b);
            if (__builtin_constant_p(x[0]) || __builtin_constant_p(y[0]))
                return std::bit_cast<Register>(y ^ ((x ^ y) & std::bit_cast<__m256i>(mask)));
        }
#endif
        return xsimd::select(mask, a, b);
    }

    /// a > b ? a : b, or with <, as on scalars. What xsimd gives for -0 and 0 depends on its version and the processor.
    template <bool Greater>
    HALFWAY_INLINE static Register extreme(Register a, Register b) {
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16) return Greater ? _mm512_max_ps(a, b) : _mm512_min_ps(a, b);
#endif
#if XSIMD_WITH_AVX
        if constexpr (size == 8) return Greater ? _mm256_max_ps(a, b) : _mm256_min_ps(a, b);
#endif
#if XSIMD_WITH_SSE2
        if constexpr (size == 4) return Greater ? _mm_max_ps(a, b) : _mm_min_ps(a, b);
#endif
        return xsimd::select(Greater ? b < a : a < b, a, b);
    }
    HALFWAY_INLINE static Register min(Register a, Register b) { return extreme<false>(a, b); }
    HALFWAY_INLINE static Register max(Register a, Register b) { return extreme<true>(a, b); }

    // On the sign bit: xsimd negates by 0 - x on some processors, and fast maths may take its mask of -0 for 0.
    HALFWAY_INLINE static Register negate(Register x) { return floats(bits(x) ^ Integers(INT32_MIN)); }
    HALFWAY_INLINE static Register abs(Register x) { return floats(bits(x) & Integers(INT32_MAX)); }

    HALFWAY_INLINE static Register floor(Register x) {
#if XSIMD_WITH_SSE4_1
        return xsimd::floor(x);
#else
        // Where no instruction rounds down, xsimd goes through an integer, which loses the sign of -0.
        return floats(bits(xsimd::floor(x)) | (bits(x) & Integers(INT32_MIN)));
#endif
    }

    /// For finite x, within 2 ulps: a raw estimate would take a third off a highlight of shininess 1000.
    HALFWAY_INLINE static Register rsqrt(Register x) {
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16) return refined_rsqrt(x, _mm512_rsqrt14_ps(x), 1);
#endif
#if XSIMD_WITH_AVX2 && defined(__FMA__)
        // From 11.4 bits the step falls short by 0 to 2e-7, so it aims 6e-8 higher.
        if constexpr (size == 8) return refined_rsqrt(x, _mm256_rsqrt_ps(x), 1 + 0x1p-23F);
#endif
#if HALFWAY_ROOTS_ARE_ESTIMATED
        if constexpr (size < 16) return exact_quotient(Register(1).data, sqrt(x).data);
#endif
        return divide(Register(1), sqrt(x));
    }

    HALFWAY_INLINE static bool any(xsimd::batch_bool<float, Arch> a, xsimd::batch_bool<float, Arch> b) {
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16) return _kortestz_mask16_u8(a.data, b.data) == 0;
#endif
        return xsimd::any(a | b);
    }

    /// Bit i is lane i.
    HALFWAY_INLINE static std::uint64_t bits_of(xsimd::batch_bool<float, Arch> mask) {
        if constexpr (requires { mask.mask(); }) {
            return mask.mask();
        } else if constexpr (sizeof(mask.data) <= sizeof(std::uint64_t)) {
            return mask.data;
        } else {
            std::array<float, size> lanes;
            xsimd::select(mask, Register(1), Register(0)).store_unaligned(lanes.data());
            std::uint64_t set = 0;
            for (std::size_t i = 0; i < lanes.size(); ++i) set |= std::uint64_t{lanes[i] > 0} << i;
            return set;
        }
    }

    /// In each pair of arrays, copies from the first to the second those of 64 numbers whose bits are set, and returns
    /// their count. It may write all 64.
    template <class... Number>
        requires((sizeof(Number) == sizeof(float)) && ...)
    HALFWAY_INLINE static std::size_t compress(std::uint64_t chosen, std::pair<const Number*, Number*>... arrays) {
        std::size_t count = 0;
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16) {
            for (std::size_t i = 0; i < 64; i += size) {
                const auto mask = static_cast<std::uint16_t>(chosen >> i);
                const auto squeeze = [mask](__m512i x)
                                         HALFWAY_INLINE_LAMBDA { return _mm512_mask_compress_epi32(x, mask, x); };
                (_mm512_storeu_si512(arrays.second + count, squeeze(_mm512_loadu_si512(arrays.first + i))), ...);
                count += static_cast<std::size_t>(std::popcount(mask));
            }
            return count;
        }
#endif
        for (; chosen != 0; chosen &= chosen - 1, ++count)
            ((arrays.second[count] = arrays.first[std::countr_zero(chosen)]), ...);
        return count;
    }

    HALFWAY_INLINE static Integers bits(Register x) { return std::bit_cast<Integers>(x); }
    HALFWAY_INLINE static Register floats(Integers x) { return std::bit_cast<Register>(x); }

private:
    /// A Newton step, which doubles the bits of an estimate. It needs a fused multiply-add.
    HALFWAY_INLINE static Register refined_rsqrt(Register x, Register estimate, float one) {
        const Register error = xsimd::fnma(x * estimate, estimate, Register(one));
        // Halved in its exponent, to spare the multipliers.
        return xsimd::fma(floats(bits(estimate) - (1 << mantissa_bits)), error, estimate);
    }
};

}  // namespace halfway::detail
