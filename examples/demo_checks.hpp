// The parts of the demo that it does not time. They are compiled apart, without inlining, to build sooner.
#pragma once

#include <halfway/batch.hpp>

#include <glm/glm.hpp>

#include <span>
#include <string>

template <template <class> class M, template <class> class L>
struct Checks {
    /// The emitted GLSL, with the macros Material, Light, shade and load_light for its names.
    static std::string glsl();

    static halfway::FrameReport judge(std::span<const M<glm::vec3>> materials,
                                      std::span<const halfway::Surface<glm::vec3>> surfaces,
                                      const halfway::Scene<glm::vec3, L>& scene, std::span<const glm::vec3> frame);
};
