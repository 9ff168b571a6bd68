// Of the lights that culling leaves a block, half are behind a run's points or just out of range. This drops them.
#pragma once

#include "reach_list.hpp"

#include <bit>
#include <cstddef>
#include <utility>

namespace halfway::detail {

/// Writes the indices of the lights that fall on some point of a run, and returns their count. `to` has room for whole
/// groups. Lights are marked first, as a branch would be hard to predict.
template <bool FrontOnly, class Arch, Vec3 W>
HALFWAY_INLINE inline std::size_t sift(const ReachList<Arch>& lights, const W& position, const W& n, LightIndex* to) {
    const auto falls = [](const Sphere<W>& light, const W& point, const W& normal) HALFWAY_INLINE_LAMBDA {
        const W to_light = light.centre - point;
        const auto in_range = math::dot(to_light, to_light) < light.radius_squared;
        return FrontOnly ? in_range && math::dot(normal, to_light) > 0 : in_range;
    };
    const auto middle = [](const W& v) HALFWAY_INLINE_LAMBDA { return W{v.x.middle(), v.y.middle(), v.z.middle()}; };

    LightIndex* end = to;
    for (std::size_t first = 0; first < lights.size(); first += marked_group) {
        // Most that fall on any point fall on the middle one, which takes one test for many lights.
        LightMarks marks = lights.mark(first, [&](const Sphere<W>& light) HALFWAY_INLINE_LAMBDA {
            return falls(light, middle(position), middle(n)) || light.radius_squared >= Sphere<W>::unlimited;
        });
        for (LightMarks left = lights.whole_group(first) & ~marks; left != 0; left &= left - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(left));
            marks |= LightMarks{falls(lights.sphere(first + i), position, n).any()} << i;
        }
        end += RegisterMath<Arch>::compress(marks, std::pair(lights.indices() + first, end));
    }
    return static_cast<std::size_t>(end - to);
}

}  // namespace halfway::detail
