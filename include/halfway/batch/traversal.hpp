// Walks a batch in blocks, with all the lights or with those that culling leaves.
#pragma once

#include "channels.hpp"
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
inline constexpr std::size_t culled_block = 32;

template <class Arch>
HALFWAY_FLATTEN Box box_of(Channels<Arch, const float, 3>& positions, Block block) {
    using L = Lanes<Arch>;
    positions.seek(block);
    for (std::size_t offset = 0; offset < block.count; offset += L::size) positions.prefetch(offset);
    std::array<std::pair<float, float>, 3> extents;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::array<float, culled_block> values;
        for (std::size_t offset = 0; offset < values.size(); offset += L::size)
            positions.template read<L>(axis, offset < block.count ? offset : 0).store(values.data() + offset);
        extents[axis] = Box::extent(values);
    }
    return {{extents[0].first, extents[1].first, extents[2].first},
            {extents[0].second, extents[1].second, extents[2].second}};
}

/// Neighbours in memory are usually neighbours in space, so stretches of 256, 16 and 1 blocks make a hierarchy.
template <class Arch, class KernelType>
void shade_culled(KernelType& kernel, const Field3& position, std::vector<Reach> reaches, std::size_t begin,
                  std::size_t end) {
    constexpr std::size_t fan = 16;
    constexpr std::size_t stretch = fan * fan * culled_block;
    Culler<Arch> culler(std::move(reaches));
    Channels<Arch, const float, 3> positions(position);
    std::array<Box, fan * fan + 1> boxes;  // a batch's last points may make two short blocks
    const auto joined_box = [&](std::size_t from, std::size_t to) {
        Box box;
        for (std::size_t i = from; i < to; ++i) box.include(boxes[i]);
        return box;
    };

    for (; begin < end; begin += stretch) {
        const std::size_t stop = std::min(end, begin + stretch);
        std::size_t count = 0;
        for_each_block<Arch, culled_block>(begin, stop,
                                           [&](Block block) { boxes[count++] = box_of(positions, block); });

        culler.narrow(0, joined_box(0, count));
        std::size_t i = 0;
        for_each_block<Arch, culled_block>(begin, stop, [&](Block block) {
            if (i % fan == 0) culler.narrow(1, joined_box(i, std::min(count, i + fan)));
            const std::span<const std::size_t> lights = culler.narrow(2, boxes[i++]);
            kernel.shade(block, lights.data(), lights.size());
        });
    }
}

template <class Arch, class KernelType, class LightType>
void traverse(KernelType& kernel, const Field3& position, std::span<const LightType> lights, std::size_t begin,
              std::size_t end) {
    if (std::vector<Reach> reaches = reaches_of(lights); !reaches.empty()) {
        shade_culled<Arch>(kernel, position, std::move(reaches), begin, end);
        return;
    }
    for_each_block<Arch>(begin, end, [&](Block block) { kernel.shade(block, nullptr, lights.size()); });
}

}  // namespace halfway::detail
