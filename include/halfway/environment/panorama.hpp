// An equirectangular image that is twice as wide as it is high.
#pragma once

#include "../math/geometry.hpp"

#include <cmath>
#include <cstddef>
#include <vector>

namespace halfway::detail {

constexpr double as_double(std::size_t count) { return static_cast<double>(count); }

/// The direction that `equirectangular_place` puts at (u, v).
inline vec3d direction_at(double u, double v) {
    const double azimuth = (2 * u - 1) * math::pi, sine = std::sin(v * math::pi);
    return {sine * std::cos(azimuth), std::cos(v * math::pi), sine * std::sin(azimuth)};
}

/// A direction on the equator, raised as high as `slope`, which lies at u = 1/2.
constexpr vec3d raised(const vec3d& level, const vec3d& slope) {
    return {level.x * slope.x, slope.y, level.z * slope.x};
}

/// The solid angle of the band from v = `top` down to `bottom`.
inline double band_area(double top, double bottom) {
    return 4 * math::pi * std::sin((bottom + top) * math::pi / 2) * std::sin((bottom - top) * math::pi / 2);
}

template <class Texel>
struct Panorama {
    std::size_t width, height;
    std::vector<Texel> texels;

    explicit Panorama(std::size_t columns) : width(columns), height(columns / 2), texels(width * height) {}

    [[nodiscard]] Texel* row(std::size_t y) { return &texels[y * width]; }
    [[nodiscard]] const Texel* row(std::size_t y) const { return &texels[y * width]; }

    /// The texel before or after another, by `down` and `right` of -1 to 2. Past a pole lies its far side. The width is
    /// a power of 2.
    [[nodiscard]] const Texel& beside(std::size_t x, std::size_t y, int right, int down) const {
        const std::size_t column = x + static_cast<std::size_t>(right), line = y + static_cast<std::size_t>(down);
        if (line < height) return row(line)[column & (width - 1)];
        return row(down < 0 ? 0 : height - 1)[(column + width / 2) & (width - 1)];
    }

    [[nodiscard]] double u(std::size_t x) const { return (as_double(x) + 0.5) / as_double(width); }
    [[nodiscard]] double v(std::size_t y) const { return (as_double(y) + 0.5) / as_double(height); }
    [[nodiscard]] double texel_area(std::size_t y) const {
        return band_area(as_double(y) / as_double(height), as_double(y + 1) / as_double(height)) / as_double(width);
    }
};

}  // namespace halfway::detail
