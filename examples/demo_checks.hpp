// The parts of the demo that it does not time. They are compiled apart, without inlining, to build sooner.
#pragma once

#include <halfway/batch.hpp>
#include <halfway/environment.hpp>

#include <glm/glm.hpp>

#include <span>
#include <string>

template <template <class> class M, template <class> class L>
struct Checks {
    /// The emitted GLSL, with macros for the names that demo_gpu.cpp uses.
    static std::string glsl();

    static halfway::FrameReport judge(std::span<const M<glm::vec3>> materials,
                                      std::span<const halfway::Surface<glm::vec3>> surfaces,
                                      const halfway::WideScene<glm::vec3, L>& scene,
                                      halfway::View<halfway::Field> visibility, std::span<const glm::vec3> frame);
};
