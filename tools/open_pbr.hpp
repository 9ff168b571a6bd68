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

inline constexpr std::array etas{1.0003, 1.002, 1.01, 1.03, 1.07, 1.15, 1.3, 1.5, 2.0, 3.0, 10.0};

struct Reflection {
    vec3d v;
    vec2d alphas;
    std::array<double, etas.size()> albedos{};

    /// Evenly spread over roughnesses, ratios and views. A third are round and seen from about alpha, however small.
    explicit Reflection(int index) {
        const auto spread = [&](double stride) { return math::saturate(1.2 * math::fract(index * stride) - 0.1); };
        const bool is_stretched = index % 3 == 0, is_low = index % 3 == 1;
        const double rough = spread(0.8566748838545), high = spread(0.6287067210378);
        const double alpha = is_low ? math::pow(9e-4, rough) : math::pow(math::mix(0.03, 1, rough), 2);
        const double cosine =
            is_low ? math::min(alpha * math::exp(math::mix(-4, 2, high)), 1) : math::pow(math::mix(0.01, 1, high), 2);
        const double sine = std::sqrt(1 - cosine * cosine), bearing = spread(0.5385972572236) * math::pi / 2;
        alphas = {alpha, is_stretched ? math::max(alpha * spread(0.7338918566271), 9e-4) : alpha};
        v = {sine * std::sin(bearing), sine * std::cos(bearing), cosine};
        albedo_fitting::for_each_facet(v, alphas, [&](double facet_cosine, double share) {
            for (std::size_t k = 0; k < etas.size(); ++k)
                albedos[k] += share * fresnel_dielectric(facet_cosine, etas[k]);
        });
    }
};

using Albedo = detail::DielectricAlbedo<vec3d>;
using DielectricFit = std::array<double, Albedo::fit_size>;

/// It starts in the best of several hollows, and makes the largest errors least.
inline DielectricFit dielectric_albedo_coefficients() {
    std::vector<Reflection> samples;
    samples.reserve(2400);
    for (int i = 0; i < 2400; ++i) samples.emplace_back(i);
    // Those are integrated.
    std::erase_if(samples, [](const Reflection& one) { return one.alphas.x != one.alphas.y && one.v.z < 0.14; });
    const auto misfit = [&](const DielectricFit& fit) {
        double sum = 0;
        for (const auto& [v, alphas, albedos] : samples) {
            for (std::size_t k = 0; k < etas.size(); ++k) {
                const Albedo ours = Albedo::of(v, alphas, etas[k], alphas.x != alphas.y, fit);
                const double error = ours.whole * ours.fresnel - albedos[k];
                sum += (error * error * error) * (error * error * error);
            }
        }
        return std::log(sum) * 1e-7;  // so that the search stops when it gains little
    };
    DielectricFit scales{};
    scales.fill(0.01);
    return least_of(misfit,
                    DielectricFit{0.337,  0.27,   -0.839, 0.755,  -0.27,  -0.553, -1.807, 3.057, 1.785,  0.966, 0.678,
                                  -0.867, -0.312, 1.473,  -2.463, -0.725, 0.826,  0.412,  1.063, -0.275, -0.696},
                    scales);
}

}  // namespace open_pbr_fits
