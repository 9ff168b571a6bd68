#pragma once

#include <doctest/doctest.h>

#include <halfway/halfway.hpp>

#include <cmath>
#include <limits>
#include <stdexcept>
#include <string>

/// Built without fast maths, which would assume the answer.
bool is_nan(double x);

/// The largest difference between two numbers, or between the components of vectors. NaN is further than any number.
template <class A, class B>
double gap(const A& a, const B& b) {
    const auto difference =
        halfway::detail::as_vector<halfway::vec3d>(a) - halfway::detail::as_vector<halfway::vec3d>(b);
    if (is_nan(difference.x + difference.y + difference.z)) return std::numeric_limits<double>::max();
    return std::fmax(std::fmax(std::abs(difference.x), std::abs(difference.y)), std::abs(difference.z));
}

template <class A, class B>
bool within(const A& a, const B& b, const halfway::vec3d& bound) {
    return gap((halfway::convert<halfway::vec3d>(a) - halfway::convert<halfway::vec3d>(b)) / bound, 0) <= 1;
}

#ifdef __cpp_exceptions
/// The message of the std::invalid_argument that `function` throws.
template <class Function>
std::string refusal(Function function) {
    try {
        function();
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "nothing was thrown";
}
#endif

inline bool has(const std::string& text, const std::string& part) { return text.contains(part); }
