#pragma once

#include <doctest/doctest.h>

#include <halfway/halfway.hpp>

#include <cmath>
#include <stdexcept>
#include <string>

/// The largest difference between two numbers, or between the components of vectors. NaN gives NaN.
template <class A, class B>
double gap(const A& a, const B& b) {
    const auto difference =
        halfway::detail::as_vector<halfway::vec3d>(a) - halfway::detail::as_vector<halfway::vec3d>(b);
    const double sum = difference.x + difference.y + difference.z;
    return std::isnan(sum)
               ? sum
               : std::fmax(std::fmax(std::abs(difference.x), std::abs(difference.y)), std::abs(difference.z));
}

template <class A, class B>
bool within(const A& a, const B& b, const halfway::vec3d& bound) {
    return gap((halfway::convert<halfway::vec3d>(a) - halfway::convert<halfway::vec3d>(b)) / bound, 0) <= 1;
}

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

inline bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }
