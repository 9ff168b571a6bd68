// Fits the albedo of anisotropic GGX reflection, which is integrated from halfway's own terms.
#pragma once

#include <halfway/halfway.hpp>
#include <halfway/terms/anisotropic_albedo.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace albedo_fitting {

using namespace halfway;
using Fit = detail::AlbedoFit<vec3d>;
using Row = std::array<double, Fit::size>;

/// Calls `visit(cosine, share)` for facets that v sees, with the share of the light that each would return with no
/// Fresnel.
template <class Visitor>
void for_each_facet(const vec3d& v, const vec2d& alphas, Visitor visit) {
    constexpr int count = 987, step = 610;
    const double scale = 2 * detail::AnisotropicGgx<vec3d>(alphas).seen_area(v) / count;
    for (int i = 0; i < count; ++i) {
        const vec3d h = sample_anisotropic_normal(v, alphas, (i * step % count + 0.5) / count, (i + 0.5) / count);
        const vec3d l = math::reflect(-v, h);
        visit(math::dot(v, h), anisotropic_visibility(l, v, alphas) * l.z * scale);
    }
}

/// The whole albedo, and the part of it under Schlick's weight.
inline vec2d integrated(const vec3d& v, const vec2d& alphas) {
    vec2d sum{0, 0};
    for_each_facet(v, alphas, [&](double cosine, double share) { sum += vec2d{1, schlick_weight(cosine)} * share; });
    return sum;
}

struct Sample {
    Row monomials;
    vec2d wanted;  ///< of the polynomial
    vec2d scale;   ///< from its errors to those of a white material's albedo
};

/// Evenly spread over views, roughnesses and ratios, with some on each edge of their ranges.
inline Sample sample_at(int index) {
    const auto spread = [&](double stride) { return math::saturate(1.2 * math::fract(index * stride) - 0.1); };
    const double alpha = math::pow(math::mix(0.03, 1, spread(0.8566748838545)), 2);
    const vec2d alphas{alpha, math::max(alpha * spread(0.7338918566271), 9e-4)};
    const double cosine = math::pow(math::mix(0.1, 1, spread(0.6287067210378)), 2);
    const double bearing = math::pow(spread(0.5385972572236), 1 + index % 2) * math::pi / 2;
    const double sine = math::sqrt(1 - cosine * cosine);
    const vec3d v{sine * math::sin(bearing), sine * math::cos(bearing), cosine};

    const Fit fit(v, alphas);
    std::array<vec2d, Fit::size> one_hot{};
    const vec2d exact = integrated(v, alphas), isotropic = fit(one_hot.data());
    // A dielectric's Fresnel magnifies an error in a small second part.
    Sample sample{
        {}, exact - isotropic, vec2d{1 / exact.x, 1 + 0.04 / (exact.y + 0.02)} * math::clamp(cosine / 0.08, 0.15, 1)};
    for (std::size_t k = 0; k < Fit::size; ++k) {
        one_hot[k].x = 1;
        sample.monomials[k] = fit(one_hot.data()).x - isotropic.x;
        one_hot[k].x = 0;
    }
    return sample;
}

/// Gauss and Jordan's elimination. The matrix is positive definite, so it needs no pivots.
inline Row solved(std::vector<Row> matrix, Row right) {
    for (std::size_t i = 0; i < Fit::size; ++i) {
        for (std::size_t row = 0; row < Fit::size; ++row) {
            const double factor = row == i ? 0 : matrix[row][i] / matrix[i][i];
            for (std::size_t k = 0; k < Fit::size; ++k) matrix[row][k] -= factor * matrix[i][k];
            right[row] -= factor * right[i];
        }
    }
    for (std::size_t i = 0; i < Fit::size; ++i) right[i] /= matrix[i][i];
    return right;
}

/// Least squares, again and again. Each time, the samples that the fit is far from weigh more.
inline Row fitted(const std::vector<Sample>& samples, double vec2d::* part) {
    std::vector<double> weights(samples.size(), 1);
    Row coefficients{};
    for (int round = 0; round < 20; ++round) {
        std::vector<Row> matrix(Fit::size);
        Row right{};
        for (std::size_t i = 0; i < Fit::size; ++i) matrix[i][i] = 1e-3;  // so that no large terms cancel
        for (std::size_t s = 0; s < samples.size(); ++s) {
            const auto& [monomials, wanted, scale] = samples[s];
            double shortfall = wanted.*part;
            for (std::size_t k = 0; k < Fit::size; ++k) shortfall -= coefficients[k] * monomials[k];
            shortfall *= scale.*part;
            if (round > 0) weights[s] *= math::clamp(math::abs(shortfall) / 0.009, 1, 2.5);
            for (std::size_t i = 0; i < Fit::size; ++i) {
                const double weighed = weights[s] * (scale.*part) * (scale.*part) * monomials[i];
                for (std::size_t k = 0; k < Fit::size; ++k) matrix[i][k] += weighed * monomials[k];
                right[i] += weighed * (wanted.*part);
            }
        }
        coefficients = solved(matrix, right);
    }
    return coefficients;
}

}  // namespace albedo_fitting

inline std::vector<halfway::vec2d> anisotropic_albedo_coefficients() {
    using namespace albedo_fitting;
    std::vector<Sample> samples(12'000);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = sample_at(static_cast<int>(i));
    const Row whole = fitted(samples, &vec2d::x), grazing = fitted(samples, &vec2d::y);
    std::vector<vec2d> coefficients(Fit::size);
    for (std::size_t k = 0; k < Fit::size; ++k) coefficients[k] = {whole[k], grazing[k]};
    return coefficients;
}
