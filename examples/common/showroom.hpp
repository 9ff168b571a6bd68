// The demo's own scene: a knot and some balls on a polished floor, under area lights.
#pragma once

#include "model.hpp"

#include <halfway/environment.hpp>

/// A model, with what a file cannot hold.
struct Showroom {
    Model model;
    std::vector<halfway::AreaLight<glm::vec3>> lights{};
    std::vector<glm::vec4> blockers{};  ///< balls that cast soft shadows: each a centre and a radius
    float sky_turn = 0;

    /// Roughly the share of a light that a point sees, and of the sky.
    [[nodiscard]] float visibility(const halfway::AreaLight<glm::vec3>& light, glm::vec3 point) const;
    [[nodiscard]] float occlusion(const halfway::Surface<glm::vec3>& surface) const;
};

Showroom showroom();
