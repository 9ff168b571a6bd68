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
#define HALFWAY_FUSABLE(a, op, b) _Pragma("clang fp contract(fast)") return a.data op b.data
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
            // One Newton step doubles the estimate's 14 bits. The masked form spares GCC 12 a false warning.
            const Register estimate = _mm512_maskz_rsqrt14_ps(all, x);
            const Register error = xsimd::fnma(x * estimate, estimate, Register(1));
            return xsimd::fma(estimate * 0.5F, error, estimate);
        }
#endif
        return Register(1) / xsimd::sqrt(x);
    }

    /// x^y for 0 < x <= 1 and y >= 0, within 5e-6: a lobe needs only a small absolute error. Never a denormal.
    HALFWAY_INLINE static Register unit_pow(Register x, Register y) {
        // Minimax fits: log2(1 + t) / t on [-1/4, 1/2], and 2^f on [-1/2, 1/2] with 2^0 = 1.
        constexpr std::array log_fit{-0.15322397F, 0.298701231F, -0.37086013F, 0.480921245F, -0.721073414F, 1.44270373F};
        constexpr std::array exp_fit{0.00958287534F, 0.0559064827F, 0.240240986F, 0.693124187F, 1.0F};
        constexpr int mantissa_bits = 23;

        // x = 2^exponent * (1 + t), by integer steps, which leave the multipliers free.
        const auto bits = std::bit_cast<Integers>(x);
        const Integers exponent = (bits - std::bit_cast<std::int32_t>(0.75F)) >> mantissa_bits;
        const Register t = std::bit_cast<Register>(bits - (exponent << mantissa_bits)) - 1.0F;
        const Register log = xsimd::fma(polynomial(log_fit, t), t, xsimd::to_float(exponent));
        // 2^-40 is far inside the tolerance, and leaves room to multiply by a falloff and a colour.
        const Register power = xsimd::max(log * y, Register(-40));
#if XSIMD_WITH_AVX512DQ
        if constexpr (Register::size == 16) {
            const Register fraction = _mm512_maskz_reduce_ps(all, power, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
            return _mm512_maskz_scalef_ps(all, polynomial(exp_fit, fraction), power + 0.5F - fraction);
        }
#endif
        const Integers whole = xsimd::to_int(power - 0.5F);
        const Register fraction = power - xsimd::to_float(whole);
        return std::bit_cast<Register>(std::bit_cast<Integers>(polynomial(exp_fit, fraction)) + (whole << mantissa_bits));
    }

    /// Bit i is lane i.
    HALFWAY_INLINE static std::uint64_t bits_of(xsimd::batch_bool<float, Arch> mask) {
        if constexpr (requires { mask.mask(); }) {
            return mask.mask();
        } else if constexpr (std::integral<decltype(mask.data)>) {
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
    static constexpr std::uint16_t all = 0xffff;

    template <std::size_t N, std::size_t Count = N>
    HALFWAY_INLINE static Register polynomial(const std::array<float, N>& highest_first, Register x) {
        if constexpr (Count == 1) {
            return Register(highest_first[0]);
        } else {
            return xsimd::fma(polynomial<N, Count - 1>(highest_first, x), x, Register(highest_first[Count - 1]));
        }
    }
};

}  // namespace halfway::detail
