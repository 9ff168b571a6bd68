// The albedo of GGX reflection, integrated from halfway's own terms.
#pragma once

#include <halfway/halfway.hpp>

#include <cstddef>

inline constexpr std::size_t ggx_albedo_side = 16;

/// Entry `index` of the table: it undoes the steps of `detail::ggx_returns`.
inline halfway::vec2d ggx_albedo_entry(std::size_t index) {
    using namespace halfway;
    const auto squared_share = [](std::size_t i) {
        return math::pow(static_cast<double>(i) / (ggx_albedo_side - 1), 2);
    };
    // At 0 either has only a limit. This alpha puts the line to the next row through the smoothest material.
    const double elevation = math::max(squared_share(index % ggx_albedo_side), 1e-4);
    const double alpha = math::max(squared_share(index / ggx_albedo_side), 3e-4);
    const double cosine = math::min(alpha * elevation / (alpha + (1 - elevation)), 1);
    const vec3d n{0, 0, 1}, v{math::sqrt(1 - cosine * cosine), 0, cosine};

    // Over a Fibonacci lattice of visible normals.
    constexpr int count = 10'946, step = 6'765;
    vec2d sum{0, 0};
    for (int i = 0; i < count; ++i) {
        const vec3d h = sample_visible_normal(n, v, alpha, (i * step % count + 0.5) / count, (i + 0.5) / count);
        const vec3d l = math::reflect(-v, h);
        const double reflected = ggx_distribution(n, h, alpha) * smith_visibility(n, l, v, alpha) * lambert(n, l);
        const double weight = schlick_weight(math::dot(v, h));
        if (reflected > 0) sum += vec2d{1, weight} * (reflected / ggx_density(n, l, v, alpha));
    }
    const double facet_cosine = 1 - math::pow(sum.y / sum.x, 0.2);
    return {(1 - sum.x / count) * (cosine + alpha) / alpha,
            elevation < 1 ? (facet_cosine - cosine) / (alpha * (1 - cosine)) : 0};
}
