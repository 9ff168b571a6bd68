// The warped cosines that come nearest to halfway's own lobes.
#pragma once

#include "search.hpp"

#include <halfway/halfway.hpp>
#include <halfway/wide/physical_spreads.hpp>

#include <cmath>
#include <cstddef>
#include <vector>

namespace warps {

using namespace halfway;

/// One entry of a table: columns run over the root of n.v, and rows over the roughness.
struct Cell {
    static constexpr vec3d n{0, 0, 1};
    vec3d v;
    double roughness;
    bool is_head_on;

    /// At the table's edges there are only limits: head on a lobe has no lean to fit.
    Cell(std::size_t index, std::size_t side) : is_head_on(index % side == side - 1) {
        const auto share = [&](std::size_t i) { return static_cast<double>(i) / static_cast<double>(side - 1); };
        const double cosine = math::clamp(math::pow(share(index % side), 2), 2e-3, 0.99);
        v = {math::sqrt(1 - cosine * cosine), 0, cosine};
        roughness = math::clamp(share(index / side), 0.01, 0.999);
    }
};

/// A lobe's directions, from its own sampler on a Fibonacci lattice.
class Target {
public:
    double albedo = 0;

    template <class L>
    explicit Target(const L& lobe) {
        constexpr int count = 2584, step = 1597;
        for (int i = 0; i < count; ++i) {
            const vec3d l = lobe.sample((i * step % count + 0.5) / count, (i + 0.5) / count);
            const double value = l.z > 0 ? detail::evaluated(lobe.eval(l)) : 0;
            if (!(value > 0)) continue;
            samples_.push_back({l, value, value / (count * lobe.density(l))});
            albedo += samples_.back().weight;
        }
    }

    /// The square of Hellinger's distance, from 0 to 1.
    [[nodiscard]] double misfit(const Warp<vec3d>& warp) const {
        const double volume = math::dot(math::cross(warp.x, warp.y), warp.n);
        double overlap = 0;
        for (const auto& [l, value, weight] : samples_)
            overlap += weight * std::sqrt(l.z * volume / (math::pi * albedo * value)) / math::dot(warp(l), warp(l));
        return 1 - overlap;
    }

private:
    struct Sample {
        vec3d l;
        double value, weight;
    };
    std::vector<Sample> samples_;
};

/// A narrow lobe's lean needs the shortest steps.
template <class MakeWarp>
vec3d best_fit(const Cell& cell, const Target& target, MakeWarp make_warp) {
    const auto misfit = [&](const std::array<double, 3>& tried) {
        return target.misfit(make_warp(convert<vec3d>(tried)));
    };
    vec3d fit = convert<vec3d>(least_of<3>(misfit, {1, 0, 0}, {math::min(4 * cell.roughness, 1), 1, 1}));
    if (cell.is_head_on) fit.y = fit.z = (fit.y + fit.z) / 2;
    return fit;
}

template <Vec3 V>
detail::WhiteGgxLobe<V> white_ggx(const V& v, double alpha) {
    return {{Cell::n, v, alpha}};
}

inline vec3d ggx_entry(const Cell& cell) {
    const double alpha = cell.roughness * cell.roughness;
    return best_fit(cell, Target(white_ggx(cell.v, alpha)),
                    [&](const vec3d& fit) { return detail::fitted_warp(Cell::n, cell.v, alpha, fit); });
}

inline vec3d charlie_entry(Cell cell) {
    // Smoother cloth has no sheen at all from most views, and so nothing to fit.
    const double alpha = math::pow(math::max(cell.roughness, 0.2), 2);
    cell.roughness = 1;
    // Head on it is a ring, and the fit would lean to one side of it.
    const vec3d leaning{cell.is_head_on ? 0.0 : 1.0, 1, 1};
    const Target target(detail::CharlieLobe<vec3d>(Cell::n, cell.v, detail::Charlie<double>(alpha), 1));
    return leaning * best_fit(cell, target,
                              [&](const vec3d& fit) { return detail::fitted_warp(Cell::n, cell.v, 1, fit * leaning); });
}

/// The fourth number corrects the albedo.
template <template <class> class Power, bool IsForeshortened>
vec4d power_entry(const Cell& cell) {
    using Plain = Power<vec3d>;
    constexpr int to_blinn = decltype(detail::shape_of<IsForeshortened>(std::declval<Plain>()))::to_blinn;
    const Plain lobe{Cell::n, cell.v, shininess_from_roughness(cell.roughness) / to_blinn};
    const auto shape = detail::shape_of<IsForeshortened>(lobe);
    using Whole = std::conditional_t<IsForeshortened, Foreshortened<vec3d, Plain>, Plain>;
    const Target target(Whole{lobe});
    const vec3d fit = best_fit(cell, target, [&](const vec3d& tried) { return shape.warp(tried); });
    if (!cell.is_head_on) return {fit.x, fit.y, fit.z, target.albedo / shape.rough_albedo()};
    const Whole upright{Plain{Cell::n, Cell::n, lobe.shininess}};
    return {fit.x, fit.y, fit.z, Target(upright).albedo / detail::shape_of<IsForeshortened>(upright).rough_albedo()};
}

/// Calls `visit(name, the library's table, side, entry)` for each table.
template <class Visitor>
void visit_tables(Visitor visit) {
    visit("ggx_warp_table", detail::ggx_warp_table, 16, ggx_entry);
    visit("charlie_warp_table", detail::charlie_warp_table, 6, charlie_entry);
    visit("phong_warp_table", detail::phong_warp_table, 10, power_entry<PhongLobe, false>);
    visit("blinn_warp_table", detail::blinn_warp_table, 10, power_entry<BlinnLobe, false>);
    visit("phong_cosine_warp_table", detail::phong_cosine_warp_table, 10, power_entry<PhongLobe, true>);
    visit("blinn_cosine_warp_table", detail::blinn_cosine_warp_table, 10, power_entry<BlinnLobe, true>);
}

}  // namespace warps
