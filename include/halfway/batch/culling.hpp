// Finds the lights that can reach a run of points, by narrowing the list through ever shorter runs.
#pragma once

#include "reach_list.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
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

    explicit Culler(std::vector<Reach> reaches)
        : reaches_(std::move(reaches)), lists_(levels + 1, ReachList<Arch>(reaches_.size())) {
        double ranges = 0, ranged_count = 0;
        for (LightIndex index = 0; const Reach& reach : reaches_) {
            const float range = reach.range * 1.0001F;  // past all rounding in the distance
            const bool ranged = range > 0 && range < farthest;
            lists_[0].push_back(index++, ranged ? Sphere<vec3f>{reach.position, range * range}
                                                : Sphere<vec3f>{{}, Sphere<vec3f>::unlimited});
            if (ranged) ranges += static_cast<double>(range), ++ranged_count;
            has_cones_ = has_cones_ || reach.cos_outer > -1;
        }
        slight_ = ranged_count > 0 ? static_cast<float>(ranges / ranged_count) : 0;
    }

    /// A box that is no longer than the lights' mean range gains nothing by being split.
    [[nodiscard]] float slight() const { return slight_; }

    /// The lights that may reach what `bounds` holds, in the scene's order. That is part of what `level - 1` was last
    /// given.
    HALFWAY_FLATTEN const ReachList<Arch>& narrow(std::size_t level, const Bounds& bounds) {
        const ReachList<Arch>& from = lists_[level];
        ReachList<Arch>& to = lists_[level + 1];
        to.clear();
        for (std::size_t first = 0; first < from.size(); first += marked_group) {
            LightMarks marks = 0;
            for (const Box& box : bounds.boxes()) marks |= in_range(from, first, box);
            if (has_cones_) marks = in_cones(from.indices() + first, marks, bounds.boxes());
            if (marks != 0) to.append(from, first, marks);
        }
        return to;
    }

private:
    using W = basic_vec3<Lanes<Arch>>;

    HALFWAY_INLINE static LightMarks in_range(const ReachList<Arch>& lights, std::size_t first, const Box& box) {
        W least = convert<W>(box.least()), most = convert<W>(box.most());
        return lights.mark(first, [&](const Sphere<W>& light) HALFWAY_INLINE_LAMBDA {
            const W gap = light.centre - math::clamp(light.centre, least, most);
            return math::dot(gap, gap) <= light.radius_squared;
        });
    }

    /// `marks`, without the lights whose cones miss every box.
    LightMarks in_cones(const LightIndex* group, LightMarks marks, std::span<const Box> boxes) const {
        for (LightMarks left = marks; left != 0; left &= left - 1) {
            const int i = std::countr_zero(left);
            const Reach& reach = reaches_[group[i]];
            const auto is_outside = [&](const Box& box) { return outside_cone(reach, box); };
            if (reach.cos_outer > -1 && std::all_of(boxes.begin(), boxes.end(), is_outside))
                marks ^= LightMarks{1} << i;
        }
        return marks;
    }

    std::vector<Reach> reaches_;
    std::vector<ReachList<Arch>> lists_;
    bool has_cones_ = false;
    float slight_ = 0;
};

}  // namespace halfway::detail
