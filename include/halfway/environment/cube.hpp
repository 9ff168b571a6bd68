// Cube maps, with the order and orientation that OpenGL, Direct3D, Metal and Vulkan share.
#pragma once

#include "../math/loop.hpp"
#include "given.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

namespace halfway::detail {

struct CubeFace {
    const char* name;
    vec3d forward, right, down;

    /// Through the centre of a texel, which may lie past the edge. It has any length.
    [[nodiscard]] constexpr vec3d direction(double column, double row, std::size_t side) const {
        return forward + right * ((2 * column + 1) / as_double(side) - 1) +
               down * ((2 * row + 1) / as_double(side) - 1);
    }
};

inline constexpr std::array<CubeFace, 6> cube_faces{{{"+x", {1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
                                                     {"-x", {-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
                                                     {"+y", {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
                                                     {"-y", {0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
                                                     {"+z", {0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
                                                     {"-z", {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}}};

class GivenCube {
public:
    static constexpr std::size_t largest = 8192;

    /// Faces that are much finer than the panorama are first averaged in squares, to save time.
    GivenCube(const std::array<std::span<const float>, 6>& faces, std::size_t side, const EnvironmentOptions& options)
        : side_(side) {
        std::vector<GivenImage> given;
        given.reserve(faces.size());
        for (std::size_t i = 0; i < faces.size(); ++i)
            given.emplace_back(std::string("the face ") + cube_faces[i].name, faces[i], side, side, options.channels,
                               std::array{largest, largest});
        while (side_ % 2 == 0 && side_ >= options.width) side_ /= 2;
        texels_.resize(faces.size() * side_ * side_);
        options.run_jobs(faces.size() * side_, [&](std::size_t row) {
            for (std::size_t column = 0; column < side_; ++column)
                texels_[row * side_ + column] = mean_of_square(given[row / side_], column, row % side_);
        });
    }

    /// Samples lie five to a texel of the face, close enough that one bright texel keeps its energy.
    [[nodiscard]] Panorama<vec4f> resampled(const EnvironmentOptions& options) const {
        Panorama<vec4f> result(options.width);
        const auto steps =
            static_cast<std::size_t>(std::ceil(5 * math::pi * as_double(side_) / as_double(result.width)));
        std::vector<vec3d> around(steps * result.width);
        for (std::size_t i = 0; i < around.size(); ++i)
            around[i] = direction_at((as_double(i) + 0.5) / as_double(around.size()), 0.5);

        options.run_jobs(result.height, [&](std::size_t y) {
            std::vector<vec4d> sums(result.width, vec4d{0, 0, 0, 0});
            for (std::size_t step = 0; step < steps; ++step) {
                const vec3d slope =
                    direction_at(0.5, (as_double(y * steps + step) + 0.5) / as_double(steps * result.height));
                for (std::size_t i = 0; i < around.size(); ++i)
                    sums[i / steps] += filtered(raised(around[i], slope)) * slope.x;
            }
            std::transform(sums.begin(), sums.end(), result.row(y), mean_of);
        });
        return result;
    }

private:
    /// In texels, with the centre of the first at 0.
    struct Place {
        std::size_t face;
        double column, row;
    };

    [[nodiscard]] vec4f mean_of_square(const GivenImage& face, std::size_t column, std::size_t row) const {
        const std::size_t step = face.width / side_;
        vec4d sum{0, 0, 0, 0};
        for (std::size_t y = row * step; y < (row + 1) * step; ++y) {
            for (std::size_t x = column * step; x < (column + 1) * step; ++x) {
                const double distance = math::length(cube_faces[0].direction(as_double(x), as_double(y), face.width));
                sum += face.texel(x, y) * (1 / (distance * distance * distance));
            }
        }
        return mean_of(sum);
    }

    [[nodiscard]] Place place_of(const vec3d& w) const {
        const vec3d size = math::abs(w);
        const double depth = math::largest(size);
        const auto towards = [](std::size_t axis, double along) { return 2 * axis + (along < 0 ? 1 : 0); };
        std::size_t face = towards(2, w.z);
        if (size.y >= depth) face = towards(1, w.y);
        if (size.x >= depth) face = towards(0, w.x);
        const double half = as_double(side_) / 2;
        return {face, (math::dot(w, cube_faces[face].right) / depth + 1) * half - 0.5,
                (math::dot(w, cube_faces[face].down) / depth + 1) * half - 0.5};
    }

    /// One that lies past the edge is taken from the next face, so that no seam shows.
    [[nodiscard]] vec4d texel(Place place) const {
        const double last = as_double(side_ - 1);
        if (std::min(place.column, place.row) < 0 || std::max(place.column, place.row) > last)
            place = place_of(cube_faces[place.face].direction(place.column, place.row, side_));
        const std::size_t row = place.face * side_ + held_index(place.row + 0.5, side_);
        return convert<vec3d>(texels_[row * side_ + held_index(place.column + 0.5, side_)]);
    }

    [[nodiscard]] HALFWAY_FLATTEN vec4d filtered(const vec3d& w) const {
        const Place place = place_of(w);
        const double left = std::floor(place.column), top = std::floor(place.row);
        const auto along = [&](double row) {
            return math::mix(texel({place.face, left, row}), texel({place.face, left + 1, row}), place.column - left);
        };
        return math::mix(along(top), along(top + 1), place.row - top);
    }

    std::size_t side_;
    std::vector<vec4f> texels_;  ///< face after face
};

}  // namespace halfway::detail
