// A model, reduced to what the examples draw: triangles within the unit sphere, materials and lights.
#pragma once

#include "appearance.hpp"

#include <cstddef>
#include <set>
#include <string>
#include <vector>

struct Camera {
    glm::vec3 eye{1.55F, 1.15F, 2.6F};
    glm::vec3 target{};
    float field_of_view = 0.62F;  ///< vertical, in radians
};

/// A point on a triangle.
struct Hit {
    halfway::Surface<glm::vec3> surface;  ///< with the normal of the side that is seen, and of its map
    std::size_t triangle = 0;
    glm::vec3 weights{};  ///< of the triangle's corners; zero where nothing was hit
    bool is_back = false;
};

/// In `left_out`, though a path tracer draws it.
inline constexpr const char* scene_behind_glass = "what lies behind transmissive surfaces";

struct Model {
    std::vector<Vertex> vertices;            ///< three for each triangle
    std::vector<std::size_t> appearance_of;  ///< for each triangle
    std::vector<Appearance> appearances;
    std::vector<halfway::Light<glm::vec3>> lights;  ///< the file's own
    Camera camera;
    bool is_gltf = false;
    float scale = 1;                 ///< from the file's lengths to the model's
    std::set<std::string> left_out;  ///< what the file has, and the model does not

    /// Leaves out a triangle with no area. A vertex with no normal takes the face's.
    void add_triangle(Vertex a, Vertex b, Vertex c, std::size_t appearance);

    [[nodiscard]] const Appearance& appearance_at(const Hit& hit) const {
        return appearances[appearance_of[hit.triangle]];
    }
    [[nodiscard]] Hit hit(std::size_t triangle, float second_weight, float third_weight, glm::vec3 eye) const;

    /// The material there, with its maps and vertex colours.
    [[nodiscard]] Physical physical_at(const Hit& hit) const;
    [[nodiscard]] Classic classic_at(const Hit& hit) const;

    /// In a hole of an alpha mask.
    [[nodiscard]] bool is_cut_out(const Hit& hit) const;
    /// On the back of a surface that has only a front.
    [[nodiscard]] bool is_culled(const Hit& hit) const { return hit.is_back && !appearance_at(hit).is_double_sided; }

    void zoom_to_fit();

    /// The file's own lights, or else a key, a fill and a rim light that bring a white Lambert term to about 1.
    [[nodiscard]] std::vector<halfway::Light<glm::vec3>> lights_or_default() const;

    /// In one line on standard error, if there is anything.
    void name_what_is_left_out() const;
};

/// glTF 2, or any other format that Assimp reads. A missing or broken file throws std::runtime_error.
Model load_model(const std::string& path);

Model built_in_scene();
Model faceted_ball();
Model field_of_balls();
