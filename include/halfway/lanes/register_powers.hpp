// Logarithms and powers of two on one SIMD register. xsimd's own rest on infinities and on an order of additions that
// fast maths takes away. These split a number by its bits, which no flag changes, and fit what is left.
#pragma once

#include "register_math.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace halfway::detail {

template <class Arch>
struct RegisterPowers {
    using Math = RegisterMath<Arch>;
    using Register = typename Math::Register;
    using Integers = typename Math::Integers;

    /// For x >= 2^-126, within 3 ulps.
    HALFWAY_INLINE static Register log2(Register x) {
        return Math::select(x <= Register(std::numeric_limits<float>::max()), log2_by(exact_log_fit, x), x);
    }

    /// Within 2 ulps. It is 0 below -126, and infinite from 128.
    HALFWAY_INLINE static Register exp2(Register x) {
        const Register held = Math::min(Register(128), Math::max(Register(-127), x));  // in this order a NaN stays one
        const Register whole = xsimd::floor(held);
        return polynomial(exact_exp_fit, held - whole) * Math::floats((xsimd::to_int(whole) + 127) << mantissa_bits);
    }

    /// log2(a / b) within 0.09. A b under 2^-126 counts as about that.
    HALFWAY_INLINE static Register rough_octaves(Register a, Register b) {
        const Integers apart = Math::bits(Math::max(a, Register(0))) - Math::bits(Math::max(b, Register(0)));
        return xsimd::to_float(apart) * Register(1.0F / (1 << mantissa_bits));
    }

    /// For 0 < x <= 1, within 1e-6 (Fine) or 5.6e-6 of its value. Any other x gives a finite number.
    template <bool Fine>
    HALFWAY_INLINE static Register unit_log2(Register x) {
#if XSIMD_WITH_AVX512F
        if constexpr (Math::size == 16) {
            x = Math::max(x, Register(std::numeric_limits<float>::min()));  // these give no number for 0
            const Register t = Register(_mm512_getmant_ps(x, _MM_MANT_NORM_p75_1p5, _MM_MANT_SIGN_zero)) - 1.0F;
            const Register exponent = _mm512_getexp_ps(Math::floats(Math::bits(x) + (1 << (mantissa_bits - 1))));
            return xsimd::fma(Fine ? polynomial(fine_log_fit, t) : polynomial(rough_log_fit, t), t, exponent);
        }
#endif
        return Fine ? log2_by(fine_log_fit, x) : log2_by(rough_log_fit, x);
    }

    /// For -126 <= x <= 0, within 3e-7 (Fine) or 3.5e-6 of its value. It is exactly 1 at 0, and never more.
    template <bool Fine>
    HALFWAY_INLINE static Register unit_exp2(Register x) {
        const auto of_fraction = [](Register f) {
            return Fine ? polynomial(fine_exp_fit, f) : polynomial(rough_exp_fit, f);
        };
#if XSIMD_WITH_AVX512DQ
        if constexpr (Math::size == 16) {
            return _mm512_scalef_ps(of_fraction(x - xsimd::floor(x)), x);
        }
#endif
#if XSIMD_WITH_SSE2 && !XSIMD_WITH_SSE4_1
        // No instruction rounds down. The sum may round up to a whole number, but the fit holds just below 0 too.
        const Register whole = xsimd::to_float(xsimd::to_int(x + 127.0F) - 127);
#else
        const Register whole = xsimd::floor(x);
#endif
        return Math::floats(Math::bits(of_fraction(x - whole)) + (xsimd::to_int(whole) << mantissa_bits));
    }

private:
    // Fits, highest power first, of log2(1 + t) / t on [-1/4, 1/2] and of 2^f on [0, 1]. The exact ones pass through
    // Chebyshev nodes, and the others are minimax.
    static constexpr std::array exact_log_fit{0.0763922376F, -0.172500522F, 0.216013245F,  -0.242887751F, 0.28823652F,
                                              -0.360571568F, 0.480900792F,  -0.721348511F, 1.44269504F};
    static constexpr std::array fine_log_fit{0.120608218F, -0.244517948F, 0.298919034F, -0.361363434F,
                                             0.480569138F, -0.721336561F, 1.44269648F};
    static constexpr std::array rough_log_fit{-0.15322397F, 0.298701231F,  -0.37086013F,
                                              0.480921245F, -0.721073414F, 1.44270373F};
    static constexpr std::array exact_exp_fit{
        0.00020817915F, 0.00126921661F, 0.00965219506F, 0.0554960236F, 0.240227204F, 0.693147171F, 1.0F};
    static constexpr std::array fine_exp_fit{0.00186147119F, 0.00902653992F, 0.0557958738F,
                                             0.240164299F,   0.693151516F,   1.0F};
    static constexpr std::array rough_exp_fit{0.0135457584F, 0.0520488339F, 0.241371866F, 0.693033142F, 1.0F};

    /// x = 2^exponent (1 + t) with t in [-1/4, 1/2), so that nothing cancels just below 1.
    template <std::size_t N>
    HALFWAY_INLINE static Register log2_by(const std::array<float, N>& fit, Register x) {
        const Integers exponent = (Math::bits(x) - std::bit_cast<std::int32_t>(0.75F)) >> mantissa_bits;
        const Register t = Math::floats(Math::bits(x) - (exponent << mantissa_bits)) - 1.0F;
        return xsimd::fma(polynomial(fit, t), t, xsimd::to_float(exponent));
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
