// The scenes that need no file.
#include "shapes.hpp"

namespace {

using glm::vec3;

std::size_t add_appearance(Model& model, vec3 color, float shininess, float metallic = 0) {
    const float roughness = halfway::roughness_from_shininess(shininess);
    model.appearances.push_back({.classic = {color, color, metallic > 0 ? color : vec3(0.45F), shininess},
                                 .physical = {color, metallic, roughness}});
    return model.appearances.size() - 1;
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
