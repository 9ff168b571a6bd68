// The albedo of Charlie sheen, integrated from halfway's own terms.
#pragma once

#include <halfway/halfway.hpp>
#include <halfway/terms/charlie.hpp>

#include <cstddef>

inline constexpr std::size_t charlie_albedo_columns = 32, charlie_albedo_rows = 16;

/// Entry `index` of the table: columns run over the root of n.v, and rows over the logarithm of alpha.
inline double charlie_albedo_entry(std::size_t index) {
    using namespace halfway;
    const std::size_t column = index % charlie_albedo_columns, row = index / charlie_albedo_columns;
    const double cosine = math::max(math::pow(static_cast<double>(column) / (charlie_albedo_columns - 1), 2), 1e-4);
    const double alpha =
        math::pow(detail::min_sheen_roughness, 2 * static_cast<double>(row) / (charlie_albedo_rows - 1));
    const vec3d n{0, 0, 1}, v{math::sqrt(1 - cosine * cosine), 0, cosine};

    // Over a Fibonacci lattice that is dense at the horizon, where the sheen is.
    constexpr int count = 2'584, step = 1'597;
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        const double root = (i + 0.5) / count, height = root * root;
        const vec3d l = detail::on_sphere(n, math::sqrt(1 - height * height), height, (i * step % count + 0.5) / count);
        sum += charlie_distribution(n, l + v, alpha) * charlie_visibility(n, l, v, alpha) * height * root;
    }
    return sum * 4 * math::pi / count;
}
