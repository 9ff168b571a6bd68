// How far a formula moves when its inputs move by rounding. `tolerance` tells ill-conditioned points by it.
#pragma once

#include "../math/geometry.hpp"

#include <array>
#include <cstddef>
#include <initializer_list>

namespace halfway::detail {

enum class Rounding : unsigned char {
    relative,  ///< a scalar is scaled; a vector is scaled or turned
    turning,   ///< a scalar is scaled; a vector is only turned, as a highlight has its own allowance for length
};

/// How far rounding may move a number, as a share of it; and the step in which a filter weighs texels.
struct Steps {
    double number;
    double filter = 0;
};

/// Calls `visit` with each value that rounding can turn `value` into.
template <class T, class Visitor>
constexpr void for_each_nudge(const T& value, Rounding rounding, Steps steps, Visitor visit) {
    if constexpr (AnyImage<T>) {
        for (unsigned signs = 0; signs < 16; ++signs) visit(value.erring_by(steps.filter, signs));
    } else if constexpr (Whole<T> && !Vec3<T>) {
        Shape<T>::apart(value, [&](auto... part) {
            const auto nudge = [&](auto& one) {
                const auto original = one;
                for_each_nudge(original, rounding, steps,
                               [&](const auto& moved) { one = moved, visit(together<T>(part...)); });
                one = original;
            };
            (nudge(part), ...);
        });
    } else if constexpr (!Condition<T>) {
        for (const double step : {-steps.number, steps.number}) {
            if constexpr (Vec3<T>) {
                for (const vec3d axis : {vec3d{1, 0, 0}, vec3d{0, 1, 0}, vec3d{0, 0, 1}})
                    visit(value + step * math::cross(axis, value));
                if (rounding == Rounding::turning) continue;
            }
            visit(value * (1 + step));
        }
    }
}

/// A formula's first three vector arguments, taken as n, l and v. Each move returns whether it applied.
struct Directions {
    std::array<vec3d*, 3> all{};
    std::size_t count = 0;

    template <class... Args>
    explicit constexpr Directions(Args&... args) {
        const auto add = [&]<class T>(T& arg) {
            if constexpr (Vec3<T>) {
                if (count < all.size()) all[count++] = &arg;
            }
        };
        (add(args), ...);
    }

    /// Lays what is within rounding of the horizon just above it, where BRDFs have their poles.
    [[nodiscard]] constexpr bool move_to_horizon(double step) const {
        bool moved = false;
        for (std::size_t i = 1; i < count; ++i) {
            const vec3d n = math::normalize(*all[0]);
            if (math::abs(math::dot(n, *all[i])) >= step) continue;
            *all[i] -= n * (math::dot(n, *all[i]) - 1e-15);
            moved = true;
        }
        return moved;
    }

    /// Where l is near -v, rounding swings the half vector widely. This swings it towards n.
    [[nodiscard]] constexpr bool move_to_highlight(double step) const {
        if (count < 3 || math::length(*all[1] + *all[2]) > 0.01) return false;
        const vec3d h = *all[1] + *all[2];
        const vec3d way = *all[0] * math::max(math::dot(*all[0], h), step / 100) - h;
        *all[2] += way * (step / math::max(math::length(way), step));
        return true;
    }
};

/// The sum, over the arguments, of the most that rounding one of them moves the result.
template <class Function, class... Args>
constexpr auto swing(Function function, Steps steps, Rounding rounding, Args... args) {
    const double step = steps.number;
    const auto centre = function(args...);
    const auto none = zip_numbers(centre, centre, [](double, double) { return 0.0; });
    const auto raise = [&](auto& most) {
        const auto moved = zip_numbers(function(args...), centre, [](double a, double b) { return math::abs(a - b); });
        most = zip_numbers(most, moved, [](double a, double b) { return math::max(a, b); });
    };
    auto total = none;
    const auto add = [&](auto& arg) {
        auto most = none;
        const auto original = arg;
        for_each_nudge(original, rounding, steps, [&](const auto& moved) { arg = moved, raise(most); });
        arg = original;
        total = zip_numbers(total, most, [](double a, double b) { return a + b; });
    };
    (add(args), ...);
    // Nudges alone can step over a narrow peak, so visit those that are within reach.
    const Directions directions(args...);
    const vec3d given_view = directions.count < 3 ? vec3d{} : *directions.all[2];
    if (directions.move_to_highlight(step)) {
        raise(total);
        *directions.all[2] = given_view;
    }
    if (directions.move_to_horizon(step)) {
        raise(total);
        if (directions.move_to_highlight(step)) raise(total);
    }
    return total;
}

}  // namespace halfway::detail
