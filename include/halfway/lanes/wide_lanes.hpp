// One double for each of several points: what a `Bounded` is made of when a frame is checked.
#pragma once

#include "../math/elementary.hpp"

#include <xsimd/xsimd.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

namespace halfway::detail {

template <class Arch>
struct WideLanes;

template <class Arch>
struct WideMask : NoBranching {
    using Number = WideLanes<Arch>;
    xsimd::batch_bool<double, Arch> set;

    HALFWAY_SMALL friend WideMask operator&&(const WideMask& a, const WideMask& b) { return {{}, a.set & b.set}; }
    HALFWAY_SMALL friend WideMask operator||(const WideMask& a, const WideMask& b) { return {{}, a.set | b.set}; }
    HALFWAY_SMALL friend WideMask operator!(const WideMask& a) { return {{}, ~a.set}; }

    [[nodiscard]] HALFWAY_SMALL bool any() const { return xsimd::any(set); }
};

template <class Arch>
struct WideLanes {
    using Register = xsimd::batch<double, Arch>;
    using Condition = WideMask<Arch>;
    using Image = ImageView;
    using In = const WideLanes&;
    static constexpr std::size_t size = Register::size;

    Register all;

    WideLanes() = default;
    template <PlainNumber T>
    HALFWAY_SMALL WideLanes(T number) : all(static_cast<double>(number)) {}
    HALFWAY_SMALL WideLanes(Register numbers) : all(numbers) {}

    HALFWAY_SMALL static WideLanes load(const double* from) { return Register::load_unaligned(from); }
    HALFWAY_SMALL void store(double* to) const { all.store_unaligned(to); }

    HALFWAY_SMALL friend WideLanes operator+(In a, In b) { return a.all + b.all; }
    HALFWAY_SMALL friend WideLanes operator-(In a, In b) { return a.all - b.all; }
    HALFWAY_SMALL friend WideLanes operator*(In a, In b) { return a.all * b.all; }
    HALFWAY_SMALL friend WideLanes operator/(In a, In b) { return a.all / b.all; }
    HALFWAY_SMALL friend WideLanes operator-(In a) { return of_bits(a.bits() ^ Bits(sign_bit)); }

    HALFWAY_SMALL friend Condition operator<(In a, In b) { return {{}, a.all < b.all}; }
    HALFWAY_SMALL friend Condition operator<=(In a, In b) { return {{}, a.all <= b.all}; }
    HALFWAY_SMALL friend Condition operator>(In a, In b) { return b < a; }
    HALFWAY_SMALL friend Condition operator>=(In a, In b) { return b <= a; }
    HALFWAY_SMALL friend Condition operator==(In a, In b) { return {{}, a.all == b.all}; }

    HALFWAY_SMALL static WideLanes select(const Condition& mask, In a, In b) {
        return xsimd::select(mask.set, a.all, b.all);
    }
    HALFWAY_SMALL static WideLanes min(In a, In b) { return xsimd::min(a.all, b.all); }
    HALFWAY_SMALL static WideLanes max(In a, In b) { return xsimd::max(a.all, b.all); }
    HALFWAY_SMALL static WideLanes abs(In x) { return of_bits(x.bits() & Bits(~sign_bit)); }
    HALFWAY_SMALL static WideLanes floor(In x) {
#if XSIMD_WITH_SSE2 && !XSIMD_WITH_SSE4_1
        // xsimd goes through an integer here, by an order of additions that fast maths takes away.
        const std::array whole{std::floor(x.all.get(0)), std::floor(x.all.get(1))};
        return load(whole.data());
#else
        return xsimd::floor(x.all);
#endif
    }
    HALFWAY_SMALL static WideLanes sqrt(In x) { return xsimd::sqrt(x.all); }

    /// The digits past those are laid under an exponent, so that they are compared as a number that is no denormal.
    HALFWAY_INLINE static Condition fits_in(In x, int count) {
        return of_bits((x.bits() & Bits(UINT64_MAX >> (11 + count))) | WideLanes(1).bits()) == 1;
    }

    /// From -1000 to 1000, within 1e-11 of its value, by Taylor's series about the middle of an octave.
    HALFWAY_INLINE static WideLanes exp2(In x) {
        const WideLanes whole = floor(x), t = (x - whole - 0.5) * std::numbers::ln2, t2 = t * t;
        const WideLanes even = 1 + t2 * (1.0 / 2 + t2 * (1.0 / 24 + t2 * (1.0 / 720 + t2 * (1.0 / 40320))));
        const WideLanes odd = 1 + t2 * (1.0 / 6 + t2 * (1.0 / 120 + t2 * (1.0 / 5040 + t2 * (1.0 / 362880))));
        return (even + t * odd) * std::numbers::sqrt2 * of_bits((whole + (integers + bias)).bits() << digits);
    }

    /// For a normal number, within 1e-10 of its value, by the series of 2 atanh.
    HALFWAY_INLINE static WideLanes log2(In x) {
        const Bits one = WideLanes(1).bits();
        const Bits biased = (x.bits() + (one - WideLanes(1 / std::numbers::sqrt2).bits())) >> digits;
        const WideLanes mantissa = of_bits(x.bits() + one - (biased << digits));
        // The `max` stops fast maths from adding the fraction first.
        const WideLanes exponent = max(of_bits(biased | WideLanes(integers).bits()) - (integers + bias), -bias);
        const WideLanes s = (mantissa - 1) / (mantissa + 1), s2 = s * s;
        const WideLanes series =
            1 + s2 * (1.0 / 3 + s2 * (1.0 / 5 + s2 * (1.0 / 7 + s2 * (1.0 / 9 + s2 * (1.0 / 11)))));
        return exponent + s * series * (2 * std::numbers::log2e);
    }

private:
    using Bits = xsimd::batch<std::uint64_t, Arch>;
    static constexpr std::uint64_t sign_bit = 1ULL << 63U;
    static constexpr int digits = 52, bias = 1023;
    static constexpr double integers = 0x1p52;  ///< from here on, a double's last digit counts ones

    [[nodiscard]] HALFWAY_INLINE Bits bits() const { return std::bit_cast<Bits>(all); }
    HALFWAY_INLINE static WideLanes of_bits(Bits x) { return std::bit_cast<Register>(x); }
};

}  // namespace halfway::detail
