#include "model.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iostream>

using glm::vec3;
using halfway::face_view;

namespace {

Vertex point_at(const Model& model, const Hit& hit) {
    const Vertex* corners = &model.vertices[3 * hit.triangle];
    const auto blend = [&](auto of) {
        return of(corners[0]) * hit.weights.x + of(corners[1]) * hit.weights.y + of(corners[2]) * hit.weights.z;
    };
    Vertex point = corners[0];
    point.position = blend(std::mem_fn(&Vertex::position));
    point.normal = blend(std::mem_fn(&Vertex::normal));
    point.color = blend(std::mem_fn(&Vertex::color));
    point.tangent = blend(std::mem_fn(&Vertex::tangent));
    for (std::size_t set = 0; set < point.uv.size(); ++set)
        point.uv[set] = blend([&](const Vertex& corner) { return corner.uv[set]; });
    return point;
}

/// The tangent, the bitangent and the normal. From behind, all three are reversed, and bumps become dents.
glm::mat3 frame_at(const Vertex& point, bool is_back) {
    // Files seldom agree on a front side, so a normal is turned to its face's.
    const vec3 normal = halfway::math::normalize(face_view(point.normal, point.face_normal));
    const vec3 across = halfway::math::normalize(cross(normal, vec3(point.tangent)));
    return glm::mat3(cross(across, normal), point.tangent.w < 0 ? -across : across, normal) * (is_back ? -1.F : 1.F);
}

}  // namespace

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
    Hit made{{}, triangle, {1 - second_weight - third_weight, second_weight, third_weight}};
    const Vertex point = point_at(*this, made);
    made.is_back = dot(point.face_normal, eye - point.position) < 0;
    made.surface = {point.position, appearance_at(made).normal_map.at(point.uv, frame_at(point, made.is_back))};
    // Light that passes through takes its side from the normal, which must then face the viewer as the triangle does.
    if (const Physical& physical = appearance_at(made).physical;
        physical.transmission + physical.diffuse_transmission > 0) {
        const vec3 view = halfway::math::normalize(eye - point.position);
        made.surface.normal = halfway::bend_normal(made.surface.normal, face_view(point.face_normal, view), view);
    }
    return made;
}

Physical Model::physical_at(const Hit& hit) const {
    if (hit.weights == vec3(0)) return {.base_color = vec3(0)};
    const Vertex point = point_at(*this, hit);
    return appearance_at(hit).physical_at(point, frame_at(point, hit.is_back));
}

Classic Model::classic_at(const Hit& hit) const {
    if (hit.weights == vec3(0)) return {.ambient = vec3(0)};
    const Vertex point = point_at(*this, hit);
    return appearance_at(hit).classic_at(point, frame_at(point, hit.is_back));
}

bool Model::is_cut_out(const Hit& hit) const {
    const Appearance& appearance = appearance_at(hit);
    if (appearance.alpha_cutoff <= 0) return false;
    const Vertex point = point_at(*this, hit);
    constexpr float rounding = 1e-6F;  // of blending, which must not put holes where alpha equals the cutoff
    return appearance.alpha * point.color.a * appearance.color_map.at(point.uv).a < appearance.alpha_cutoff - rounding;
}

std::vector<halfway::Light<vec3>> Model::lights_or_default() const {
    if (!lights.empty()) return lights;
    return {halfway::point_light(vec3(-0.8F, 3, 2.6F), vec3(15, 14, 12.5F)),
            halfway::directional_light(vec3(3, 0.6F, 1), vec3(0.2F, 0.24F, 0.32F)),
            halfway::spot_light(vec3(0, 2.2F, -3), vec3(0, -2.2F, 3), vec3(5, 4, 3), 0.15, 0.35)};
}

void Model::name_what_is_left_out() const {
    std::string line;
    for (const std::string& thing : left_out) line += (line.empty() ? "not drawn: " : "; ") + thing;
    if (!line.empty()) std::cerr << line << '\n';
}
