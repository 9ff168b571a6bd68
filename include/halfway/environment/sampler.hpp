// Draws directions in proportion to a panorama's brightness.
#pragma once

#include "../math/loop.hpp"
#include "../terms/panorama.hpp"
#include "panorama.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace halfway::detail {

/// The density is level over each texel. Its sums are doubles, so that a dim sky beside the sun keeps its share.
class PanoramaSampler {
public:
    explicit PanoramaSampler(const Panorama<vec4f>& image) : along_(image.width), down_(image.height) {
        for (std::size_t y = 0; y < image.height; ++y) {
            double* const sums = along_.row(y);
            for (std::size_t x = 0; x < image.width; ++x) sums[x] = brightness(image, x, y);
            std::partial_sum(sums, sums + image.width, sums);
            down_[y] = (y > 0 ? down_[y - 1] : 0) + sums[image.width - 1] * image.texel_area(y);
        }
    }

    /// Zero if the image is black.
    [[nodiscard]] vec3d draw(double u1, double u2) const {
        if (!(down_.back() > 0)) return {0, 0, 0};
        const auto [y, down] = choose(down_, u2);
        const auto [x, right] = choose({along_.row(y), along_.width}, u1);
        const auto height = [&](std::size_t edge) {
            return std::cos(math::pi * as_double(edge) / as_double(along_.height));
        };
        const double cosine = math::mix(height(y), height(y + 1), down);
        return direction_at((as_double(x) + right) / as_double(along_.width), 0.5) * other_side(cosine) +
               vec3d{0, cosine, 0};
    }

    [[nodiscard]] double density(const vec3d& direction) const {
        const auto [u, v] = equirectangular_place(direction);
        const std::size_t x = held_index(u * as_double(along_.width), along_.width);
        const double* const sums = along_.row(held_index(v * as_double(along_.height), along_.height));
        return down_.back() > 0 ? (sums[x] - (x > 0 ? sums[x - 1] : 0)) / down_.back() : 0;
    }

private:
    struct Choice {
        std::size_t index;
        double share;  ///< of the way through it
    };

    /// The share stays clear of the edges, where rounding the direction to float could move it to the next texel.
    static Choice choose(std::span<const double> sums, double u) {
        const double goal = math::clamp(u, 0, 1 - 1e-15) * sums.back();
        const auto found = std::upper_bound(sums.begin(), sums.end() - 1, goal);
        const double before = found == sums.begin() ? 0 : found[-1];
        return {static_cast<std::size_t>(found - sums.begin()),
                math::clamp((goal - before) / (*found - before), 2e-4, 1 - 2e-4)};
    }

    /// The mean over a texel of the sum of the channels, as a linear filter shows them: it spreads each texel's light
    /// into its neighbours.
    static double brightness(const Panorama<vec4f>& image, std::size_t x, std::size_t y) {
        double sum = 0;
        for (const int down : {-1, 0, 1}) {
            for (const int right : {-1, 0, 1}) {
                const vec4d texel(image.beside(x, y, right, down));
                sum += (texel.x + texel.y + texel.z) * (down == 0 ? 6 : 1) * (right == 0 ? 6 : 1);
            }
        }
        return sum;
    }

    Panorama<double> along_;    ///< running sums along each row
    std::vector<double> down_;  ///< and of the rows, times their solid angles
};

}  // namespace halfway::detail
