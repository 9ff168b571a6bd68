// Asks for memory before it is needed: the hardware's prefetcher does not keep up with sixteen streams.
#pragma once

#include "derivation.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace halfway::detail {

inline constexpr std::size_t cache_line = 64;

/// By a number, as pointer arithmetic may not leave a range. Past the end of one it reads nothing.
HALFWAY_INLINE inline void prefetch([[maybe_unused]] std::uintptr_t address) {
#if defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
    __asm__ volatile("");  // or GCC finds that the function has no effect, and drops it
#endif
}

/// For `count` floats of a plane, some way past the one at `first`.
HALFWAY_INLINE inline void prefetch_ahead(const void* plane, std::size_t first, std::size_t count) {
    constexpr std::size_t distance = 64;
    for (std::size_t done = 0; done < count * sizeof(float); done += cache_line)
        prefetch(reinterpret_cast<std::uintptr_t>(plane) + (first + distance) * sizeof(float) + done);
}

/// The memory behind fields that are staged, a block at a time.
class StagedMemory {
public:
    /// For runs of `run` points, `distance` points ahead. Rows with gaps are left to the hardware, and so is a field
    /// that most cache lines hold nothing of.
    void add(const std::byte* data, std::size_t stride, std::size_t run, std::size_t distance) {
        const std::uintptr_t start = reinterpret_cast<std::uintptr_t>(data) + distance * stride;
        const auto is_same_struct = [&](const Line& line) {
            return line.stride == stride && start + stride - line.start < 2 * stride;
        };
        if (stride > 2 * cache_line || std::any_of(lines_.data(), lines_.data() + count_, is_same_struct)) return;
        for (std::size_t done = 0; done < run * stride && count_ < lines_.size(); done += cache_line)
            lines_[count_++] = {start + done, stride};
    }

    void add(const Field& field, std::size_t run, std::size_t distance) {
        if (field.derivation != nullptr) {
            for (const Field& source : field.derivation->sources()) add(source, run, distance);
        } else if (!field.is_constant() && field.coding.is_stored() && field.is_even()) {
            add(field.data, field.stride, run, distance);
        }
    }

    HALFWAY_INLINE void prefetch_ahead_of(std::size_t point) const {
        for (const Line& line : std::span(lines_.data(), count_)) prefetch(line.start + point * line.stride);
    }

private:
    /// One of the cache lines of the first run.
    struct Line {
        std::uintptr_t start;
        std::size_t stride;
    };

    std::array<Line, 64> lines_;  ///< more would push each other out of the cache
    std::size_t count_ = 0;
};

}  // namespace halfway::detail
