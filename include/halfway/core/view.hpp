// How a scene, an image or a batch refers to the user's containers.
#pragma once

#include <concepts>
#include <span>
#include <utility>

namespace halfway {

/// A span of constant elements that cannot be made from a temporary container, which would leave it dangling.
template <class T>
struct View : std::span<const T> {
    constexpr View() = default;

    template <class Range>
        requires std::ranges::borrowed_range<Range> && std::convertible_to<Range, std::span<const T>>
    constexpr View(Range&& range) : std::span<const T>(std::forward<Range>(range)) {}
};

}  // namespace halfway
