// OpenGL's three fogs. Each gives the share of a surface's colour that is left, for mix(fog colour, colour, share).
#pragma once

#include "../math/geometry.hpp"

namespace halfway {
namespace detail {

/// Each factor is held to [0, 1e18], so that the product is finite, and that to 1e4, so that its square is too.
template <Scalar S>
HALFWAY_INLINE constexpr S optical_depth(S eye_distance, S density) {
    return math::named<"optical_depth">(
        math::min(math::clamp(eye_distance, 0, S(1e18)) * math::clamp(density, 0, S(1e18)), S(1e4)));
}

}  // namespace detail

/// (end - distance) / (end - start), held to [0, 1]. Where end <= start it is a step at the end. Lengths are held to
/// ±1e30, so that their differences are finite.
inline constexpr auto linear_fog = term<"linear_fog", "eye_distance", "fog_start", "fog_end">(
    "The share of a colour that linear fog leaves.", []<Scalar S>(S eye_distance, S fog_start, S fog_end) {
        const auto held = [](S length) { return math::clamp(length, S(-1e30), S(1e30)); };
        const S farthest = math::named<"farthest">(held(fog_end));
        const S span = math::named<"span">(math::max(farthest - held(fog_start), S(1e-30)));
        return math::min(math::clamp(farthest - held(eye_distance), 0, span) / span, 1);
    });

/// exp(-density × distance). It is 1 where either is negative.
inline constexpr auto exponential_fog = term<"exponential_fog", "eye_distance", "density">(
    "The share of a colour that exponential fog leaves.",
    []<Scalar S>(S eye_distance, S density) { return math::exp(-detail::optical_depth(eye_distance, density)); });

/// exp(-(density × distance)²). It is 1 where either is negative.
inline constexpr auto exponential_squared_fog = term<"exponential_squared_fog", "eye_distance", "density">(
    "The share of a colour that exponential squared fog leaves.", []<Scalar S>(S eye_distance, S density) {
        const S depth = detail::optical_depth(eye_distance, density);
        return math::exp(-depth * depth);
    });

}  // namespace halfway
