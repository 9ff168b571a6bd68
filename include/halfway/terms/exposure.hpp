// From a camera's settings to the factor that scales a scene's luminance before tone mapping.
#pragma once

#include "../math/geometry.hpp"

namespace halfway {

/// log2(N² / t × 100 / ISO), with t in seconds. Each is held to [1e-8, 1e8], so that the ratio is a float in any order.
inline constexpr auto ev100_from_camera = term<"ev100_from_camera", "f_number", "shutter_time", "iso">(
    "The exposure value at ISO 100.", []<Scalar S>(S f_number, S shutter_time, S iso) {
        const auto held = [](S setting) { return math::clamp(setting, S(1e-8), S(1e8)); };
        const S stop = math::named<"stop">(held(f_number));
        return math::log2(100 * stop * stop / (held(shutter_time) * held(iso)));
    });

/// 1 / (1.2 × 2^EV100): by the saturation-based speed, a sensor behind a lens that passes 0.65 is full at
/// 78 / (100 × 0.65) × 2^EV100 cd/m². EV100 is held to ±120, so that the result is a normal float.
inline constexpr auto exposure_from_ev100 = term<"exposure_from_ev100", "ev100">(
    "The factor that takes the luminance which fills the sensor to 1.",
    []<Scalar S>(S ev100) { return math::exp2(-math::clamp(ev100, -120, 120)) / S(1.2); });

}  // namespace halfway
