// Timing the current OpenGL program.
#pragma once

#include "workload.hpp"

#include <gl/gl.hpp>

#include <chrono>

namespace drawing {

inline constexpr int height = 360;
inline constexpr int width = 640;

/// A frame's positions, normals, diffuse and specular colours, bound to units 0 to 3. Each has the shininess as its
/// fourth.
inline std::vector<gl::Object> g_buffer(int rows = height, int columns = width) {
    std::vector<gl::Object> textures;
    for (GLuint unit = 0; const auto which : {&Texel::position, &Texel::normal, &Texel::diffuse, &Texel::specular}) {
        std::vector<glm::vec4> plane;
        for (const Texel& texel : frame(rows).texels) plane.emplace_back(texel.*which, texel.shininess);
        textures.push_back(gl::texture(unit++, columns, rows, plane.data()));
    }
    return textures;
}

/// Returns the count of pixels shaded.
inline std::size_t draw(std::size_t times, std::size_t pixels = std::size_t{width} * height) {
    for (std::size_t i = 0; i < times; ++i) gl::fill();
    glFinish();
    return times * pixels;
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
