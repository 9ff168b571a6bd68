// What a batch takes beyond its material, surface and scene.
#pragma once

#include "../fields/members.hpp"
#include "../fields/texels.hpp"
#include "../lights/probe.hpp"
#include "../shading/scene.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace halfway {

struct BatchOptions {
    /// The direction to the viewer at each point, of any length, in place of the scene's eye and view.
    std::optional<Field3> view{};
    /// The ambient light at each point, in place of the scene's: for hemisphere ambient, occlusion or a light map.
    std::optional<Field3> ambient{};
    /// Shadows: none, or one field for each lamp of the scene, and then each area light. It multiplies the light's own
    /// `visibility`.
    View<Field> visibility{};
    /// Shade only the points from `begin` up to `end`, or the last. Threads may take ranges that do not overlap.
    std::size_t begin = 0;
    std::size_t end = SIZE_MAX;
    /// The probe at each point, in place of a WideScene's own.
    std::optional<Probe<Field3>> probe{};
};

namespace detail {

/// As a default argument, `{}` would clear a kilobyte for each call.
inline constexpr BatchOptions no_options{};

/// Black if there is none.
template <HasWideLights SceneType>
Probe<Field3> probe_fields(const SceneType& scene, const BatchOptions& options) {
    return options.probe.value_or(constant_fields(scene.probe.value_or(Probe<vec3f>{})));
}

}  // namespace detail

}  // namespace halfway
