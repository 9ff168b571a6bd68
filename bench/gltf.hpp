// Gltf, point by point. Each point has its own colour, metalness and roughness, and takes the rest from `shared`.
#pragma once

#include "report.hpp"
#include "workload.hpp"

#include <halfway/gltf.hpp>

using GltfFactors = halfway::Gltf<glm::vec3>;

inline GltfFactors gltf_at(const Texel& texel, GltfFactors shared) {
    shared.base_color = texel.diffuse;
    shared.metallic = texel.specular.x;
    shared.roughness = texel.specular.y;
    return shared;
}

Work scalar_gltf_loop(const GltfFactors& shared, Points& points, const Lights& lights);

/// The specifications written out by hand, for a solid with every extension on, and unranged point lights.
Work glm_gltf_loop(const GltfFactors& shared, Points& points, const Lights& lights);
