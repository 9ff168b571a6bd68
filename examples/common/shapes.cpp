#include "shapes.hpp"

#include <glm/gtc/constants.hpp>

using glm::vec3;

constexpr float turn = glm::two_pi<float>();

void add_patch(Model& model, int columns, int rows, std::size_t appearance,
               const std::function<Vertex(glm::vec2)>& at) {
    const auto corner = [&](int i, int k) { return at(glm::vec2(i, k) / glm::vec2(columns, rows)); };
    for (int i = 0; i < columns; ++i) {
        for (int k = 0; k < rows; ++k) {
            model.add_triangle(corner(i, k), corner(i + 1, k), corner(i + 1, k + 1), appearance);
            model.add_triangle(corner(i, k), corner(i + 1, k + 1), corner(i, k + 1), appearance);
        }
    }
}

void add_ball(Model& model, vec3 centre, float radius, int sides, std::size_t appearance) {
    add_patch(model, sides, sides / 2, appearance, [&](glm::vec2 t) {
        const float ring = std::sin(turn / 2 * t.y);
        const vec3 normal(ring * std::sin(turn * t.x), -std::cos(turn / 2 * t.y), ring * std::cos(turn * t.x));
        return Vertex{centre + radius * normal, normal};
    });
}

void add_disc(Model& model, float height, float radius, std::size_t appearance) {
    add_patch(model, 96, 1, appearance, [&](glm::vec2 t) {
        return Vertex{vec3(std::cos(turn * t.x), 0, std::sin(turn * t.x)) * radius * t.y + vec3(0, height, 0),
                      {0, 1, 0}};
    });
}

vec3 trefoil(float share) {
    const float a = turn * share;
    return 0.15F * vec3(std::sin(a) + 2 * std::sin(2 * a), std::cos(a) - 2 * std::cos(2 * a), -1.2F * std::sin(3 * a));
}

void add_trefoil(Model& model, vec3 centre, std::size_t appearance) {
    add_patch(model, 32, 240, appearance, [&](glm::vec2 t) {
        const vec3 tangent = normalize(trefoil(t.y + 0.0016F) - trefoil(t.y - 0.0016F));
        const vec3 side = normalize(cross(tangent, vec3(0, 0, 1)));
        const vec3 normal = side * std::cos(turn * t.x) + cross(tangent, side) * std::sin(turn * t.x);
        return Vertex{centre + trefoil(t.y) + 0.09F * normal, normal};
    });
}
