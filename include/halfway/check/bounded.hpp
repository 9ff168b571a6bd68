// The number that carries its own error through a definition. It knows operations, and nothing of what they mean.
#pragma once

#include "accuracy.hpp"
#include "doubt.hpp"

#include <concepts>
#include <numbers>

namespace halfway::detail {

/// That of a constant or of a light's member, until it meets an input. It is known by its address.
inline constexpr Accuracy assumed_accuracy = accuracy::gpu;

/// The exact value, in a double or in lanes of them, and how far from it a right shader may be.
///
/// The error has two parts. Roundings are many, small and unrelated, so their `noise` adds as squares: summed at
/// their worst, those of one cosine would hide a highlight that is 1% off. What a gate that may turn, or a rough
/// input, can change is `slip`, which does add at its worst.
///
/// Unless it is `Flat`, its long operations are calls. That is slower, but a large material would take Clang many
/// minutes to compile.
template <class R, bool Flat = true>
struct Bounded {
    using Mask = Companions<R>::Condition;
    using Condition = Doubt<Bounded, Mask>;
    using Image = ImageView;
    using In = const Bounded&;
    static constexpr bool bounds_errors = true, is_flat = Flat;

    R value, slip;
    R noise;  ///< the square of a distance, in units of the level's `rounding`
    /// If this is a sum, the square of its largest term. A compiler may regroup it with the next, and round at that
    /// size.
    R terms;
    const Accuracy* level;

    Bounded() = default;
    HALFWAY_INLINE constexpr Bounded(const R& exact, const R& by, const R& squared, const Accuracy* of,
                                     const R& largest = 0)
        : value(exact), slip(by), noise(squared), terms(largest), level(of) {}
    template <PlainNumber T>
    HALFWAY_INLINE constexpr Bounded(T number)
        : Bounded(static_cast<double>(number), 0, Bounded<double>::rounding_of(static_cast<double>(number)),
                  &assumed_accuracy) {}

    // Spelled out, as those of Lanes are.
    // NOLINTBEGIN(modernize-use-equals-default)
    HALFWAY_INLINE constexpr Bounded(In other)
        : Bounded(other.value, other.slip, other.noise, other.level, other.terms) {}
    HALFWAY_INLINE constexpr Bounded& operator=(In other) {
        value = other.value, slip = other.slip, noise = other.noise, terms = other.terms, level = other.level;
        return *this;
    }
    // NOLINTEND(modernize-use-equals-default)

    /// A GPU takes a denormal as 0.
    HALFWAY_INLINE static constexpr Bounded input(const R& given, const R& squared, const Accuracy& at) {
        return {given, pick(P::abs(given) < 0x1p-126, P::abs(given), 0), squared, &at};
    }

    /// The whole error.
    [[nodiscard]] HALFWAY_INLINE constexpr R reach() const { return reach(*level); }
    [[nodiscard]] HALFWAY_INLINE constexpr R reach(const Accuracy& at) const {
        return slip + P::sqrt(noise) * at.rounding;
    }

    /// What a float holds is not rounded, so flags and indices stay exact. The rest may also underflow.
    HALFWAY_INLINE static constexpr R rounding_of(const R& x) { return pick(P::fits_in(x, 24), 0, x * x + 1e-62); }

    HALFWAY_INLINE friend constexpr Bounded operator-(In a) { return {-a.value, a.slip, a.noise, a.level, a.terms}; }
    HALFWAY_INLINE friend constexpr Bounded operator+(In a, In b) { return call<sum_of>(a, b); }
    HALFWAY_INLINE friend constexpr Bounded operator-(In a, In b) { return a + -b; }
    HALFWAY_INLINE friend constexpr Bounded operator*(In a, In b) { return call<product_of>(a, b); }
    HALFWAY_INLINE friend constexpr Bounded operator/(In a, In b) { return a * call<inverse_of>(b); }

