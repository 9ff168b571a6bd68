// Integrating over directions, and counting them.
#pragma once

#include "random.hpp"

#include <halfway/halfway.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace sphere {

using halfway::vec3d;
using halfway::math::pi;

inline vec3d polar(double theta, double phi) {
    return {std::sin(theta) * std::cos(phi), std::sin(theta) * std::sin(phi), std::cos(theta)};
}

struct Patch {
    double theta_from = 0, theta_to = pi / 2, phi_from = 0, phi_to = 2 * pi;
};

/// The midpoint rule over solid angle.
template <class Function>
double integral(Function function, int rings = 1500, int sectors = 200, Patch patch = {}) {
    const double d_theta = (patch.theta_to - patch.theta_from) / rings;
    const double d_phi = (patch.phi_to - patch.phi_from) / sectors;
    double sum = 0;
    for (int i = 0; i < rings; ++i) {
        const double theta = patch.theta_from + (i + 0.5) * d_theta;
        for (int k = 0; k < sectors; ++k)
            sum += function(polar(theta, patch.phi_from + (k + 0.5) * d_phi)) * std::sin(theta);
    }
    return sum * d_theta * d_phi;
}

/// Pearson's statistic over bins of the sphere, as standard deviations above its mean (Wilson and Hilferty).
/// `sample` takes three uniform numbers, and may give zero for no sample. Bins near the density's `pole` get more
/// steps.
template <class Sample, class Density>
double chi_square_deviations(Sample sample, Density density, int steps = 48, const vec3d& pole = {}) {
    constexpr std::size_t rings = 16, sectors = 16;
    constexpr int count = 200'000;
    std::vector<double> seen(rings * sectors);
    Random random(1);
    for (int i = 0; i < count; ++i) {
        const vec3d w = sample(vec3d{random.in(0, 1), random.in(0, 1), random.in(0, 1)});
        if (w == vec3d{}) continue;
        const auto ring = static_cast<std::size_t>(std::acos(std::clamp(w.z, -1.0, 1.0)) / pi * rings);
        const auto sector = static_cast<std::size_t>((std::atan2(-w.y, -w.x) + pi) / (2 * pi) * sectors);
        ++seen[std::min(ring, rings - 1) * sectors + std::min(sector, sectors - 1)];
    }
    double statistic = 0, freedom = 0, pooled_seen = 0, pooled_expected = 0;
    for (std::size_t bin = 0; bin < seen.size(); ++bin) {
        const std::size_t ring = bin / sectors;
        const double theta = pi * static_cast<double>(ring) / rings,
                     phi = 2 * pi * static_cast<double>(bin % sectors) / sectors;
        const bool is_near = halfway::math::dot(polar(theta + pi / 2 / rings, phi + pi / sectors), pole) > 0.9;
        const int fine = is_near ? 8 * steps : steps;
        const double expected =
            count * integral(density, fine, fine, {theta, theta + pi / rings, phi, phi + 2 * pi / sectors});
        if (expected < 10) {
            pooled_seen += seen[bin];
            pooled_expected += expected;
        } else {
            statistic += std::pow(seen[bin] - expected, 2) / expected;
            ++freedom;
        }
    }
    statistic += std::pow(pooled_seen - pooled_expected, 2) / std::fmax(pooled_expected, 5);
    return (std::cbrt(statistic / freedom) - 1 + 2 / (9 * freedom)) / std::sqrt(2 / (9 * freedom));
}

}  // namespace sphere
