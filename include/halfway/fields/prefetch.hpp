// Asks for memory before it is needed: the hardware's prefetcher does not keep up with sixteen streams.
#pragma once

#include "../core/inlining.hpp"

#include <cstddef>
#include <cstdint>

namespace halfway::detail {

inline constexpr std::size_t cache_line = 64;

/// For `count` points that lie `stride` bytes apart, some way past point `first`. Past the end of a range it reads
/// nothing.
HALFWAY_INLINE inline void prefetch_ahead([[maybe_unused]] const void* points, [[maybe_unused]] std::size_t stride,
                                          [[maybe_unused]] std::size_t first, [[maybe_unused]] std::size_t count) {
#if defined(__GNUC__) || defined(__clang__)
    constexpr std::size_t distance = 128;
    const std::uintptr_t start = reinterpret_cast<std::uintptr_t>(points) + (first + distance) * stride;
    for (std::size_t done = 0; done < count * stride; done += cache_line) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the range
        __builtin_prefetch(reinterpret_cast<const void*>(start + done));
        __asm__ volatile("");  // or GCC finds that the function has no effect, and drops it
    }
#endif
}

}  // namespace halfway::detail
