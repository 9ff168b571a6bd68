// The number that holds one float for each of many points.
#pragma once

#include "../core/scalar.hpp"
#include "../math/defined.hpp"
#include "powers.hpp"
#include "register_math.hpp"
#include "transpose.hpp"

#include <xsimd/xsimd.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace halfway::detail {

template <class Arch>
struct Lanes;

template <class Arch>
struct LaneMask : NoBranching {
    using Number = Lanes<Arch>;
    xsimd::batch_bool<float, Arch> low, high;

    HALFWAY_SMALL friend LaneMask operator&&(const LaneMask& a, const LaneMask& b) {
        return {{}, a.low & b.low, a.high & b.high};
    }
    HALFWAY_SMALL friend LaneMask operator||(const LaneMask& a, const LaneMask& b) {
        return {{}, a.low | b.low, a.high | b.high};
    }
    HALFWAY_SMALL friend LaneMask operator!(const LaneMask& a) { return {{}, ~a.low, ~a.high}; }

    [[nodiscard]] HALFWAY_SMALL bool any() const { return RegisterMath<Arch>::any(low, high); }

    /// Bit i is lane i.
    [[nodiscard]] HALFWAY_SMALL std::uint64_t bits() const {
        return RegisterMath<Arch>::bits_of(low) | RegisterMath<Arch>::bits_of(high) << RegisterMath<Arch>::size;
    }
};

/// Two registers: lighting is one long chain of dependent steps, and a second chain beside it fills the gaps.
template <class Arch>
struct Lanes {
    using Register = xsimd::batch<float, Arch>;
    using Condition = LaneMask<Arch>;
    using Image = ImageView;
    using Math = RegisterMath<Arch>;
    using Powers = detail::Powers<Arch, Lanes>;
    static constexpr std::size_t size = 2 * Register::size;

    Register low, high;

    Lanes() = default;
    template <PlainNumber T>
    HALFWAY_SMALL Lanes(T number) : low(static_cast<float>(number)), high(low) {}
    HALFWAY_SMALL Lanes(Register first, Register second) : low(first), high(second) {}

    // Spelled out, or GCC copies a struct of many lanes with memcpy and keeps it out of registers.
    // NOLINTBEGIN(modernize-use-equals-default)
    HALFWAY_SMALL Lanes(const Lanes& other) : low(other.low.data), high(other.high.data) {}
    HALFWAY_SMALL Lanes& operator=(const Lanes& other) {
        low.data = other.low.data;
        high.data = other.high.data;
        return *this;
    }
    // NOLINTEND(modernize-use-equals-default)

    HALFWAY_SMALL static Lanes load(const float* from) {
        return {Register::load_unaligned(from), Register::load_unaligned(from + Register::size)};
    }
    HALFWAY_SMALL void store(float* to) const {
        low.store_unaligned(to);
        high.store_unaligned(to + Register::size);
    }

    /// i, in lane i.
    HALFWAY_INLINE static Lanes counting() {
        static constexpr auto numbers = [] {
            std::array<float, size> made{};
            for (std::size_t i = 0; i < size; ++i) made[i] = static_cast<float>(i);
            return made;
        }();
        return load(numbers.data());
    }

    /// The middle lane, in all of them.
    [[nodiscard]] HALFWAY_INLINE Lanes middle() const { return high.get(0); }

    using In = const Lanes&;

    HALFWAY_SMALL friend Lanes operator+(In a, In b) { return {Math::add(a.low, b.low), Math::add(a.high, b.high)}; }
    HALFWAY_SMALL friend Lanes operator-(In a, In b) {
        return {Math::subtract(a.low, b.low), Math::subtract(a.high, b.high)};
    }
    HALFWAY_SMALL friend Lanes operator*(In a, In b) {
        return {Math::multiply(a.low, b.low), Math::multiply(a.high, b.high)};
    }
    HALFWAY_SMALL friend Lanes operator/(In a, In b) {
        return {Math::divide(a.low, b.low), Math::divide(a.high, b.high)};
    }
    HALFWAY_SMALL friend Lanes operator-(In a) { return {Math::negate(a.low), Math::negate(a.high)}; }

    HALFWAY_SMALL Lanes& operator+=(In b) { return *this = *this + b; }
    HALFWAY_SMALL Lanes& operator-=(In b) { return *this = *this - b; }
    HALFWAY_SMALL Lanes& operator*=(In b) { return *this = *this * b; }
    HALFWAY_SMALL Lanes& operator/=(In b) { return *this = *this / b; }

