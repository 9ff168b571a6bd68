// The way from a point to a light, for writing a light's `at`.
#pragma once

#include "light_source.hpp"

namespace halfway {

template <Vec3 V>
struct LightPath {
    using S = scalar_t<V>;

    S length_squared;
    S inverse_length;  ///< 0 for a light on the point, which has no direction
    V direction;

    HALFWAY_INLINE explicit constexpr LightPath(const V& to_light)
        : length_squared(math::named<"d_squared">(math::dot(to_light, to_light))),
          inverse_length(math::named<"inverse_distance">(inverse_root_of(length_squared))),
          direction(math::named<"l">(to_light * inverse_length)) {}

    /// With the lengths that were found before.
    HALFWAY_INLINE constexpr LightPath(const V& to_light, const S& squared, const S& inverse)
        : length_squared(squared), inverse_length(inverse), direction(to_light * inverse) {}

    [[nodiscard]] HALFWAY_INLINE constexpr S length() const {
        return math::named<"d">(length_squared * inverse_length);
    }

    /// `strength`, but 0 for a light on the point.
    [[nodiscard]] HALFWAY_INLINE constexpr S unless_on_point(const S& strength) const {
        return math::select(is_apart(length_squared), strength, 0);
    }

    HALFWAY_INLINE static constexpr auto is_apart(const S& squared) {
        return math::named<"is_apart">(squared > S(math::min_length_squared));
    }

private:
    HALFWAY_INLINE static constexpr S inverse_root_of(const S& squared) {
        if constexpr (std::floating_point<S>) {
            return is_apart(squared) ? math::rsqrt(squared) : 0;
        } else {
            return math::select(is_apart(squared), math::rsqrt(squared), 0);
        }
    }
};

namespace detail {

/// A light whose `at(point)` is `along(LightPath(to_light(point)))`. A batch takes these steps apart. If the light's
/// `reach()` has a range, the way to it ends at that position.
template <class L>
concept Punctual =
    requires(const L& light, const vec3f& point) { light.along(LightPath<vec3f>(light.to_light(point))); };

}  // namespace detail
}  // namespace halfway
