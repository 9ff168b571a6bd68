// Finds the lights that can reach a run of points, by narrowing the list through ever shorter runs.
#pragma once

#include "../lanes/register_math.hpp"
#include "../lights/light_source.hpp"
#include "bounds.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace halfway::detail {

constexpr bool is_bounded(const Reach& reach) { return reach.range > 0 || reach.cos_outer > -1; }

/// Whether the sphere around a box lies wholly outside a light's cone.
inline bool outside_cone(const Reach& reach, const Box& box) {
    const vec3d low = convert<vec3d>(box.least()) - convert<vec3d>(reach.position);
    const vec3d high = convert<vec3d>(box.most()) - convert<vec3d>(reach.position);
    const vec3d centre = (low + high) / 2;
    const double along = math::dot(centre, reach.aim);
    const double across = math::length(math::cross(centre, reach.aim));
    // Widened past all rounding in the light's own cosine.
    const double cosine = math::max(static_cast<double>(reach.cos_outer) - 1e-5, -1);
    const double sine = math::sqrt(1 - cosine * cosine);
    const double gap = across * cosine - along * sine;  // to the cone's side, extended past its tip
    return gap > 0 && 4 * gap * gap > math::dot(high - low, high - low);
}

template <class Arch>
class Culler {
public:
    static constexpr std::size_t levels = 3;

    explicit Culler(std::vector<Reach> reaches) : reaches_(std::move(reaches)) {
        const std::size_t padded = (reaches_.size() + group - 1) / group * group;
        for (List& list : lists_) {
            list.lights.resize(padded);
            for (auto& plane : list.spheres) plane.resize(padded);
        }
        List& all = lists_[0];
        double ranges = 0, ranged_count = 0;
        for (const Reach& reach : reaches_) {
            const float range = reach.range * 1.0001F;  // past all rounding in the distance
            const bool ranged = range > 0 && range < farthest;
            const vec3f centre = ranged ? reach.position : vec3f{};
            const std::array sphere{centre.x, centre.y, centre.z, ranged ? range * range : 16 * farthest * farthest};
            for (std::size_t k = 0; k < 4; ++k) all.spheres[k][all.count] = sphere[k];
            all.lights[all.count] = all.count;
            ++all.count;
            if (ranged) ranges += static_cast<double>(range), ++ranged_count;
            has_cones_ = has_cones_ || reach.cos_outer > -1;
        }
        slight_ = ranged_count > 0 ? static_cast<float>(2 * ranges / ranged_count) : 0;
    }

    /// A box that is no longer than a light is wide gains nothing by being split.
    [[nodiscard]] float slight() const { return slight_; }

    /// The lights that may reach what `bounds` holds, in the scene's order. That is part of what `level - 1` was last
    /// given.
    HALFWAY_FLATTEN std::span<const std::size_t> narrow(std::size_t level, const Bounds& bounds) {
        const std::span<const Box> boxes = bounds.boxes();
        const List& from = lists_[level];
        List& to = lists_[level + 1];
        std::size_t kept = 0;
        for (std::size_t first = 0; first < from.count; first += group) {
            std::uint64_t bits = 0;
            for (const Box& box : boxes) bits |= in_range(from, first, box);
            for (; bits != 0; bits &= bits - 1) {
                const std::size_t i = first + static_cast<std::size_t>(std::countr_zero(bits));
                const std::size_t light = from.lights[i];
                const auto is_outside = [&](const Box& box) { return outside_cone(reaches_[light], box); };
                if (has_cones_ && reaches_[light].cos_outer > -1 && std::all_of(boxes.begin(), boxes.end(), is_outside))
                    continue;
                for (std::size_t k = 0; level + 1 < levels && k < 4; ++k) to.spheres[k][kept] = from.spheres[k][i];
                to.lights[kept++] = light;
            }
        }
        to.count = kept;
        return {to.lights.data(), kept};
    }

private:
    using Register = xsimd::batch<float, Arch>;
    static constexpr std::size_t group = 64;

    struct List {
        std::array<std::vector<float>, 4> spheres;  ///< x, y, z and the squared range
        std::vector<std::size_t> lights;
        std::size_t count = 0;
    };

    /// One bit for each of up to 64 lights.
    HALFWAY_INLINE static std::uint64_t in_range(const List& list, std::size_t first, const Box& box) {
        const std::size_t count = std::min(group, list.count - first);
        const vec3f least = box.least(), most = box.most();
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < count; i += Register::size) {
            const auto load = [&](std::size_t k) { return Register::load_unaligned(&list.spheres[k][first + i]); };
            const auto gap_squared = [&](std::size_t k, float low, float high) {
                const Register gap = load(k) - xsimd::min(xsimd::max(load(k), Register(low)), Register(high));
                return gap * gap;
            };
            const Register squared =
                gap_squared(0, least.x, most.x) + gap_squared(1, least.y, most.y) + gap_squared(2, least.z, most.z);
            bits |= RegisterMath<Arch>::bits_of(squared <= load(3)) << i;
        }
        return bits & (UINT64_MAX >> (group - count));
    }

    std::vector<Reach> reaches_;
    std::array<List, levels + 1> lists_;
    bool has_cones_ = false;
    float slight_ = 0;
};

}  // namespace halfway::detail
