// The operations on one SIMD register that xsimd lacks, or does more slowly than lighting needs.
#pragma once

#include "../core/inlining.hpp"

#include <xsimd/xsimd.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace halfway::detail {

template <class Arch>
struct RegisterMath {
    using Register = xsimd::batch<float, Arch>;
    using Integers = xsimd::batch<std::int32_t, Arch>;
    static constexpr std::size_t size = Register::size;

    // Clang fuses a multiply and an add only within one expression, unless both were written under this pragma.
#if defined(__clang__)
#define HALFWAY_FUSABLE(a, op, b) _Pragma("clang fp contract(fast)") return (a).data op(b).data
#else
#define HALFWAY_FUSABLE(a, op, b) return a op b
#endif
    HALFWAY_INLINE static Register add(Register a, Register b) { HALFWAY_FUSABLE(a, +, b); }
    HALFWAY_INLINE static Register subtract(Register a, Register b) { HALFWAY_FUSABLE(a, -, b); }
    HALFWAY_INLINE static Register multiply(Register a, Register b) { HALFWAY_FUSABLE(a, *, b); }
#undef HALFWAY_FUSABLE

    HALFWAY_INLINE static Register select(xsimd::batch_bool<float, Arch> mask, Register a, Register b) {
#if XSIMD_WITH_AVX2 && defined(__GNUC__) && !defined(__clang__)
        // GCC 12 compares the mask again before a blend. These bits fold to one `and` where b is 0.
        if constexpr (sizeof(mask) == sizeof(__m256i)) {
            const auto x = std::bit_cast<__m256i>(a), y = std::bit_cast<__m256i>(b);
            return std::bit_cast<Register>(y ^ ((x ^ y) & std::bit_cast<__m256i>(mask)));
        }
#endif
        return xsimd::select(mask, a, b);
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
        return Register(1) / xsimd::sqrt(x);
    }

    HALFWAY_INLINE static Register log2(Register x) {
#if XSIMD_WITH_AVX512DQ
        // xsimd 8.1's form for AVX-512BW does not compile with GCC at -O0.
        if constexpr (size == 16) {
            return xsimd::log2(xsimd::batch<float, xsimd::avx512dq>(x.data)).data;
        } else
#endif
        {
            return xsimd::log2(x);
        }
    }

    /// For 0 < x <= 1, within 1e-6 (Fine) or 5.6e-6 of its value.
    template <bool Fine>
    HALFWAY_INLINE static Register unit_log2(Register x) {
        // x = 2^exponent (1 + t) with t in [-1/4, 1/2), so that nothing cancels just below 1.
        const auto log = [](Register mantissa, Register exponent) {
            const Register t = mantissa - 1.0F;
            return xsimd::fma(Fine ? polynomial(fine_log_fit, t) : polynomial(rough_log_fit, t), t, exponent);
        };
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16) {
            const Integers carried = std::bit_cast<Integers>(x) + (1 << (mantissa_bits - 1));
            return log(_mm512_getmant_ps(x, _MM_MANT_NORM_p75_1p5, _MM_MANT_SIGN_zero),
                       _mm512_getexp_ps(std::bit_cast<Register>(carried)));
        }
#endif
        const Integers exponent = (std::bit_cast<Integers>(x) - std::bit_cast<std::int32_t>(0.75F)) >> mantissa_bits;
        return log(std::bit_cast<Register>(std::bit_cast<Integers>(x) - (exponent << mantissa_bits)),
                   xsimd::to_float(exponent));
    }

    /// For -126 <= x <= 0, within 3e-7 (Fine) or 3.5e-6 of its value. It is exactly 1 at 0, and never more.
    template <bool Fine>
    HALFWAY_INLINE static Register unit_exp2(Register x) {
        const auto of_fraction = [](Register f) {
            return Fine ? polynomial(fine_exp_fit, f) : polynomial(rough_exp_fit, f);
        };
#if XSIMD_WITH_AVX512DQ
        if constexpr (size == 16) {
            return _mm512_scalef_ps(of_fraction(x - xsimd::floor(x)), x);
        }
#endif
#if XSIMD_WITH_SSE2 && !XSIMD_WITH_SSE4_1
        // No instruction rounds down. The sum may round up to a whole number, but the fit holds just below 0 too.
        const Register whole = xsimd::to_float(xsimd::to_int(x + 127.0F) - 127);
#else
        const Register whole = xsimd::floor(x);
#endif
        return std::bit_cast<Register>(std::bit_cast<Integers>(of_fraction(x - whole)) +
                                       (xsimd::to_int(whole) << mantissa_bits));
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
            std::uint64_t bits = 0;
            for (std::size_t i = 0; i < lanes.size(); ++i) bits |= std::uint64_t{lanes[i] > 0} << i;
            return bits;
        }
    }

private:
    static constexpr int mantissa_bits = 23;

    // Minimax fits, highest power first, of log2(1 + t) / t on [-1/4, 1/2] and of 2^f on [0, 1].
    static constexpr std::array fine_log_fit{0.120608218F, -0.244517948F, 0.298919034F, -0.361363434F,
                                             0.480569138F, -0.721336561F, 1.44269648F};
    static constexpr std::array rough_log_fit{-0.15322397F, 0.298701231F,  -0.37086013F,
                                              0.480921245F, -0.721073414F, 1.44270373F};
    static constexpr std::array fine_exp_fit{0.00186147119F, 0.00902653992F, 0.0557958738F,
                                             0.240164299F,   0.693151516F,   1.0F};
    static constexpr std::array rough_exp_fit{0.0135457584F, 0.0520488339F, 0.241371866F, 0.693033142F, 1.0F};

    /// A Newton step, which doubles the bits of an estimate. It needs a fused multiply-add.
    HALFWAY_INLINE static Register refined_rsqrt(Register x, Register estimate, float one) {
        const Register error = xsimd::fnma(x * estimate, estimate, Register(one));
        // Halved in its exponent, to spare the multipliers.
        const auto half = std::bit_cast<Register>(std::bit_cast<Integers>(estimate) - (1 << mantissa_bits));
        return xsimd::fma(half, error, estimate);
    }

    template <std::size_t N, std::size_t Count = N>
    HALFWAY_INLINE static Register polynomial(const std::array<float, N>& fit, Register x) {
        if constexpr (Count == 1) {
            return Register(fit[0]);
        } else {
            return xsimd::fma(polynomial<N, Count - 1>(fit, x), x, Register(fit[Count - 1]));
        }
    }
};

}  // namespace halfway::detail
