// The two fits of OpenPbr: its fuzz to a walk through fibres, and its dielectric's albedo to an integral.
#pragma once

#include "anisotropic_albedo.hpp"
#include "search.hpp"

#include <halfway/open_pbr.hpp>

#include <cmath>
#include <random>
#include <vector>

namespace open_pbr_fits {

using namespace halfway;

inline constexpr std::size_t fuzz_columns = 8, fuzz_rows = 6;

/// The directions in which light from v leaves the top of a layer of mirroring flakes, of unit thickness. Their normals
/// are those of an upright spheroid, whose shadow is 1 from the side and `sigma` from above (Heitz and others, 2015).
inline std::vector<vec3d> reflected_by_fibres(const vec3d& v, double sigma, int paths) {
    std::mt19937 engine(1);
    const auto uniform = [&] { return (static_cast<double>(engine()) + 0.5) * 0x1p-32; };
    const vec3d stretch{1, 1, sigma};
    std::vector<vec3d> leaving;
    for (int i = 0; i < paths; ++i) {
        vec3d way = -v;
        for (double height = 0;;) {
            height -= way.z * std::log(uniform()) / math::length(way * stretch);
            if (height > 0) leaving.push_back(way);
            if (height > 0 || height < -1) break;
            const double turn = uniform();
            way = math::reflect(
                way, math::normalize(stretch * sample_cosine(math::normalize(-way * stretch), turn, uniform())));
        }
    }
    return leaving;
}

/// The likeliest lobe for those. Head on there is no lean to fit, and fibres with no roughness reflect nothing.
inline vec3d fuzz_entry(std::size_t index) {
    const std::size_t row = index / fuzz_columns;
    const double cosine =
        math::clamp(math::pow(static_cast<double>(index % fuzz_columns) / (fuzz_columns - 1), 2), 2e-3, 0.95);
    const double roughness = static_cast<double>(row) / (fuzz_rows - 1);
    const vec3d n{0, 0, 1}, across{std::sqrt(1 - cosine * cosine), 0, 0};
    constexpr int paths = 40'000;
    const auto albedo = [&](const vec3d& v) {
        return static_cast<double>(reflected_by_fibres(v, std::pow(std::max(roughness, 0.01), 2), paths).size()) /
               paths;
    };
    const auto leaving = reflected_by_fibres(across + n * cosine, std::pow(std::max(roughness, 0.2), 2), paths);
    const auto surprise = [&](const std::array<double, 2>& fit) {
        const detail::FuzzLobe<vec3d> lobe{n, std::exp2(fit[0]), across * fit[1]};
        double sum = 0;
        for (const vec3d& l : leaving) sum -= std::log(lobe.eval(l));
        return sum / paths;
    };
    const auto [sharpness, lean] = least_of<2>(surprise, {0, 0}, {1, 1});
    return {std::exp2(sharpness), lean, albedo(cosine < 0.95 ? across + n * cosine : n)};
}

inline constexpr std::array etas{1.01, 1.03, 1.07, 1.15, 1.3, 1.5, 2.0, 3.0, 10.0};

struct Reflection {
    vec3d v;
    vec2d alphas;
    std::array<double, etas.size()> albedos{};

    /// Evenly spread over roughnesses, ratios and views.
    explicit Reflection(int index) {
        const auto spread = [&](double stride) { return math::saturate(1.2 * math::fract(index * stride) - 0.1); };
        const double alpha = math::pow(math::mix(0.03, 1, spread(0.8566748838545)), 2),
                     bearing = spread(0.5385972572236) * math::pi / 2;
        const double cosine = math::pow(math::mix(0.05, 1, spread(0.6287067210378)), 2),
                     sine = std::sqrt(1 - cosine * cosine);
        alphas = {alpha, index % 2 == 0 ? alpha : math::max(alpha * spread(0.7338918566271), 9e-4)};
        v = {sine * std::sin(bearing), sine * std::cos(bearing), cosine};
        albedo_fitting::for_each_facet(v, alphas, [&](double facet_cosine, double share) {
            for (std::size_t k = 0; k < etas.size(); ++k)
                albedos[k] += share * fresnel_dielectric(facet_cosine, etas[k]);
        });
    }
};

/// It starts in the best of several hollows, and makes the largest errors least.
inline std::array<double, 12> dielectric_albedo_coefficients() {
    std::vector<Reflection> samples;
    samples.reserve(3000);
    for (int i = 0; i < 3000; ++i) samples.emplace_back(i);
    const auto misfit = [&](const std::array<double, 12>& fit) {
        double sum = 0;
        for (const auto& [v, alphas, albedos] : samples) {
            const auto facets = detail::TypicalFacets<vec3d>::of(v, alphas, alphas.x != alphas.y, fit);
            const double weight = math::clamp(v.z / 0.07, 0.2, 1);  // little of a picture is seen from so low
            for (std::size_t k = 0; k < etas.size(); ++k) {
                const double error = (facets.albedo * facets.mean_fresnel(etas[k]) - albedos[k]) * weight;
                sum += (error * error * error) * (error * error * error);
            }
        }
        return std::log(sum) * 1e-6;  // so that the search stops when it gains little
    };
    std::array<double, 12> scales{};
    scales.fill(0.02);
    return least_of<12>(misfit, {0.19, 0.015, 0.44, 0.51, -0.82, 0.15, -0.04, 0.08, 0.96, -0.94, 0.16, -0.35}, scales);
}

}  // namespace open_pbr_fits
