// The demo's GPU side: the emitted GLSL, over buffers that `pack` has laid out.
#pragma once

#include "gl/packed.hpp"

#include <halfway/environment.hpp>

#include <glm/glm.hpp>

#include <span>
#include <string>
#include <vector>

/// What every material's frame has in common.
struct GpuFrame {
    glm::ivec2 size;
    std::span<const halfway::Surface<glm::vec3>> surfaces;
    std::span<const std::vector<float>> shadows;  ///< for each area light
    std::span<const halfway::ImageLevel> levels;  ///< of the environment, if there is one

    /// `library` has macros for its names, as `Checks::glsl` makes them. The scene's lamps are in `lamps`.
    std::vector<glm::vec3> shade(const std::string& library, const Bytes& materials, const Bytes& lamps,
                                 std::size_t lamp_count, const halfway::WideScene<glm::vec3>& scene,
                                 double& time) const;
};
