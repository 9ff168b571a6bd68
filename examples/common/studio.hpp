// Surroundings for glTF's material to reflect: under point lights alone, a mirror or a clear coat is all but black.
#pragma once

#include "appearance.hpp"

/// The `index`th of any number of points that fill the unit cube evenly.
glm::vec3 even_point(int index);

/// `scattering(material, n, v).sample(u)`, compiled once for all the examples.
halfway::Bounce<glm::vec3> bounce(const Physical& material, glm::vec3 n, glm::vec3 v, glm::vec3 u);

/// What a point sends towards `v` of the light of a dim room with two wide windows. Nothing casts a shadow.
glm::vec3 room_light(const Physical& material, glm::vec3 n, glm::vec3 v);
