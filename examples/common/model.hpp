// A model, reduced to what the examples draw: triangles within the unit sphere, materials and lights.
#pragma once

#include <halfway/halfway.hpp>

#include <glm/glm.hpp>

#include <cstddef>
#include <string>
#include <vector>

struct Vertex {
    glm::vec3 position{}, normal{}, face_normal{};
    glm::vec3 color{1};
    glm::vec2 uv{};
};

/// One surface, as each family of materials sees it.
struct Appearance {
    halfway::BlinnPhong<glm::vec3> classic{
        .ambient = glm::vec3(0.6F), .diffuse = glm::vec3(0.6F), .specular = glm::vec3(0.3F), .shininess = 32};
    halfway::MetallicRoughness<glm::vec3> physical{.base_color = glm::vec3(0.6F), .metallic = 0, .roughness = 0.5F};

    /// The diffuse map: linear colours, in rows from the bottom up.
    glm::ivec2 map_size{1};
    std::vector<glm::vec3> map{glm::vec3(1)};

    [[nodiscard]] glm::vec3 texel(glm::vec2 uv) const {
        const glm::ivec2 at = clamp(glm::ivec2(fract(uv) * glm::vec2(map_size)), glm::ivec2(0), map_size - 1);
        return map[static_cast<std::size_t>(at.y) * static_cast<std::size_t>(map_size.x) +
                   static_cast<std::size_t>(at.x)];
    }
};

struct Camera {
    glm::vec3 eye{1.55F, 1.15F, 2.6F};
    glm::vec3 target{};
    float field_of_view = 0.62F;  ///< vertical, in radians
};

/// A point on a triangle, with its texture and vertex colours in `tint`.
struct Hit {
    halfway::Surface<glm::vec3> surface;
    glm::vec3 tint{};
    std::size_t triangle = 0;
    glm::vec3 weights{};  ///< of the triangle's corners; zero where nothing was hit
};

struct Model {
    std::vector<Vertex> vertices;            ///< three for each triangle
    std::vector<std::size_t> appearance_of;  ///< for each triangle
    std::vector<Appearance> appearances;
    std::vector<halfway::Light<glm::vec3>> lights;  ///< the file's own
    Camera camera;
    bool is_physical = false;  ///< the file has metallic-roughness materials

    /// Leaves out a triangle with no area. A vertex with no normal takes the face's.
    void add_triangle(Vertex a, Vertex b, Vertex c, std::size_t appearance);

    [[nodiscard]] const Appearance& appearance_at(const Hit& hit) const {
        return appearances[appearance_of[hit.triangle]];
    }
    [[nodiscard]] Hit hit(std::size_t triangle, float second_weight, float third_weight, glm::vec3 eye) const;

    void zoom_to_fit();

    /// The file's own lights, or else a key, a fill and a rim light that bring a white Lambert term to about 1.
    [[nodiscard]] std::vector<halfway::Light<glm::vec3>> lights_or_default() const;
};

/// Any format that Assimp reads. A missing or broken file throws std::runtime_error.
Model load_model(const std::string& path);

Model built_in_scene();
Model faceted_ball();
Model field_of_balls();
