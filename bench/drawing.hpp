// Timing the current OpenGL program.
#pragma once

#include <gl/gl.hpp>

#include <chrono>

namespace drawing {

inline constexpr int height = 360;
inline constexpr int width = 640;

/// Returns the count of pixels shaded.
inline std::size_t draw(std::size_t times) {
    for (std::size_t i = 0; i < times; ++i) gl::fill();
    glFinish();
    return times * width * height;
}

/// A GPU draws a frame in less time than it takes to hear that it has.
inline std::size_t draws_to_time() {
    draw(1);
    for (std::size_t draws = 1;; draws *= 2) {
        const auto start = std::chrono::steady_clock::now();
        draw(draws);
        if (std::chrono::steady_clock::now() - start > std::chrono::milliseconds(4)) return draws;
    }
}

}  // namespace drawing
