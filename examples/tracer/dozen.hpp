// Balls of OpenPBR's materials.
#pragma once

#include "path_tracer.hpp"

#include <halfway/open_pbr.hpp>

using Paint = halfway::OpenPbr<glm::vec3>;

extern template struct PathTracer<halfway::OpenPbr>;

/// A model whose appearances are these paints.
struct Painted {
    Model model;
    std::vector<Paint> paints;

    /// Returns its appearance.
    std::size_t add(const Paint& paint);

    [[nodiscard]] PathTracer<halfway::OpenPbr> under(const Lighting& lighting) const;
};

/// Twelve balls on a chequered floor, and the panels that light them.
Painted dozen();
std::vector<halfway::AreaLight<glm::vec3>> panels_of_dozen();