    HALFWAY_INLINE constexpr Bounded& operator+=(In b) { return *this = *this + b; }
    HALFWAY_INLINE constexpr Bounded& operator-=(In b) { return *this = *this - b; }
    HALFWAY_INLINE constexpr Bounded& operator*=(In b) { return *this = *this * b; }
    HALFWAY_INLINE constexpr Bounded& operator/=(In b) { return *this = *this / b; }

    HALFWAY_INLINE friend constexpr Condition operator<(In a, In b) { return {{}, a.value < b.value, may_meet(a, b)}; }
    HALFWAY_INLINE friend constexpr Condition operator<=(In a, In b) { return !(b < a); }
    HALFWAY_INLINE friend constexpr Condition operator>(In a, In b) { return b < a; }
    HALFWAY_INLINE friend constexpr Condition operator>=(In a, In b) { return !(a < b); }
    HALFWAY_INLINE friend constexpr Condition operator==(In a, In b) {
        return {{}, a.value == b.value, may_meet(a, b)};
    }
    HALFWAY_INLINE friend constexpr Condition operator!=(In a, In b) { return !(a == b); }

    HALFWAY_INLINE static constexpr Bounded select(const Condition& condition, In a, In b) {
        return call<choice>(condition, a, b);
    }

    HALFWAY_INLINE static constexpr Bounded min(In a, In b) { return call<extreme>(a.value < b.value, a, b); }
    HALFWAY_INLINE static constexpr Bounded max(In a, In b) { return call<extreme>(a.value > b.value, a, b); }

    /// However far x may be out, the result stays between the ends.
    HALFWAY_INLINE static constexpr Bounded clamp(In x, In low, In high) {
        const Bounded result = min(max(x, low), high);
        if (!anywhere(result.slip > 0)) return result;
        const R room = P::max(P::abs(result.value - low.value) + low.reach(*result.level),
                              P::abs(high.value - result.value) + high.reach(*result.level));
        return result.slipping(result.slip > room, room);
    }

    HALFWAY_INLINE static constexpr Bounded abs(In x) { return {P::abs(x.value), x.slip, x.noise, x.level}; }

    HALFWAY_INLINE static constexpr Bounded floor(In x) {
        const R whole = P::floor(x.value), by = x.reach();
        return {whole, P::max(P::floor(x.value + by) - whole, whole - P::floor(x.value - by)), 0, x.level};
    }

    HALFWAY_INLINE static constexpr Bounded sqrt(In x) { return call<sqrt_of>(x); }

    HALFWAY_INLINE static constexpr Bounded rsqrt(In x) {
        const R result = 1 / P::sqrt(P::max(x.value, tiny));
        return x.mapped(result, result / (2 * P::max(x.value - x.reach(), tiny)));
    }

    HALFWAY_INLINE static constexpr Bounded exp2(In x) { return call<exp2_of>(x); }

    /// Near 1 a GPU's logarithm has an absolute error.
    HALFWAY_INLINE static constexpr Bounded log2(In x) {
        Bounded result = x.mapped(P::log2(P::max(x.value, tiny)), (1 / ln2) / P::max(x.value - x.reach(), tiny));
        result.noise = result.noise + function_noise;
        return result;
    }

    /// x^y, for x > 0. The logarithm may be off by the share `fit`.
    HALFWAY_INLINE static constexpr Bounded pow(In x, In y, double fit = 0) {
        Bounded log = y * log2(x);
        log.slip = log.slip + P::abs(log.value) * fit;
        const Bounded result = exp2(log);
        // Next to 0 the logarithm has no bound, but a rising power has.
        const R by = x.reach();
        const Mask may_vanish = x.value < 2 * by && y.value >= 0;
        if (!anywhere(may_vanish)) [[likely]]
            return result;
        const Bounded most = exp2(y * log2({3 * by, 0, 0, x.level}));
        return result.slipping(may_vanish, most.value + most.reach());
    }