    HALFWAY_SMALL friend Condition operator<(In a, In b) { return {{}, a.low < b.low, a.high < b.high}; }
    HALFWAY_SMALL friend Condition operator<=(In a, In b) { return {{}, a.low <= b.low, a.high <= b.high}; }
    HALFWAY_SMALL friend Condition operator>(In a, In b) { return b < a; }
    HALFWAY_SMALL friend Condition operator>=(In a, In b) { return b <= a; }
    HALFWAY_SMALL friend Condition operator==(In a, In b) { return {{}, a.low == b.low, a.high == b.high}; }
    HALFWAY_SMALL friend Condition operator!=(In a, In b) { return {{}, a.low != b.low, a.high != b.high}; }

    HALFWAY_SMALL static Lanes select(const Condition& mask, In a, In b) {
        return {Math::select(mask.low, a.low, b.low), Math::select(mask.high, a.high, b.high)};
    }
    HALFWAY_SMALL static Lanes min(In a, In b) { return {Math::min(a.low, b.low), Math::min(a.high, b.high)}; }
    HALFWAY_SMALL static Lanes max(In a, In b) { return {Math::max(a.low, b.low), Math::max(a.high, b.high)}; }
    HALFWAY_SMALL static Lanes abs(In x) { return {Math::abs(x.low), Math::abs(x.high)}; }
    HALFWAY_SMALL static Lanes floor(In x) { return {Math::floor(x.low), Math::floor(x.high)}; }
    HALFWAY_SMALL static Lanes sqrt(In x) { return {Math::sqrt(x.low), Math::sqrt(x.high)}; }
    HALFWAY_SMALL static Lanes rsqrt(In x) { return {Math::rsqrt(x.low), Math::rsqrt(x.high)}; }
    HALFWAY_INLINE static Lanes exp2(In x) { return Powers::exp2(x); }
    HALFWAY_INLINE static Lanes log2(In x) { return Powers::log2(x); }
    HALFWAY_INLINE static Lanes bits_apart(In a, In b) {
        return {xsimd::to_float(Math::bits(a.low) - Math::bits(b.low)),
                xsimd::to_float(Math::bits(a.high) - Math::bits(b.high))};
    }

    /// Whether every lane of both is positive, and within 2^64 of 1: there the exponent's top two bits differ.
    HALFWAY_INLINE static bool are_moderate(In a, In b) {
        const auto marked = [](Register x) HALFWAY_INLINE_LAMBDA { return Math::bits(x) + (1 << 29); };
        const auto all = marked(a.low) & marked(a.high) & marked(b.low) & marked(b.high);
        return !xsimd::any((all & (1 << 30)) == 0);
    }

    /// math::pow for x <= 1 and y >= 0, within 1e-6, and 0 where it vanishes.
    HALFWAY_INLINE static Lanes unit_pow(In x, In y) {
        const Lanes base = max(x, std::numeric_limits<float>::min());
        const Lanes log = max(Powers::template unit_log2<true>(base) * y, vanishing_log2);
        return select((x > 0 || y == 0) && log > vanishing_log2, Powers::template unit_exp2<true>(log), 0);
    }

    /// The same with no guards: for 0 < x <= 1, and a power that does not vanish.
    HALFWAY_INLINE static Lanes plain_pow(In x, In y) {
        return Powers::template unit_exp2<true>(Powers::template unit_log2<true>(x) * y);
    }

    /// `unit_pow` in two steps, which a loop over lights takes apart, and within 5e-6. It holds x to 1. For x <= 0 it
    /// is 1 at y = 0, and else some number up to 1.
    HALFWAY_INLINE static Lanes begin_power(In x, In y) {
        return min(max(Powers::template unit_log2<false>(x) * y, vanishing_log2), 0);
    }
    HALFWAY_INLINE static Lanes end_power(In begun) { return Powers::template unit_exp2<false>(begun); }

    /// `Count` entries of a table of floats or their vectors, from `index` on, which is rounded down and held so that
    /// all lie within it. Three floats must follow the table.
    template <std::size_t Count, class Entry, std::size_t Size>
    HALFWAY_INLINE static auto entries(const std::array<Entry, Size>& table, In index) {
        using Integers = Math::Integers;
        constexpr std::size_t width = Count * numbers_in<Entry>();
        Planes<width> found;
        const auto fetch = [&](Register x, std::size_t first_lane) HALFWAY_INLINE_LAMBDA {
            // Held again as an integer, which no NaN or fast maths gets past.
            const Integers whole = xsimd::to_int(Math::min(x, Register(Size)));
            const Integers held = xsimd::min(xsimd::max(whole, Integers(0)), Integers(Size - Count));
            const auto offsets = std::bit_cast<std::array<std::uint32_t, Math::size>>(held * Integers(sizeof(Entry)));
            const std::uint32_t* in_memory = afresh(offsets.data());  // a load costs less than a lane's extraction
            const auto* start = reinterpret_cast<const std::byte*>(table.data());
            Transpose<Arch>::template gather<width>([&](std::size_t i)
                                                        HALFWAY_INLINE_LAMBDA { return start + in_memory[i]; },
                                                    &found.floats[first_lane], size);
        };
        fetch(index.low, 0), fetch(index.high, Math::size);
        return found.template whole<std::array<Rebound<Entry, basic_vec3<Lanes>>, Count>>();
    }

