// What `check_frame` found, and how it reads.
#pragma once

#include "../core/vector.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <iosfwd>
#include <string>

namespace halfway {
namespace detail {

/// Without <format>, which would take longer to compile than the rest of this header.
inline std::string rounded_text(double number, int digits) {
    std::array<char, 32> text{};
    static_cast<void>(std::snprintf(text.data(), text.size(), "%.*g", digits, number));
    return text.data();
}

inline std::string rounded_text(const vec3d& v, int digits) {
    return '(' + rounded_text(v.x, digits) + ", " + rounded_text(v.y, digits) + ", " + rounded_text(v.z, digits) + ')';
}

}  // namespace detail

struct FrameReport {
    std::size_t checked = 0;  ///< all but the background
    std::size_t wrong = 0;

    /// Those of the wrong pixels that are NaN, in the frame or by their inputs. They are never the worst.
    std::size_t nans = 0;
    std::size_t first_nan = 0;

    /// The wrong pixel whose error is the most times what is allowed. Colours are linear, and tone mapped.
    std::size_t worst_index = 0;
    double worst_share = 0;
    vec3d got{}, expected{}, allowed{};

    /// Such as "diffuse is 3.14 times too bright", if one factor explains the frame.
    std::string cause{};
    double factor = 1;            ///< the one in `cause`; 0 for what is missing
    std::size_t unexplained = 0;  ///< the wrong pixels of joined ranges that gave another cause
    std::size_t width = 0;        ///< of the frame's rows, if it has any

    [[nodiscard]] std::string text() const {
        if (wrong == 0) return "all " + std::to_string(checked) + " pixels are right";
        std::string message = std::to_string(wrong) + " of " + std::to_string(checked) +
                              (wrong == 1 ? " pixels is wrong" : " pixels are wrong") +
                              (cause.empty() ? "" : ": " + cause);
        if (wrong > nans) {
            message += "\n  the worst is " + place(worst_index) + ", off by " + detail::rounded_text(worst_share, 3) +
                       " times what is allowed\n    got      " + detail::rounded_text(got, 7) + "\n    expected " +
                       detail::rounded_text(expected, 7) + "\n    allowed  " + detail::rounded_text(allowed, 2);
        }
        if (nans > 0) {
            message +=
                "\n  " + std::to_string(nans) + (nans == 1 ? " is NaN: " : " are NaN, first ") + place(first_nan);
        }
        return message;
    }

    /// Joins the report of another range of the same frame.
    FrameReport& operator+=(const FrameReport& other) {
        if (other.worst_share > worst_share || (other.worst_share == worst_share && other.worst_index < worst_index))
            set_worst(other.worst_index, other.worst_share, other.got, other.expected, other.allowed);
        if (other.nans > 0) first_nan = nans > 0 ? std::min(first_nan, other.first_nan) : other.first_nan;
        join_cause(other);
        checked += other.checked;
        wrong += other.wrong;
        nans += other.nans;
        width = std::max(width, other.width);
        return *this;
    }

    template <class Traits>
    friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                                        const FrameReport& report) {
        return stream << report.text();
    }

private:
    void set_worst(std::size_t index, double share, const vec3d& has, const vec3d& wants, const vec3d& within) {
        worst_index = index, worst_share = share, got = has, expected = wants, allowed = within;
    }

    /// The range with more wrong pixels speaks for both, unless an eighth of them all are in ranges that disagree.
    void join_cause(const FrameReport& other) {
        const auto culprit = [](const std::string& text) { return text.substr(0, text.find(" is ")); };
        const bool agree = culprit(cause) == culprit(other.cause) && std::abs(factor - other.factor) <= 0.03 * factor;
        const std::size_t mine = wrong - nans, theirs = other.wrong - other.nans;
        const std::size_t if_mine = unexplained + (agree ? other.unexplained : theirs);
        const std::size_t if_theirs = other.unexplained + (agree ? unexplained : mine);
        if (theirs > mine) cause = other.cause, factor = other.factor;
        unexplained = theirs > mine ? if_theirs : if_mine;
        if (8 * unexplained > mine + theirs) cause.clear(), factor = 1;
    }

    [[nodiscard]] std::string place(std::size_t index) const {
        std::string pixel = "pixel " + std::to_string(index);
        if (width == 0) return pixel;
        return pixel + " (column " + std::to_string(index % width) + ", row " + std::to_string(index / width) + ')';
    }
};

}  // namespace halfway
