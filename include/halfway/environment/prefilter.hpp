// Blurs a panorama as a rough mirror does that is seen head on.
//
// Every texel weighs in every other, so there is no noise, and a sun keeps its energy. Between two rows the weight
// depends only on the difference in longitude, so each such sum is a product of Fourier transforms.
#pragma once

#include "../terms/microfacet.hpp"
#include "fourier.hpp"
#include "given.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace halfway::detail {

/// Radiance times solid angle, and in the fourth number the solid angle.
using PowerMap = Panorama<vec4d>;

/// Each texel is shared among the four coarser ones around it, which keeps its power and its place.
inline PowerMap halved(const PowerMap& fine) {
    constexpr std::array shares{0.25, 0.75, 0.75, 0.25};
    PowerMap coarse(fine.width / 2);
    for (std::size_t y = 0; y < coarse.height; ++y) {
        for (std::size_t x = 0; x < coarse.width; ++x) {
            vec4d sum{0, 0, 0, 0};
            for (std::size_t i = 0; i < 16; ++i) {
                const int right = static_cast<int>(i % 4) - 1, down = static_cast<int>(i / 4) - 1;
                sum += fine.beside(2 * x, 2 * y, right, down) * (shares[i % 4] * shares[i / 4]);
            }
            coarse.row(y)[x] = sum;
        }
    }
    return coarse;
}

inline PowerMap powers_of(const Panorama<vec4f>& radiance) {
    PowerMap powers(radiance.width);
    for (std::size_t y = 0; y < powers.height; ++y) {
        const double area = powers.texel_area(y);
        for (std::size_t x = 0; x < powers.width; ++x) powers.row(y)[x] = vec4d(radiance.row(y)[x]) * area;
    }
    return powers;
}

class Prefilter {
public:
    explicit Prefilter(PowerMap powers) : spectra_(std::move(powers)), fourier_(spectra_.width) {
        for (std::size_t y = 0; y < spectra_.height; ++y) {
            fourier_.transform(spectra_.row(y));
            slopes_.push_back(direction_at(0.5, spectra_.v(y)));
        }
        for (std::size_t x = 0; x <= spectra_.width / 2; ++x)
            around_.push_back(direction_at(0.5 + as_double(x) / as_double(spectra_.width), 0.5));
    }

    [[nodiscard]] Panorama<vec4f> blurred(double alpha, const JobRunner& run_jobs) const {
        Panorama<vec4f> result(spectra_.width);
        run_jobs(result.height / 2, [&](std::size_t y) { blur_rows(y, alpha, result); });
        return result;
    }

private:
    /// A row, and its mirror image in the equator, which has the same weights.
    HALFWAY_FLATTEN void blur_rows(std::size_t y, double alpha, Panorama<vec4f>& result) const {
        const std::size_t width = spectra_.width, last = spectra_.height - 1;
        std::vector<vec4d> north(width, vec4d{0, 0, 0, 0}), south(north), weights(width);
        // Rows that are over a right angle away add nothing.
        for (std::size_t first = 0; first < last && first <= y + spectra_.height / 2; first += 4) {
            transform_weights(y, first, alpha, weights);
            const auto add = [&](std::vector<vec4d>& sums, const std::array<const vec4d*, 4>& rows) {
                for (std::size_t m = 0; m < width; ++m) {
                    const vec4d& w = weights[m];
                    sums[m] += rows[0][m] * w.x + rows[1][m] * w.y + rows[2][m] * w.z + rows[3][m] * w.w;
                }
            };
            const auto row = [&](std::size_t i) { return spectra_.row(i); };
            add(north, {row(first), row(first + 1), row(first + 2), row(first + 3)});
            add(south, {row(last - first), row(last - first - 1), row(last - first - 2), row(last - first - 3)});
        }
        fourier_.transform(north.data());
        fourier_.transform(south.data());
        for (std::size_t x = 0; x < width; ++x) {
            result.row(y)[x] = mean_of(north[(width - x) % width]);
            result.row(last - y)[x] = mean_of(south[(width - x) % width]);
        }
    }

    /// Of four rows, in the row y. They are even in longitude, so their transforms are real and do not mix.
    void transform_weights(std::size_t y, std::size_t first, double alpha, std::vector<vec4d>& weights) const {
        const vec3d n = slopes_[y];
        for (std::size_t x = 0; x < around_.size(); ++x) {
            const auto weight = [&](std::size_t row) {
                const vec3d l = raised(around_[x], slopes_[row]);
                return math::dot(n, l) > 0 ? ggx_distribution(n, half_vector(l, n), alpha) * math::dot(n, l) : 0;
            };
            weights[x] = {weight(first), weight(first + 1), weight(first + 2), weight(first + 3)};
            weights[(weights.size() - x) % weights.size()] = weights[x];
        }
        fourier_.transform(weights.data());
    }

    PowerMap spectra_;
    Fourier fourier_;
    std::vector<vec3d> slopes_;  ///< each row's direction at the middle longitude
    std::vector<vec3d> around_;  ///< the directions along the equator, from there through half a turn
};

/// A smooth image at the centres of coarser texels.
inline Panorama<vec4f> thinned(const Panorama<vec4f>& fine, std::size_t width) {
    Panorama<vec4f> coarse(width);
    const std::size_t step = fine.width / width, before = (step - 1) / 2, after = step / 2;
    for (std::size_t y = 0; y < coarse.height; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            const auto along = [&](std::size_t row) {
                return fine.row(row)[x * step + before] / 4 + fine.row(row)[x * step + after] / 4;
            };
            coarse.row(y)[x] = along(y * step + before) + along(y * step + after);
        }
    }
    return coarse;
}

}  // namespace halfway::detail