    /// Applies a function of values in float to each lane, as a look-up in memory needs.
    template <class Function, class... Args>
    HALFWAY_INLINE static auto by_lane(Function function, const Args&... args) {
        using Result = std::invoke_result_t<Function, Rebound<Args, vec3f>...>;
        Planes<numbers_in<Result>()> results;
        [&](const auto&... given) HALFWAY_INLINE_LAMBDA {
            for (std::size_t i = 0; i < size; ++i)
                results.set_lane(i, function(given.template lane<Rebound<Args, vec3f>>(i)...));
        }(Planes<numbers_in<Args>()>::of(args)...);
        return results.template whole<Rebound<Result, basic_vec3<Lanes>>>();
    }

    /// The same, kept out of the loop that calls it.
    template <class Function>
    HALFWAY_NOINLINE static Lanes by_lane_rarely(Function function, Lanes x) {
        return by_lane(function, x);
    }

    /// For `sum_where`. The other lanes get 0.
    template <std::size_t Count, class Sum, class Formula, class... Args>
    HALFWAY_INLINE static Sum sum_by_lane(const Condition& needed, const Formula& formula, const Args&... args) {
        using W = basic_vec3<Lanes>;
        Planes<numbers_in<Sum>()> sums{};
        [&](const auto&... given) HALFWAY_INLINE_LAMBDA {
            for (std::uint64_t left = needed.bits(); left != 0; left &= left - 1) {
                const auto lane = static_cast<std::size_t>(std::countr_zero(left));
                Rebound<Sum, vec3f> sum{};
                for (std::size_t first = 0; first < Count; first += size) {
                    const auto terms = Planes<numbers_in<Sum>()>::of(
                        formula(convert<W>(given.template lane<Rebound<Args, vec3f>>(lane))...,
                                min(counting() + first, Count - 1)));
                    for (std::size_t i = 0; i < size && first + i < Count; ++i)
                        sum += terms.template lane<decltype(sum)>(i);
                }
                sums.set_lane(lane, sum);
            }
        }(Planes<numbers_in<Args>()>::of(args)...);
        return sums.template whole<Sum>();
    }

    /// A sum of many, in double.
    struct WideSum {
        std::array<double, size> totals{};

        HALFWAY_INLINE void add(In part) {
            const auto plane = Planes<1>::of(part);
            for (std::size_t i = 0; i < size; ++i) totals[i] += static_cast<double>(plane.floats[i]);
        }
        [[nodiscard]] HALFWAY_INLINE Lanes rounded() const {
            std::array<float, size> plane;
            for (std::size_t i = 0; i < size; ++i) plane[i] = static_cast<float>(totals[i]);
            return load(plane.data());
        }
    };

private:
    /// A value of `Count` numbers on lanes, in memory.
    template <std::size_t Count>
    struct Planes {
        std::array<float, Count * size> floats;

        template <class T>
        HALFWAY_INLINE static Planes of(const T& value) {
            Planes planes;
            std::size_t k = 0;
            for_each_number(value, [&](In number) HALFWAY_INLINE_LAMBDA { number.store(&planes.floats[size * k++]); });
            return planes;
        }
        template <class T>
        [[nodiscard]] HALFWAY_INLINE T whole() const {
            std::size_t k = 0;
            return assemble<T>([&]() HALFWAY_INLINE_LAMBDA { return load(&floats[size * k++]); });
        }
        template <class T>
        [[nodiscard]] HALFWAY_INLINE T lane(std::size_t i) const {
            return assemble<T>([&, k = std::size_t{0}]() mutable { return floats[size * k++ + i]; });
        }
        template <class T>
        HALFWAY_INLINE void set_lane(std::size_t i, const T& value) {
            for_each_number(value, [&, k = std::size_t{0}](float number) mutable { floats[size * k++ + i] = number; });
        }
    };
};

}  // namespace halfway::detail