    /// For x <= 1, as `math::unit_pow`.
    HALFWAY_INLINE static constexpr Bounded unit_pow(In x, In y) {
        const double shortcut = level_of(x, y)->shortcut;
        const auto power = [&]() HALFWAY_INLINE_LAMBDA {
            Bounded raised = pow(x, y, shortcut);
            if (shortcut > 0) raised.slip = raised.slip + vanishing;
            return raised;
        };
        const Bounded result = math::when(x > 0, power, power_of_zero(y));
        if (!anywhere(result.slip > 1 || result.noise > 1e12)) return result;
        return result.slipping(result.reach() > 1, 1);
    }

    /// x, as a step leaves it that rounds at a size of 1 or more.
    [[nodiscard]] HALFWAY_INLINE constexpr Bounded roughly() const {
        return {value, slip, noise + (value * value + 1) * function_noise, level};
    }

    /// x, with its slip counted as noise. That suits a slip that only rounding made, as in a look-up in a table.
    [[nodiscard]] HALFWAY_INLINE constexpr Bounded as_noise() const {
        const R steps = reach() * (1 / level->rounding);
        return held(value, 0, steps * steps, level);
    }

private:
    using P = Primitives<R>;

    static constexpr double ln2 = std::numbers::ln2;
    /// An error stops at 1 / tiny, which stands for any, so that 0 times it is 0 and the products of two stay finite.
    static constexpr double tiny = 1e-75;
    /// A root, a reciprocal or a power errs twice as far as a sum does.
    static constexpr double function_noise = 4;
    static constexpr double vanishing = 2 / static_cast<double>(1ULL << -vanishing_log2);

    template <auto Operation, class... Args>
    HALFWAY_INLINE static constexpr Bounded call(const Args&... args) {
        if constexpr (Flat) {
            return Operation(args...);
        } else {
            return out_of_line<Operation>(args...);
        }
    }
    template <auto Operation, class... Args>
    HALFWAY_NOINLINE HALFWAY_FLATTEN static constexpr Bounded out_of_line(const Args&... args) {
        return Operation(args...);
    }

    HALFWAY_INLINE static constexpr Bounded sum_of(In a, In b) {
        const R sum = a.value + b.value, earlier = P::max(a.terms, b.terms);
        // An index has few digits, and is exact in any order.
        const R regrouped = pick(P::fits_in(a.value, 13) && P::fits_in(b.value, 13), 0, earlier);
        const R carried = a.noise + b.noise;  // twice that if the two are one number, and so err together
        return {sum, a.slip + b.slip,
                P::max(carried + pick(a.value == b.value, carried, 0) + rounding_of(sum), regrouped), level_of(a, b),
                P::max(P::max(a.value * a.value, b.value * b.value), earlier)};
    }

    HALFWAY_INLINE static constexpr Bounded product_of(In a, In b) {
        const Accuracy* const at = level_of(a, b);
        const R product = a.value * b.value, most_a = P::abs(a.value) + a.slip, most_b = P::abs(b.value) + b.slip;
        const R squared =
            (most_a * most_a + a.noise * (at->rounding * at->rounding)) * b.noise + most_b * most_b * a.noise;
        // The two factors of a square err together.
        return held(product, most_a * b.slip + P::abs(b.value) * a.slip,
                    squared + pick(a.value == b.value, squared, 0) + rounding_of(product), at);
    }

    HALFWAY_INLINE static constexpr Bounded inverse_of(In x) {
        const R size = P::max(P::abs(x.value), tiny), inverse = 1 / size;
        return x.mapped(pick(x.value < 0, -inverse, inverse), inverse / P::max(size - x.reach(), tiny));
    }

    HALFWAY_INLINE static constexpr Bounded exp2_of(In x) {
        const auto power = [](const R& of) HALFWAY_INLINE_LAMBDA { return P::exp2(P::max(P::min(of, 240), -240)); };
        const R result = power(x.value), by = x.reach();
        if (!anywhere(by > 0.25)) return x.mapped(result, result * (1 + by) * ln2);
        return x.mapped(result, power(x.value + by) / P::max(by, 1 / ln2));
    }

