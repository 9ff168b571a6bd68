// Logarithms and powers of two on lanes. xsimd's own rest on infinities and on an order of additions that
// fast maths takes away. These split a number by its bits, which no flag changes, and fit what is left.
#pragma once

#include "register_math.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace halfway::detail {

/// L is Lanes. Each step is taken on both its registers before the next, which keeps both chains moving.
template <class Arch, class L>
struct Powers {
    using Math = RegisterMath<Arch>;
    using Register = Math::Register;
    using Integers = Math::Integers;

    /// For x >= 2^-126, within 3 ulps.
    HALFWAY_INLINE static L log2(const L& x) {
        const L log = log2_by(exact_log_fit, split_by_bits(x.low), split_by_bits(x.high));
        return L::select(x <= std::numeric_limits<float>::max(), log, x);
    }

    /// Within 2 ulps. It is 0 below -126, and infinite from 128.
    HALFWAY_INLINE static L exp2(const L& x) {
#if XSIMD_WITH_AVX512DQ
        if constexpr (Math::size == 16) return L::select(x < -126, 0, exp2_by(exact_exp_fit, x));
#endif
        const L held = L::min(128, L::max(-127, x));  // in this order a NaN stays one
        const L whole = L::floor(held);
        return polynomial(exact_exp_fit, held - whole) * L{power_of_two(whole.low), power_of_two(whole.high)};
    }

    /// For 0 < x <= 1, within 1e-6 (Fine) or 5.6e-6 of its value. Any other x gives a finite number.
    template <bool Fine>
    HALFWAY_INLINE static L unit_log2(const L& x) {
        const Split low = split(x.low), high = split(x.high);
        return Fine ? log2_by(fine_log_fit, low, high) : log2_by(rough_log_fit, low, high);
    }

    /// For -126 <= x <= 0, within 3e-7 (Fine) or 3.5e-6 of its value. It is exactly 1 at 0, and never more.
    template <bool Fine>
    HALFWAY_INLINE static L unit_exp2(const L& x) {
        return Fine ? exp2_by(fine_exp_fit, x) : exp2_by(rough_exp_fit, x);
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

    /// x = 2^exponent mantissa, with the mantissa in [3/4, 3/2), so that nothing cancels just below 1.
    struct Split {
        Register mantissa, exponent;
    };

    HALFWAY_INLINE static Split split(Register x) {
#if XSIMD_WITH_AVX512F
        if constexpr (Math::size == 16) {
            x = Math::max(x, Register(std::numeric_limits<float>::min()));  // these give no number for 0
            const Register mantissa = _mm512_getmant_ps(x, _MM_MANT_NORM_p75_1p5, _MM_MANT_SIGN_zero);
            return {mantissa, _mm512_getexp_ps(Math::floats(Math::bits(x) + (1 << (mantissa_bits - 1))))};
        }
#endif
        return split_by_bits(x);
    }

    HALFWAY_INLINE static Split split_by_bits(Register x) {
        const Integers least(std::bit_cast<std::int32_t>(0.75F)), above = Math::bits(x) - least;
        return {Math::floats((above & Integers((1 << mantissa_bits) - 1)) + least),
                xsimd::to_float(above >> mantissa_bits)};
    }

    template <std::size_t N>
    HALFWAY_INLINE static L log2_by(const std::array<float, N>& fit, const Split& low, const Split& high) {
        const L t = L{low.mantissa, high.mantissa} - 1;
        return fma(polynomial(fit, t), t, {low.exponent, high.exponent});
    }

    /// For a result that is a normal number or, with AVX-512, any larger one.
    template <std::size_t N>
    HALFWAY_INLINE static L exp2_by(const std::array<float, N>& fit, const L& x) {
#if XSIMD_WITH_AVX512DQ
        if constexpr (Math::size == 16) {
            constexpr int down = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC;
            const L power = polynomial(fit, {_mm512_reduce_ps(x.low, down), _mm512_reduce_ps(x.high, down)});
            return {_mm512_scalef_ps(power.low, x.low), _mm512_scalef_ps(power.high, x.high)};
        }
#endif
        const L whole{rounded_down(x.low), rounded_down(x.high)};
        const L power = polynomial(fit, x - whole);
        return {scaled(power.low, whole.low), scaled(power.high, whole.high)};
    }

    HALFWAY_INLINE static Register rounded_down(Register x) {
#if XSIMD_WITH_SSE2 && !XSIMD_WITH_SSE4_1
        // No instruction rounds down. The sum may round up to a whole number, but the fit holds just below 0 too.
        return xsimd::to_float(xsimd::to_int(x + 127.0F) - 127);
#else
        return xsimd::floor(x);
#endif
    }

    /// x 2^whole, where that is a normal number.
    HALFWAY_INLINE static Register scaled(Register x, Register whole) {
        return Math::floats(Math::bits(x) + (xsimd::to_int(whole) << mantissa_bits));
    }

    HALFWAY_INLINE static Register power_of_two(Register whole) {
        return Math::floats((xsimd::to_int(whole) + 127) << mantissa_bits);
    }

    HALFWAY_INLINE static L fma(const L& a, const L& b, const L& c) {
        return {xsimd::fma(a.low, b.low, c.low), xsimd::fma(a.high, b.high, c.high)};
    }

    template <std::size_t N, std::size_t Count = N>
    HALFWAY_INLINE static L polynomial(const std::array<float, N>& fit, const L& x) {
        if constexpr (Count == 1) {
            return fit[0];
        } else {
            return fma(polynomial<N, Count - 1>(fit, x), x, fit[Count - 1]);
        }
    }
};

}  // namespace halfway::detail
