// The scenes that need no file.
#include "model.hpp"

#include <glm/gtc/constants.hpp>

#include <array>

namespace {

using glm::vec3;

constexpr float turn = glm::two_pi<float>();

std::size_t add_appearance(Model& model, vec3 color, float shininess, float metallic = 0) {
    const float roughness = halfway::roughness_from_shininess(shininess);
    model.appearances.push_back({.classic = {color, color, metallic > 0 ? color : vec3(0.45F), shininess},
                                 .physical = {color, metallic, roughness}});
    return model.appearances.size() - 1;
}

/// `at` takes two numbers from 0 to 1.
template <class Function>
void add_patch(Model& model, int columns, int rows, std::size_t appearance, Function at) {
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

void add_trefoil(Model& model, vec3 centre, std::size_t appearance) {
    const auto path = [](float a) {
        return 0.15F *
               vec3(std::sin(a) + 2 * std::sin(2 * a), std::cos(a) - 2 * std::cos(2 * a), -1.2F * std::sin(3 * a));
    };
    add_patch(model, 32, 240, appearance, [&](glm::vec2 t) {
        const vec3 tangent = normalize(path(turn * t.y + 0.01F) - path(turn * t.y - 0.01F));
        const vec3 side = normalize(cross(tangent, vec3(0, 0, 1)));
        const vec3 normal = side * std::cos(turn * t.x) + cross(tangent, side) * std::sin(turn * t.x);
        return Vertex{centre + path(turn * t.y) + 0.09F * normal, normal};
    });
}

}  // namespace

Model built_in_scene() {
    Model model;
    add_disc(model, -0.42F, 0.9F, add_appearance(model, vec3(0.3F), 12));
    add_trefoil(model, {0, 0.1F, -0.15F}, add_appearance(model, {0.75F, 0.42F, 0.1F}, 80, 1));
    add_ball(model, {-0.42F, -0.24F, 0.48F}, 0.18F, 64, add_appearance(model, {0.55F, 0.03F, 0.03F}, 24));
    add_ball(model, {0.2F, -0.28F, 0.6F}, 0.14F, 64, add_appearance(model, {0.04F, 0.35F, 0.12F}, 90));
    add_ball(model, {0.62F, -0.26F, 0.2F}, 0.16F, 64, add_appearance(model, {0.04F, 0.12F, 0.55F}, 400));
    model.camera.target = {0, -0.12F, 0};
    model.zoom_to_fit();
    return model;
}

Model faceted_ball() {
    Model model;
    add_ball(model, {}, 0.9F, 18, add_appearance(model, {0.55F, 0.12F, 0.05F}, 60));
    return model;
}

Model field_of_balls() {
    Model model;
    add_disc(model, 0, 60, add_appearance(model, vec3(0.6F), 40));
    const std::size_t glossy = add_appearance(model, vec3(0.7F), 150);
    for (int i = -6; i <= 6; ++i) {
        for (int k = -6; k <= 3; ++k) add_ball(model, vec3(2 * i + k % 2, 0.45, 2 * k), 0.45F, 32, glossy);
    }
    model.camera = {.eye = {0, 7, 10}, .target = {0, 0, -0.5F}, .field_of_view = 0.6F};
    return model;
}
