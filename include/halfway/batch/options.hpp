// What a batch takes beyond its material, surface and scene.
#pragma once

#include "../fields/members.hpp"
#include "../fields/texels.hpp"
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
    /// Shadows: none, or one field for each light of the scene. It multiplies the light's own `visibility`.
    View<Field> visibility{};
    /// Shade only the points from `begin` up to `end`, or the last. Threads may take ranges that do not overlap.
    std::size_t begin = 0;
    std::size_t end = SIZE_MAX;
};

}  // namespace halfway
