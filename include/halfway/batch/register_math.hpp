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
            // One Newton step doubles the estimate's 14 bits.
            const Register estimate = _mm512_rsqrt14_ps(x);
            const Register error = xsimd::fnma(x * estimate, estimate, Register(1));
            return xsimd::fma(estimate * 0.5F, error, estimate);
        }
#endif
        return Register(1) / xsimd::sqrt(x);
    }

    /// x^y for 0 < x <= 1 and y >= 0, within 1e-6: a lobe needs only a small absolute error. Never a denormal.
    HALFWAY_INLINE static Register unit_pow(Register x, Register y) {
        // 2^-40 is far inside the tolerance, and leaves room to multiply by a falloff and a colour.
        return rough_exp2(xsimd::max(rough_log2(x) * y, Register(-40)));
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

    // The fits are minimax. Their terms are paired up, as the depth of these two functions bounds a batch's speed.

    /// For x <= 1, within 1e-6 of its value. x = 2^exponent * (1 + t), with t in [-1/4, 1/2).
    HALFWAY_INLINE static Register rough_log2(Register x) {
        const auto fit = [](Register t, Register exponent) {
            const Register t2 = t * t;
            const Register upper =
                xsimd::fma(t2, line(t, 0.120608218F, -0.244517948F), line(t, 0.298919034F, -0.361363434F));
            return xsimd::fma(xsimd::fma(upper, t2, line(t, 0.480569138F, -0.721336561F)), t2,
                              xsimd::fma(t, Register(1.44269648F), exponent));
        };
#if XSIMD_WITH_AVX512F
        if constexpr (Register::size == 16) {
            const Register mantissa = _mm512_getmant_ps(x, _MM_MANT_NORM_p75_1p5, _MM_MANT_SIGN_zero);
            return fit(mantissa - 1.0F, _mm512_getexp_ps(x * (4.0F / 3)));
        }
#endif
        const auto bits = std::bit_cast<Integers>(x);
        const Integers exponent = (bits - std::bit_cast<std::int32_t>(0.75F)) >> mantissa_bits;
        return fit(std::bit_cast<Register>(bits - (exponent << mantissa_bits)) - 1.0F, xsimd::to_float(exponent));
    }

    /// For x in [-126, 0], within 3e-7 of its value. It is exactly 1 at 0, and never more.
    HALFWAY_INLINE static Register rough_exp2(Register x) {
        const auto fit = [](Register f) {
            const Register f2 = f * f;
            return xsimd::fma(
                xsimd::fma(f2, line(f, 0.00186147119F, 0.00902653992F), line(f, 0.0557958738F, 0.240164299F)), f2,
                line(f, 0.693151516F, 1));
        };
#if XSIMD_WITH_AVX512DQ
        if constexpr (Register::size == 16) {
            return _mm512_scalef_ps(fit(_mm512_reduce_ps(x, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC)), x);
        }
#endif
        const Register whole = xsimd::floor(x);
        return std::bit_cast<Register>(std::bit_cast<Integers>(fit(x - whole)) +
                                       (xsimd::to_int(whole) << mantissa_bits));
    }

    HALFWAY_INLINE static Register line(Register x, float slope, float offset) {
        return xsimd::fma(x, Register(slope), Register(offset));
    }
};

}  // namespace halfway::detail
