// Trigonometry. A GPU's own is rough, and xsimd's fails under fast maths, so on lanes and in shaders it is polynomials.
#pragma once

#include "../core/term.hpp"
#include "elementary.hpp"

namespace halfway::detail {

/// Within 2e-7 + 5e-11 |x| up to |x| = 1e5, and beyond that within the rounding of x.
inline constexpr auto sinusoid = term<"sinusoid", "x", "quarter_turns">(
    "sin(x + quarter_turns pi / 2), to a float's precision on every driver.", []<Scalar S>(S x, S quarter_turns) {
        // A whole multiple of this part of pi / 2 is exact. The inner clamp stops fast maths from joining the parts.
        constexpr double short_part = 201.0 / 128;
        const S nearest = math::named<"nearest">(math::floor(x * S(2 / math::pi) + S(0.5)));
        const S rest = math::named<"rest">(math::clamp(x - nearest * S(short_part), -10000, 10000));
        const S r = math::named<"r">(math::clamp(rest - nearest * S(math::pi / 2 - short_part), -1, 1));

        // Taylor's series, which are within 3e-8 up to pi / 4.
        const S r2 = math::named<"r2">(r * r);
        const auto series = [&](double a, double b, double c, double d) {
            return 1 - r2 * (S(1 / a) - r2 * (S(1 / b) - r2 * (S(1 / c) - r2 * S(1 / d))));
        };
        const S sine = math::named<"sine">(r * series(6, 120, 5040, 362880));
        const S cosine = math::named<"cosine">(series(2, 24, 720, 40320));

        const S turns = math::named<"turns">((nearest + quarter_turns) * S(0.25));
        const S quadrant = math::named<"quadrant">(4 * (turns - math::floor(turns)));
        const S size = math::named<"size">(math::select(quadrant == 1 || quadrant == 3, cosine, sine));
        return math::select(quadrant < 2, size, -size);
    });

/// The sine, or with one quarter turn the cosine.
template <int QuarterTurns>
struct ExactSine {
    template <class T>
    constexpr T operator()(T angle) const {
        return QuarterTurns == 0 ? Real<T>::sin(angle) : Real<T>::cos(angle);
    }
};

template <int QuarterTurns>
struct SineOf {
    template <Scalar S>
    constexpr S operator()(const S& x) const {
        constexpr ExactSine<QuarterTurns> exact;
        if constexpr (std::floating_point<S>) {
            return exact(x);
        } else if constexpr (Bounding<S>) {
            return bounded_sinusoid(exact, x);
        } else {
            if constexpr (!Symbolic<S>) {
                if ((!(math::abs(x) <= 4096)).any()) [[unlikely]]
                    return S::by_lane_rarely(exact, x);
            }
            return sinusoid(x, QuarterTurns);
        }
    }
};

/// A third of the work of `cos`, as whole turns come off exactly. In float it is within 3e-7.
inline constexpr auto cos_of_turns = term<"cos_of_turns", "turns">("cos(2 pi turns).", []<Scalar S>(S turns) {
    if constexpr (std::same_as<S, double> || std::same_as<S, long double> || Bounding<S>) {
        return SineOf<1>{}(turns * S(2 * math::pi));
    } else {
        const S r = math::named<"r">(S(0.25) - math::abs(turns - math::floor(turns + S(0.5))));
        const S r2 = math::named<"r2">(r * r);
        return r *
               (S(6.28318516) - r2 * (S(41.341655) - r2 * (S(81.601004) - r2 * (S(76.549782) - r2 * S(39.536704)))));
    }
});

inline constexpr auto arctangent = term<"atan2", "y", "x">(
    "The angle of the point (x, y), from -pi to pi, to a float's precision on every driver; 0 at the origin.",
    []<Scalar S>(S y, S x) {
        if constexpr (std::floating_point<S>) {
            if (y != 0) return Real<S>::atan2(y, x);
            return x < 0 ? S(math::pi) : 0;
        } else {
            const S slope = math::named<"slope">(math::min(math::abs(x), math::abs(y)) /
                                                 math::positive(math::max(math::abs(x), math::abs(y))));
            // Past pi / 8 the angle is measured from pi / 4, so that nine terms of Gregory's series are within 1e-8.
            const auto is_steep = math::named<"is_steep">(slope > S(std::numbers::sqrt2 - 1));
            const S r = math::named<"r">(math::select(is_steep, (slope - 1) / (slope + 1), slope));
            S series = S(1.0 / 17);
            for (int k = 15; k > 0; k -= 2) series = S(1.0 / k) - r * r * series;
            const S octant =
                math::named<"octant">(r * math::named<"series">(series) + math::select(is_steep, S(math::pi / 4), 0));
            const S quadrant =
                math::named<"quadrant">(math::select(math::abs(y) > math::abs(x), S(math::pi / 2) - octant, octant));
            const S size = math::named<"size">(math::select(x < 0, S(math::pi) - quadrant, quadrant));
            return math::select(y < 0, -size, size);
        }
    });

/// sqrt(1 - x^2), in a form that does not cancel at the ends.
template <class T>
HALFWAY_INLINE constexpr auto other_side(const T& x) {
    return math::sqrt((1 - x) * (1 + x));
}

}  // namespace halfway::detail

namespace halfway::math {

template <NumberOrVector T>
HALFWAY_INLINE constexpr auto sin(const T& x) {
    return by_component(detail::SineOf<0>{}, x);
}

template <NumberOrVector T>
HALFWAY_INLINE constexpr auto cos(const T& x) {
    return by_component(detail::SineOf<1>{}, x);
}

/// Finite everywhere, as no float is a pole.
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto tan(const T& x) {
    const auto ratio = []<Scalar S>(const S& angle) {
        const S cosine = named<"cosine">(cos(angle));
        return sin(angle) / select(cosine == 0, S(1e-18), cosine);
    };
    return by_component(ratio, x);
}

/// The angle of the point (x, y). Where y is 0 of either sign it is 0, or pi for x < 0.
template <NumberOrVector Y, NumberOrVector X>
HALFWAY_INLINE constexpr auto atan2(const Y& y, const X& x) {
    return by_component(detail::arctangent, y, x);
}

/// x is held to [-1, 1].
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto asin(const T& x) {
    const auto sine = clamp(convert<detail::WorkingVector<T>>(x), -1, 1);
    return convert<detail::VectorFor<T>>(atan2(sine, detail::other_side(sine)));
}

/// x is held to [-1, 1].
template <NumberOrVector T>
HALFWAY_INLINE constexpr auto acos(const T& x) {
    const auto cosine = clamp(convert<detail::WorkingVector<T>>(x), -1, 1);
    return convert<detail::VectorFor<T>>(atan2(detail::other_side(cosine), cosine));
}

}  // namespace halfway::math
