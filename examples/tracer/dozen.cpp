#include "dozen.hpp"

#include "../common/shapes.hpp"

using glm::vec3;

template struct PathTracer<halfway::OpenPbr>;

namespace {

// clang-format off
constexpr std::array<Paint, 12> paints{{
    // Gold, brushed steel, car paint and velvet
    {.base_color = {1, 0.77F, 0.31F}, .base_metalness = 1, .specular_color = {1, 1, 0.9F}, .specular_roughness = 0.15F},
    {.base_color = vec3(0.65F), .base_metalness = 1, .specular_roughness = 0.45F, .specular_roughness_anisotropy = 0.9F,
     .geometry_tangent = {0, 1, 0}},
    {.base_color = {0.75F, 0.02F, 0.03F}, .base_metalness = 0.8F, .specular_roughness = 0.45F, .coat_weight = 1},
    {.base_color = {0.08F, 0, 0.16F}, .specular_weight = 0, .fuzz_weight = 1, .fuzz_color = {0.6F, 0.2F, 0.9F}},
    // Clay, anodised titanium, varnish and a lamp
    {.base_color = {0.6F, 0.25F, 0.12F}, .base_diffuse_roughness = 1, .specular_weight = 0},
    {.base_color = vec3(0.4F), .base_metalness = 1, .specular_roughness = 0.25F, .thin_film_weight = 1,
     .thin_film_thickness = 0.23F, .thin_film_ior = 2.2F},
    {.base_color = vec3(0.9F), .coat_weight = 1, .coat_color = {0.05F, 0.6F, 0.25F}, .coat_roughness = 0.1F},
    {.base_weight = 0, .specular_roughness = 0.1F, .coat_weight = 1, .coat_color = {1, 0.25F, 0.02F},
     .emission_luminance = 1.5F},
    // A soap bubble, frosted glass, deep blue glass and a gem
    {.specular_roughness = 0, .specular_ior = 1, .transmission_weight = 1, .thin_film_weight = 1,
     .thin_film_thickness = 0.4F, .thin_film_ior = 1.33F, .geometry_thin_walled = 1},
    {.specular_roughness = 0.35F, .transmission_weight = 1},
    {.specular_roughness = 0, .transmission_weight = 1, .transmission_color = {0.1F, 0.45F, 0.9F},
     .transmission_depth = 0.6F},
    {.specular_roughness = 0, .specular_ior = 2.42F, .transmission_weight = 1},
}};
// clang-format on

}  // namespace

std::size_t Painted::add(const Paint& paint) {
    paints.push_back(paint);
    model.appearances.emplace_back();
    return paints.size() - 1;
}

PathTracer<halfway::OpenPbr> Painted::under(const Lighting& lighting) const {
    return {model, lighting, [this](const Hit& hit) -> Matter<halfway::OpenPbr> {
                const Paint& paint = paints[model.appearance_of[hit.triangle]];
                return {paint, paint.transmission_weight > 0, paint.medium().absorption};
            }};
}

Painted dozen() {
    Painted scene;
    const std::array squares{scene.add({.base_color = vec3(0.3F), .specular_roughness = 0.5F}),
                             scene.add({.base_color = vec3(0.12F), .specular_roughness = 0.5F})};
    for (std::size_t i = 0; i < 1600; ++i) {
        const glm::vec2 corner = glm::vec2(i % 40, i / 40) - 20.F;
        add_patch(scene.model, 1, 1, squares[(i + i / 40) % 2],
                  [&](glm::vec2 t) { return Vertex{vec3(corner.y + t.y, 0, corner.x + t.x) / 3.F}; });
    }
    for (std::size_t i = 0; i < paints.size(); ++i) {
        const glm::vec2 place = (glm::vec2(i % 4, i / 4) - glm::vec2(1.5F, 1)) * glm::vec2(1, 1.25F);
        add_ball(scene.model, {place.x, 0.401F, place.y}, 0.4F, 128, scene.add(paints[i]));
    }
    scene.model.camera = {.eye = {0, 8.5F, 9}, .target = {0, 0.25F, 0}, .field_of_view = 0.36F};
    return scene;
}

std::vector<halfway::AreaLight<vec3>> panels_of_dozen() {
    return {halfway::rectangle_light(vec3(-4, 6, 3), vec3(2.4F, 1.6F, 0), vec3(0, 0, 3), vec3(3.6F, 3.3F, 2.9F)),
            halfway::disc_light(vec3(5, 4, -4), vec3(-5, -4, 4), 2.5, vec3(2.4F, 2.7F, 3.2F))};
}
