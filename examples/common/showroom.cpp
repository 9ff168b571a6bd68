#include "showroom.hpp"

#include "shapes.hpp"

#include <glm/gtc/constants.hpp>

using glm::vec3;

namespace {

/// The classic materials get the same colour, and a highlight as wide as the smoothest layer's.
std::size_t add_appearance(Model& model, const Physical& material) {
    const float roughness = material.clearcoat > 0 ? material.clearcoat_roughness : material.roughness;
    const vec3 color = material.base_color + material.sheen_color / 4.F;
    const Classic classic{.diffuse = color * (material.metallic > 0 ? 0.6F : 1),
                          .specular = material.metallic > 0 ? 2.F * color : vec3(1),
                          .shininess = halfway::shininess_from_roughness(std::clamp(roughness, 0.36F, 0.5F))};
    model.appearances.push_back({.classic = classic, .physical = material});
    return model.appearances.size() - 1;
}

/// The light, and a shape that shows it. In its own plane it lights nothing.
void add_light(Showroom& room, const halfway::AreaLight<vec3>& light) {
    room.lights.push_back(light);
    const vec3 shown = mix(light.radiance / halfway::math::largest(light.radiance), vec3(1), 0.1F);
    const std::size_t appearance = add_appearance(room.model, {.base_color = shown, .unlit = 1});
    const bool is_round = light.shape > 0;
    add_patch(room.model, is_round ? 64 : 1, 1, appearance, [&](glm::vec2 t) {
        const float angle = glm::two_pi<float>() * t.x;
        const glm::vec2 place = is_round ? t.y * glm::vec2(std::cos(angle), std::sin(angle)) : 2.F * t - 1.F;
        return Vertex{light.position + light.half_width * place.x + light.half_height * place.y};
    });
}

}  // namespace

float Showroom::visibility(const halfway::AreaLight<vec3>& light, vec3 point) const {
    const float distance = length(light.position - point);
    const vec3 l = (light.position - point) / distance;
    const float size = std::sqrt(length(cross(light.half_width, light.half_height))) / distance;
    float seen = 1;
    for (const glm::vec4& ball : blockers) {
        const float along = dot(vec3(ball) - point, l);
        if (along <= 0 || along >= distance) continue;
        const float blur = size * along, hidden = std::min(ball.w * ball.w / (blur * blur), 1.F);
        seen *= 1 - hidden * (1 - glm::smoothstep(ball.w - blur, ball.w + blur, length(cross(vec3(ball) - point, l))));
    }
    return seen;
}

float Showroom::occlusion(const halfway::Surface<vec3>& surface) const {
    float open = 1;
    for (const glm::vec4& ball : blockers) {
        const vec3 way = vec3(ball) - surface.position;
        open *= 1 - halfway::lambert(surface.normal, normalize(way)) * std::min(ball.w * ball.w / dot(way, way), 1.F);
    }
    return open;
}

Showroom showroom() {
    Showroom room;
    Model& model = room.model;
    add_disc(model, 0, 20, add_appearance(model, {.base_color = vec3(0.04F), .metallic = 0, .roughness = 0.3F}));

    constexpr vec3 knot(0, 0.55F, 0);
    add_trefoil(model, knot, add_appearance(model, {.base_color = {1, 0.68F, 0.25F}, .roughness = 0.14F}));
    for (int i = 0; i < 24; ++i) room.blockers.emplace_back(knot + trefoil(static_cast<float>(i) / 24), 0.088F);

    const auto add = [&](float x, float z, float radius, const Physical& material) {
        add_ball(model, {x, radius, z}, radius, 96, add_appearance(model, material));
        room.blockers.emplace_back(x, radius, z, radius);
    };
    add(-1.16F, -0.1F, 0.22F,
        {.base_color = {0.6F, 0.01F, 0.02F},
         .metallic = 0.7F,
         .roughness = 0.4F,
         .clearcoat = 1,
         .clearcoat_roughness = 0.05F});
    add(-0.32F, 0.85F, 0.15F, {.base_color = vec3(0.92F), .roughness = 0.04F});
    add(0.32F, 0.85F, 0.15F,
        {.base_color = {0.02F, 0.04F, 0.3F},
         .metallic = 0,
         .specular = 0,
         .sheen_color = {0.5F, 0.7F, 1},
         .sheen_roughness = 0.45F});
    add(1.16F, -0.1F, 0.22F,
        {.base_color = vec3(0.45F),
         .roughness = 0.16F,
         .iridescence = 1,
         .iridescence_ior = 1.5F,
         .iridescence_thickness = 450});

    constexpr vec3 tall(0, 0.42F, 0);
    add_light(room,
              halfway::rectangle_light(vec3(-1.03F, 0.47F, -1.05F), vec3(0.17F, 0, -0.1F), tall, vec3(14, 1.2F, 4.5F)));
    add_light(room,
              halfway::rectangle_light(vec3(1.03F, 0.47F, -1.05F), vec3(0.17F, 0, 0.1F), tall, vec3(0.8F, 7, 14)));
    add_light(room, halfway::rectangle_light(vec3(-1.9F, 1.1F, 1.9F), vec3(-0.25F, 0, -0.25F), vec3(0, 0.8F, 0),
                                             vec3(8, 7, 6)));
    add_light(room, halfway::disc_light(vec3(0.9F, 2.3F, 1.3F), vec3(-0.9F, -2, -1.3F), 0.55F, vec3(10, 11, 12)));
    model.camera = {.eye = {0, 0.56F, 3}, .target = {0, 0.4F, 0}, .field_of_view = 0.56F};
    room.sky_turn = -1.55F;
    return room;
}
