// Seeded random numbers that are the same with every standard library.
#pragma once

#include <glm/glm.hpp>
#include <halfway/core/inlining.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <numbers>
#include <random>

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    double in(double low, double high) {
        return low + (high - low) * std::ldexp(static_cast<double>(engine_() >> 11U), -53);
    }
    float real(double low, double high) { return static_cast<float>(in(low, high)); }
    double logarithmic(double low, double high) { return std::exp(in(std::log(low), std::log(high))); }
    std::size_t below(std::size_t count) { return engine_() % count; }
    bool one_in(std::size_t count) { return below(count) == 0; }
    double sign() { return one_in(2) ? -1 : 1; }

    template <class T>
    T pick(std::initializer_list<T> options) {
        return options.begin()[below(options.size())];
    }

    /// Not inlined, or GCC may widen one copy of the result to double without having rounded it to float.
    HALFWAY_NOINLINE glm::vec3 box(double low, double high) {
        return {real(low, high), real(low, high), real(low, high)};
    }

    glm::dvec3 direction() {
        const double z = in(-1, 1);
        const double turn = in(0, 2 * std::numbers::pi);
        return {std::sqrt(1 - z * z) * std::cos(turn), std::sqrt(1 - z * z) * std::sin(turn), z};
    }

    /// A unit vector at `angle` from the unit vector `axis`.
    glm::dvec3 off(const glm::dvec3& axis, double angle) {
        return axis * std::cos(angle) + normalize(cross(axis, direction())) * std::sin(angle);
    }

private:
    std::mt19937_64 engine_;
};