    HALFWAY_INLINE static constexpr Bounded sqrt_of(In x) {
        const R square = P::max(x.value, 0), root = P::sqrt(square), by = x.reach();
        const Bounded result = x.mapped(root, root / P::max(2 * square - by, tiny));
        return anywhere(by > square) ? result.slipping(by > square, P::sqrt(by)) : result;
    }

    HALFWAY_INLINE static constexpr const Accuracy* level_of(In a, In b) {
        return a.level == &assumed_accuracy ? b.level : a.level;
    }

    HALFWAY_INLINE static constexpr R pick(const Mask& first, const R& a, const std::type_identity_t<R>& b) {
        return P::select(first, a, b);
    }
    template <std::same_as<Bounded> B>
    HALFWAY_INLINE static constexpr Bounded pick(const Mask& first, const B& a, const B& b) {
        return {pick(first, a.value, b.value), pick(first, a.slip, b.slip), pick(first, a.noise, b.noise),
                level_of(a, b)};
    }

    HALFWAY_INLINE static constexpr Bounded held(const R& exact, const R& by, const R& squared, const Accuracy* at) {
        return {exact, P::min(by, 1 / tiny), P::min(squared, 1 / tiny / tiny), at};
    }

    /// The result of a function of this, which within its error is nowhere steeper than `slope`.
    [[nodiscard]] HALFWAY_INLINE constexpr Bounded mapped(const R& result, const R& slope) const {
        const R squared = P::min(noise * slope, 1 / tiny / tiny) * slope;
        return held(result, slip * slope, squared + result * result * function_noise, level);
    }

    /// The same value, whose whole error is `by` in some lanes.
    [[nodiscard]] HALFWAY_INLINE constexpr Bounded slipping(const Mask& where, const R& by) const {
        return {value, pick(where, by, slip), pick(where, 0, noise), level};
    }

    /// In some lanes `other` may take this one's place: with its whole distance for a `sign` of 1, and for -1 only as
    /// far as it can pass this one.
    [[nodiscard]] HALFWAY_NOINLINE constexpr Bounded or_else(Mask where, Bounded other, double sign) const {
        return slipping(where, P::max(reach(), other.reach() + P::abs(value - other.value) * sign));
    }

    HALFWAY_INLINE static constexpr Mask may_meet(In a, In b) {
        const double rounding = level_of(a, b)->rounding;
        const R by = a.slip + b.slip, squared = (a.noise + b.noise) * (rounding * rounding);
        const R gap = P::max(P::abs(a.value - b.value) - by, 0);
        return gap * gap <= squared && by + squared > 0;
    }

    HALFWAY_INLINE static constexpr Bounded choice(const Condition& condition, In a, In b) {
        const Bounded chosen = pick(condition.holds, a, b);
        if (!anywhere(condition.unsure)) [[likely]]
            return chosen;
        return chosen.or_else(condition.unsure, pick(condition.holds, b, a), 1);
    }

    HALFWAY_INLINE static constexpr Bounded extreme(const Mask& is_a, In a, In b) {
        const Bounded chosen = pick(is_a, a, b);
        const Mask close = may_meet(a, b);
        if (!anywhere(close)) [[likely]]
            return chosen;
        return chosen.or_else(close, pick(is_a, b, a), -1);
    }
};

/// An input of a definition, which is exact unless a float cannot hold it.
template <class R, bool Flat = true, class T>
HALFWAY_INLINE constexpr auto as_input(const T& given, const Accuracy& level) {
    if constexpr (AnyImage<T>) {
        return given.weighed_in_steps(level.filter);
    } else {
        const auto input = convert<basic_vec3<Bounded<R, Flat>>>(convert<vec3d>(given));
        return zip_numbers(input, input, [&]<class N>(N number, const N&) HALFWAY_INLINE_LAMBDA {
            if constexpr (!Condition<N>) number = N::input(number.value, number.noise, level);
            return number;
        });
    }
}

}  // namespace halfway::detail
