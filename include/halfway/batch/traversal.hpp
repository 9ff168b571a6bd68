// Walks a batch in runs of lanes, with all the lights or with those that culling leaves.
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

template <class Arch>
HALFWAY_FLATTEN Box box_of(Channels<Arch, const float, 3>& positions, std::size_t first, std::size_t count) {
    using L = Lanes<Arch>;
    positions.seek({first, count});
    positions.prefetch(0);
    std::size_t channel = 0;
    std::array<std::pair<float, float>, 3> extents;
    for (auto& extent : extents) {
        std::array<float, L::size> values;
        positions.template read<L>(channel++, 0).store(values.data());
        extent = Box::extent(values);
    }
    return {{extents[0].first, extents[1].first, extents[2].first},
            {extents[0].second, extents[1].second, extents[2].second}};
}

/// Neighbours in memory are usually neighbours in space, so runs of 256, 16 and 1 times the lanes make a hierarchy.
template <class Arch, class KernelType>
void shade_culled(KernelType& kernel, const Field3& position, std::vector<Reach> reaches, std::size_t begin,
                  std::size_t end) {
    constexpr std::size_t size = Lanes<Arch>::size;
    constexpr std::size_t fan = 16;
    Culler<Arch> culler(std::move(reaches));
    Channels<Arch, const float, 3> positions(position);
    std::array<Box, fan * fan> boxes;

    for (std::size_t start = begin; start < end; start += boxes.size() * size) {
        const std::size_t runs = std::min(boxes.size(), (end - start + size - 1) / size);
        const auto points_in = [&](std::size_t run) { return std::min(size, end - start - run * size); };
        const auto joined_box = [&](std::size_t from, std::size_t to) {
            Box box;
            for (std::size_t run = from; run < to; ++run) box.include(boxes[run]);
            return box;
        };
        for (std::size_t run = 0; run < runs; ++run) boxes[run] = box_of(positions, start + run * size, points_in(run));

        culler.narrow(0, joined_box(0, runs));
        for (std::size_t run = 0; run < runs; ++run) {
            if (run % fan == 0) culler.narrow(1, joined_box(run, std::min(runs, run + fan)));
            const std::span<const std::size_t> lights = culler.narrow(2, boxes[run]);
            kernel.shade({start + run * size, points_in(run)}, lights.data(), lights.size());
        }
    }
}

template <class Arch, class KernelType, class LightType>
void traverse(KernelType& kernel, const Field3& position, std::span<const LightType> lights, std::size_t begin,
              std::size_t end) {
    if (std::vector<Reach> reaches = reaches_of(lights); !reaches.empty()) {
        shade_culled<Arch>(kernel, position, std::move(reaches), begin, end);
        return;
    }
    for_each_block<Arch>(begin, end, kernel.longest_block(),
                         [&](Block block) { kernel.shade(block, nullptr, lights.size()); });
}

}  // namespace halfway::detail
