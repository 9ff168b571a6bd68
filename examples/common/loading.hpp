// What the loaders have in common.
#pragma once

#include "model.hpp"

#include <filesystem>

/// Triangles of one appearance, and each place where they stand.
struct Piece {
    std::vector<Vertex> corners;  ///< three for each
    std::size_t appearance = 0;
    std::vector<glm::dmat4> places;
};

/// Adds the triangles, fitted into the unit sphere, and returns the matrix that took them there. The appearances must
/// be in the model already. With no triangle to draw, it throws.
glm::dmat4 assemble(Model& model, const std::vector<Piece>& pieces);

Model load_gltf(const std::filesystem::path& path);
Model load_with_assimp(const std::filesystem::path& path);
