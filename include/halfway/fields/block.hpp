// The pieces that a batch is cut into.
#pragma once

#include "../lanes/lanes.hpp"

#include <algorithm>
#include <cstddef>

namespace halfway::detail {

/// Whole runs of lanes, or else the part of one that ends a batch.
struct Block {
    /// Long enough to spread the cost of staging, and short enough that what is staged stays in the nearest cache.
    /// The longest is for few channels.
    static constexpr std::size_t usual = 128, longest = 256;

    std::size_t first = 0, count = 0;
};

template <class Arch, std::size_t Longest = Block::usual, class Visitor>
HALFWAY_INLINE inline void for_each_block(std::size_t begin, std::size_t end, Visitor visit) {
    constexpr std::size_t size = Lanes<Arch>::size;
    static_assert(Longest % size == 0 && Longest <= Block::longest);
    while (begin < end) {
        const std::size_t left = end - begin;
        const Block block{begin, left < size ? left : std::min(left, Longest) / size * size};
        visit(block);
        begin += block.count;
    }
}

}  // namespace halfway::detail
