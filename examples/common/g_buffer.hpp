// Rasterises a model with OpenGL.
#pragma once

#include "../gl/gl.hpp"
#include "model.hpp"

#include <span>
#include <vector>

glm::mat4 view_projection(const Camera& camera, glm::ivec2 size);

/// Draws the triangles with the current program. Attributes 0, 1 and 2 are the position, normal and face normal.
void draw(const Model& model);

/// What each pixel sees, in rows from the bottom up. Where there is nothing the normal is zero, and so takes no light.
std::vector<Hit> rasterize(const Model& model, glm::ivec2 size);

std::vector<glm::vec3> read_colors(const gl::Target& target);
std::vector<glm::vec3> on_backdrop(std::vector<glm::vec3> colors, std::span<const Hit> hits);
