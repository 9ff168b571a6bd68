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

    /// Within about 1 ulp: a raw estimate would take a third off a highlight of shininess 1000.
    HALFWAY_INLINE static Register rsqrt(Register x) {
#if XSIMD_WITH_AVX512F
        if constexpr (Register::size == 16) {
            // One Newton step doubles the estimate's 14 bits.
            const Register estimate = _mm512_rsqrt14_ps(x);
            const Register error = xsimd::fnma(x * estimate, estimate, Register(1));
            // Halved in its exponent, to spare the multipliers.
            return xsimd::fma(std::bit_cast<Register>(std::bit_cast<Integers>(estimate) - (1 << mantissa_bits)), error,
                              estimate);
        }
#endif
        return Register(1) / xsimd::sqrt(x);
    }

    HALFWAY_INLINE static Register log2(Register x) {
#if XSIMD_WITH_AVX512DQ
        // xsimd 8.1's form for AVX-512BW does not compile with GCC at -O0.
        if constexpr (Register::size == 16) {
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
        const Integers carried = std::bit_cast<Integers>(x) + (1 << (mantissa_bits - 1));
#if XSIMD_WITH_AVX512F
        if constexpr (Register::size == 16) {
            return log(_mm512_getmant_ps(x, _MM_MANT_NORM_p75_1p5, _MM_MANT_SIGN_zero),
                       _mm512_getexp_ps(std::bit_cast<Register>(carried)));
        }
#endif
        const Integers exponent = (carried >> mantissa_bits) - 127;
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
        if constexpr (Register::size == 16) {
            return _mm512_scalef_ps(of_fraction(x - xsimd::floor(x)), x);
        }
#endif
        const Register whole = xsimd::floor(x);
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
            std::array<float, Register::size> lanes;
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
