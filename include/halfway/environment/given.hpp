// The user's texels: checked, and brought to the size of the first level with their energy kept.
#pragma once

#include "../core/error.hpp"
#include "options.hpp"
#include "panorama.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace halfway::detail {

class GivenImage {
public:
    std::size_t width, height;

    /// `name` is for messages.
    GivenImage(const std::string& name, std::span<const float> floats, std::size_t columns, std::size_t rows,
               std::size_t channels, const std::array<std::size_t, 2>& largest)
        : width(columns), height(rows), floats_(floats), channels_(channels) {
        const auto size = [](std::size_t a, std::size_t b) {
            return std::to_string(a) + " by " + std::to_string(b) + " texels";
        };
        if (channels != 3 && channels != 4)
            fail("options.channels is " + std::to_string(channels) + ", but must be 3 or 4");
        if (width == 0 || height == 0) fail(name + " is empty: " + size(width, height));
        if (width > largest[0] || height > largest[1])
            fail(name + " is " + size(width, height) + ", but may be at most " + size(largest[0], largest[1]));
        if (floats.size() != 1ULL * width * height * channels) {
            fail(name + " has " + std::to_string(floats.size()) + " floats, but " + size(width, height) + " of " +
                 std::to_string(channels) + " channels are " + std::to_string(1ULL * width * height * channels));
        }
        for (std::size_t i = 0; i < width * height; ++i) {
            for (std::size_t k = 0; k < 3; ++k) {
                if (const char* fault = fault_of(floats[i * channels + k])) {
                    fail(name + " is " + fault + " at column " + std::to_string(i % width) + ", row " +
                         std::to_string(i / width) + ", channel " + std::to_string(k));
                }
            }
        }
    }

    /// Its fourth number is 1, so that a weighted sum of texels ends in the sum of the weights.
    [[nodiscard]] vec4d texel(std::size_t x, std::size_t y) const {
        const float* const first = &floats_[(y * width + x) * channels_];
        return {double{first[0]}, double{first[1]}, double{first[2]}, 1};
    }

private:
    /// By its bits, as fast maths assumes that every number is finite.
    static const char* fault_of(const float& number) {
        constexpr std::uint32_t infinity = 0x7F800000, sign = 0x80000000;
        const auto bits = std::bit_cast<std::uint32_t>(number);
        if (bits < infinity || bits == sign) return nullptr;
        if ((bits & ~sign) == infinity) return "infinite";
        return (bits & ~sign) > infinity ? "NaN" : "negative";
    }

    std::span<const float> floats_;
    std::size_t channels_;
};

inline vec4f mean_of(const vec4d& sum) { return convert<vec3f>(math::max(sum, 0) * (1 / sum.w)); }

/// Calls `visit(cell, from, to)` for each of `cells` that a window about `centre` overlaps. All are shares of the
/// whole, and `cell` may lie one past either end.
template <class Visitor>
void for_each_overlap(double centre, double window, std::size_t cells, Visitor visit) {
    const double count = as_double(cells), from = centre - window / 2, to = centre + window / 2;
    for (auto cell = static_cast<long>(std::floor(from * count)); static_cast<double>(cell) < to * count; ++cell) {
        const auto start = static_cast<double>(cell);
        visit(cell, std::max(from, start / count), std::min(to, (start + 1) / count));
    }
}

/// Each texel is the mean over a window as wide as the larger of the two images' texels. So a smaller image is
/// interpolated, and a larger one is averaged.
inline Panorama<vec4f> resampled(const GivenImage& image, const EnvironmentOptions& options) {
    Panorama<vec4f> result(options.width);
    const double wide = 1 / as_double(std::min(result.width, image.width)),
                 high = 1 / as_double(std::min(result.height, image.height));
    options.run_jobs(result.height, [&](std::size_t y) {
        std::vector<vec4d> line(image.width, vec4d{0, 0, 0, 0});
        for_each_overlap(result.v(y), high, image.height, [&](long row, double top, double bottom) {
            if (row < 0 || std::cmp_greater_equal(row, image.height)) return;
            const double area = band_area(top, bottom);
            for (std::size_t x = 0; x < image.width; ++x)
                line[x] += image.texel(x, static_cast<std::size_t>(row)) * area;
        });
        for (std::size_t x = 0; x < result.width; ++x) {
            vec4d sum{0, 0, 0, 0};
            for_each_overlap(result.u(x), wide, image.width, [&](long column, double left, double right) {
                sum += line[(static_cast<std::size_t>(column) + image.width) % image.width] * (right - left);
            });
            result.row(y)[x] = mean_of(sum);
        }
    });
    return result;
}

}  // namespace halfway::detail
