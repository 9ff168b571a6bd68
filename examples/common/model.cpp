#include "model.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

using glm::vec3;

void Model::add_triangle(Vertex a, Vertex b, Vertex c, std::size_t appearance) {
    const glm::dvec3 area =
        cross(glm::dvec3(b.position) - glm::dvec3(a.position), glm::dvec3(c.position) - glm::dvec3(a.position));
    if (!std::isnormal(length(area))) return;
    for (Vertex corner : {a, b, c}) {
        corner.face_normal = normalize(area);
        corner.normal = std::isnormal(length(corner.normal)) ? normalize(corner.normal) : corner.face_normal;
        vertices.push_back(corner);
    }
    appearance_of.push_back(appearance);
}

void Model::zoom_to_fit() {
    const glm::mat4 view = lookAt(camera.eye, camera.target, vec3(0, 1, 0));
    float widest = 0;
    for (const Vertex& vertex : vertices) {
        const vec3 seen = abs(view * glm::vec4(vertex.position, 1));
        widest = std::max({widest, seen.x / seen.z, seen.y / seen.z});
    }
    camera.field_of_view = 2 * std::atan(1.08F * widest);
}

Hit Model::hit(std::size_t triangle, float second_weight, float third_weight, vec3 eye) const {
    const vec3 weights(1 - second_weight - third_weight, second_weight, third_weight);
    const auto blend = [&](auto which) {
        const Vertex* corners = &vertices[3 * triangle];
        return corners[0].*which * weights.x + corners[1].*which * weights.y + corners[2].*which * weights.z;
    };
    const vec3 tint = blend(&Vertex::color) * appearances[appearance_of[triangle]].texel(blend(&Vertex::uv));
    const vec3 position = blend(&Vertex::position);
    // Files seldom agree on a front side, so every face is lit on the side that is seen.
    const vec3 seen_side = halfway::face_view(vertices[3 * triangle].face_normal, eye - position);
    return {{position, halfway::face_view(blend(&Vertex::normal), seen_side)}, tint, triangle, weights};
}

std::vector<halfway::Light<vec3>> Model::lights_or_default() const {
    if (!lights.empty()) return lights;
    return {halfway::point_light(vec3(-0.8F, 3, 2.6F), vec3(15, 14, 12.5F)),
            halfway::directional_light(vec3(3, 0.6F, 1), vec3(0.2F, 0.24F, 0.32F)),
            halfway::spot_light(vec3(0, 2.2F, -3), vec3(0, -2.2F, 3), vec3(5, 4, 3), 0.15, 0.35)};
}
