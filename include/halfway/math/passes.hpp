// A formula that is a long chain of dependent steps may be cut into passes.
//
// It calls `each(pass, earlier...)`, which gives `pass(earlier...)`. For one light those are values. The loop over
// lights has one for every light, and takes them all through a pass before the next, so that the processor has
// independent work at hand.
//
// A lobe that `has_passes` offers `in_passes(each, l)`. Its value must be 0 on its dark side.
#pragma once

#include "../core/inlining.hpp"

#include <array>
#include <cstddef>

namespace halfway::detail {

/// The `each` for one light.
struct AtOnce {
    [[nodiscard]] HALFWAY_INLINE constexpr auto operator()(const auto& pass, const auto&... earlier) const {
        return pass(earlier...);
    }
    [[nodiscard]] HALFWAY_INLINE constexpr auto last(const auto& pass, const auto&... earlier) const {
        return pass(earlier...);
    }
};

/// The `each` for `count` lights. What is earlier has `[k]`.
template <std::size_t Capacity, class Use>
struct InTurn {
    std::size_t count;
    const Use& use;

    template <class T>
    class Passed {
    public:
        HALFWAY_INLINE constexpr Passed(std::size_t size, const auto& pass, const auto&... earlier) {
            for (std::size_t k = 0; k < size; ++k) values_[k] = pass(earlier[k]...);
        }
        [[nodiscard]] HALFWAY_INLINE constexpr const T& operator[](std::size_t k) const { return values_[k]; }

    private:
        std::array<T, Capacity> values_;
    };

    [[nodiscard]] HALFWAY_INLINE constexpr auto operator()(const auto& pass, const auto&... earlier) const {
        return Passed<decltype(pass(earlier[0]...))>(count, pass, earlier...);
    }

    /// Its values are not kept, but go to `use(k, value)`.
    HALFWAY_INLINE constexpr void last(const auto& pass, const auto&... earlier) const {
        for (std::size_t k = 0; k < count; ++k) use(k, pass(earlier[k]...));
    }
};

}  // namespace halfway::detail
