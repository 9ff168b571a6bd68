// Walks a batch in blocks, with all the lights or with those that culling leaves.
#pragma once

#include "../fields/channels.hpp"
#include "../shading/scene.hpp"
#include "culling.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace halfway::detail {

/// Empty if no light has a bounded reach, as culling would then only cost.
template <class LightType>
std::vector<Reach> reaches_of([[maybe_unused]] std::span<const LightType> lights) {
    std::vector<Reach> reaches;
    if constexpr (requires { lights[0].reach(); }) {
        if (std::any_of(lights.begin(), lights.end(),
                        [](const LightType& light) { return is_bounded(light.reach()); })) {
            reaches.reserve(lights.size());
            for (const LightType& light : lights) reaches.push_back(light.reach());
        }
    }
    return reaches;
}

/// The points that share a list of lights. With fewer, culling costs more; with more, lights miss most of them.
inline constexpr std::size_t culled_block = 64;

/// `Numbers` is 3 for positions alone, or 6 with the normals: then a point whose normal is zero, as in a G-buffer's
/// cleared pixels, is left out.
template <class Arch, std::size_t Numbers>
HALFWAY_FLATTEN Bounds bounds_of_block(Channels<Arch, const float, Numbers>& points, Block block, float slight) {
    using L = Lanes<Arch>;
    points.seek(block);
    for (std::size_t offset = 0; offset < block.count; offset += L::size) points.prefetch_staged(offset);
    std::array<std::array<float, culled_block>, Numbers> values;
    for (std::size_t k = 0; k < Numbers; ++k) {
        for (std::size_t offset = 0; offset < culled_block; offset += L::size)
            points.template stream<L>(k, offset < block.count ? offset : 0).store(&values[k][offset]);
    }
    std::array<std::array<Key, culled_block>, 3> keys;
    for (std::size_t i = 0; i < culled_block; ++i) {
        const auto bits = [&](std::size_t k) { return std::bit_cast<Key>(values[k % Numbers][i]); };
        const Key left_out = Numbers == 6 && ((bits(3) | bits(4) | bits(5)) & INT32_MAX) == 0 ? INT32_MAX : 0;
        keys[0][i] = flipped(left_out | bits(0));
        keys[1][i] = flipped(bits(1));
        keys[2][i] = flipped(bits(2));
    }
    return bounds_of_points(keys, slight);
}

/// Neighbours in memory are usually neighbours in space, so stretches of 64, 8 and 1 blocks make a hierarchy.
template <class Arch, class KernelType, class Points>
void shade_culled(KernelType& kernel, const Points& fields, std::vector<Reach> reaches, std::size_t begin,
                  std::size_t end) {
    constexpr std::size_t fan = 8, fans = 8;
    Culler<Arch> culler(std::move(reaches));
    Channels<Arch, const float, numbers_in<Points>()> points(fields);
    // A batch's last points may make two short blocks.
    std::array<Bounds, fans * fan + 1> of_blocks;
    std::array<Bounds, fans + 1> of_fans;

    for (; begin < end; begin += fans * fan * culled_block) {
        const std::size_t stop = std::min(end, begin + fans * fan * culled_block);
        std::size_t count = 0;
        for_each_block<Arch, culled_block>(
            begin, stop, [&](Block block) { of_blocks[count++] = bounds_of_block(points, block, culler.slight()); });
        for (std::size_t i = 0; i < count; i += fan)
            of_fans[i / fan] = bounds_of_bounds({&of_blocks[i], std::min(fan, count - i)}, culler.slight());

        culler.narrow(0, bounds_of_bounds({of_fans.data(), (count + fan - 1) / fan}, culler.slight()));
        std::size_t i = 0;
        for_each_block<Arch, culled_block>(begin, stop, [&](Block block) {
            if (i % fan == 0) culler.narrow(1, of_fans[i / fan]);
            kernel.shade(block, &culler.narrow(2, of_blocks[i++]));
        });
    }
}

/// Returns false, having done nothing, if there is nothing to cull.
template <class Arch, class KernelType, class LightType>
HALFWAY_NOINLINE bool try_culling(KernelType& kernel, const Surface<Field3>& surface, std::span<const LightType> lights,
                                  std::size_t begin, std::size_t end) {
    std::vector<Reach> reaches = reaches_of(lights);
    if (reaches.empty()) return false;
    if constexpr (KernelType::is_dark_without_normal) {
        shade_culled<Arch>(kernel, surface, std::move(reaches), begin, end);
    } else {
        shade_culled<Arch>(kernel, surface.position, std::move(reaches), begin, end);
    }
    return true;
}

template <class Arch, class KernelType, class LightType>
void traverse(KernelType& kernel, const Surface<Field3>& surface, std::span<const LightType> lights, std::size_t begin,
              std::size_t end) {
    if (!kernel.has_plain_lights() && try_culling<Arch>(kernel, surface, lights, begin, end)) return;
    for_each_block<Arch, KernelType::block_length>(begin, end, [&](Block block) { kernel.shade(block, nullptr); });
}

}  // namespace halfway::detail
