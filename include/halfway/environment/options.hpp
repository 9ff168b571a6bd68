// How an Environment is made.
#pragma once

#include <cstddef>
#include <functional>

namespace halfway {

/// Calls `job(i)` once for each i below `count`, in any order and on any threads, and returns when all are done.
using JobRunner = std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)>;

struct EnvironmentOptions {
    std::size_t channels = 3;  ///< floats in each texel that is given: 3, or 4 with one that is ignored
    std::size_t width = 1024;  ///< of the first level: 256, 512, 1024 or 2048, which equal cubes a quarter as wide
    JobRunner run_jobs = [](std::size_t count, const std::function<void(std::size_t)>& job) {
        for (std::size_t i = 0; i < count; ++i) job(i);
    };
};

}  // namespace halfway
