// Shapes to build a model from. Each takes the index of its appearance.
#pragma once

#include "model.hpp"

#include <functional>

/// `at` takes two numbers from 0 to 1.
void add_patch(Model& model, int columns, int rows, std::size_t appearance, const std::function<Vertex(glm::vec2)>& at);

void add_ball(Model& model, glm::vec3 centre, float radius, int sides, std::size_t appearance);
void add_disc(Model& model, float height, float radius, std::size_t appearance);
void add_trefoil(Model& model, glm::vec3 centre, std::size_t appearance);

/// The middle of that knot's tube, a share of the way along it.
glm::vec3 trefoil(float share);
