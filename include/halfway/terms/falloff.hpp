// How light fades with distance and angle.
#pragma once

#include "../math/geometry.hpp"

namespace halfway {

/// `factors` holds c, l and q. The result is at most 1e26, like the inverse square.
inline constexpr auto distance_attenuation = term<"distance_attenuation", "factors", "d">(
    "Fixed-function attenuation at distance d: 1 / (c + l d + q d^2).", []<Vec3 V>(V factors, scalar_t<V> d) {
        using S = scalar_t<V>;
        // Fast maths divides by a Newton step, which turns an overflowed divisor into NaN.
        constexpr auto largest = detail::Limits<S>::max() / 4;
        return 1 / math::clamp(factors.x + (factors.y + factors.z * d) * d, S(math::min_length_squared), largest);
    });

namespace detail {

/// No light comes from nearer than 1e-13, so a shorter range is the same as that one. A range of 0 is unlimited.
template <Scalar S>
HALFWAY_INLINE constexpr S inverse_of_range(const S& range) {
    return math::select(range > 0, 1 / math::max(range, S(1e-13)), 0);
}

}  // namespace detail

/// As KHR_lights_punctual, and not squared. An `inverse_range` of 0 is unlimited.
inline constexpr auto range_window = term<"range_window", "d_squared", "inverse_range">(
    "Fades a light to nothing at its range: clamp(1 - (d / range)^4, 0, 1).",
    []<Scalar S>(S d_squared, S inverse_range) {
        const S squared = math::named<"squared">(math::min(d_squared * (inverse_range * inverse_range), 1));
        return 1 - squared * squared;
    });

/// As KHR_lights_punctual. `cone_scale` is 1 / (cos inner - cos outer), or very large for a hard edge.
inline constexpr auto spot_cone = term<"spot_cone", "cosine", "cos_outer", "cone_scale">(
    "A spot light's cone: saturate((cosine - cos_outer) cone_scale)^2.",
    []<Scalar S>(S cosine, S cos_outer, S cone_scale) {
        const S ramp = math::named<"ramp">(math::saturate((cosine - cos_outer) * cone_scale));
        return ramp * ramp;
    });

}  // namespace halfway
