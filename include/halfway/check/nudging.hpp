// Functions of a Bounded that have no operations to follow, as they read memory or call the C library.
#pragma once

#include "bounded.hpp"

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <tuple>

namespace halfway::detail {

template <class R>
constexpr auto doubles_of(const R& lanes) {
    if constexpr (std::same_as<R, double>) {
        return std::array{lanes};
    } else {
        return std::bit_cast<std::array<double, R::size>>(lanes);
    }
}

template <class T>
constexpr auto numbers_of(const T& whole) {
    std::array<double, numbers_in<T>()> numbers{};
    for_each_number(whole, [&, next = std::size_t{0}](double number) mutable { numbers[next++] = number; });
    return numbers;
}

/// A sine or a cosine, which moves no faster than its angle.
template <class Function, class R, bool Flat>
constexpr Bounded<R, Flat> bounded_sinusoid(Function exact, const Bounded<R, Flat>& x) {
    auto lanes = doubles_of(x.value);
    for (double& lane : lanes) lane = exact(lane);
    return Bounded<R, Flat>(std::bit_cast<R>(lanes), x.slip, x.noise, x.level).roughly();
}

/// A function of doubles. Each argument in turn is moved to both ends of its error.
template <class Function, class R, bool Flat, std::same_as<Bounded<R, Flat>>... Rest>
constexpr auto by_nudging(Function function, const Bounded<R, Flat>& first, const Rest&... rest) {
    using Doubles = decltype(doubles_of(first.value));
    using Result = decltype(function(0.0, doubles_of(rest.value)[0]...));
    const Accuracy* level = first.level;
    ((level = level == &assumed_accuracy ? rest.level : level), ...);

    std::array<Doubles, numbers_in<Result>()> values{}, slips{};
    for (std::size_t i = 0; i < Doubles{}.size(); ++i) {
        const std::array centre{doubles_of(first.value)[i], doubles_of(rest.value)[i]...};
        const std::array by{doubles_of(first.reach(*level))[i], doubles_of(rest.reach(*level))[i]...};
        const auto moved = [&](std::size_t which, double sign) {
            auto place = centre;
            place[which] += sign * by[which];
            return numbers_of(std::apply(function, place));
        };
        const auto exact = moved(0, 0);
        for (std::size_t which = 0; which < centre.size(); ++which) {
            const auto below = moved(which, -1), above = moved(which, 1);
            for (std::size_t k = 0; k < exact.size(); ++k) {
                values[k][i] = exact[k];
                slips[k][i] += math::max(math::abs(below[k] - exact[k]), math::abs(above[k] - exact[k]));
            }
        }
    }
    return assemble<Rebound<Result, basic_vec3<Bounded<R, Flat>>>>([&, next = std::size_t{0}]() mutable {
        const auto exact = std::bit_cast<R>(values[next]);
        return Bounded<R, Flat>(exact, std::bit_cast<R>(slips[next++]), 4 * Bounded<R, Flat>::rounding_of(exact),
                                level);
    });
}

}  // namespace halfway::detail
