// A material's factors and maps, and what they come to at one point.
#pragma once

#include "map.hpp"

#include <halfway/gltf.hpp>

#include <bitset>

struct Vertex {
    glm::vec3 position{}, normal{}, face_normal{};
    glm::vec4 color{1};
    UvSets uv{};
    glm::vec4 tangent{};   ///< the bitangent is w times normal x tangent
    float node_scale = 1;  ///< a volume's thickness grows with it
};

using Classic = halfway::BlinnPhong<glm::vec3>;
using Physical = halfway::Gltf<glm::vec3>;

/// Moves a member from `at_zero` to its own value, as one channel goes from 0 to 1.
struct FactorMap {
    Map map;
    float Physical::* member;
    int channel;
    float at_zero;
};

struct ColorMap {
    Map map;
    glm::vec3 Physical::* member;
};

struct NormalMap {
    Map map{};
    float scale = 1;

    /// `frame` holds the tangent, the bitangent and the normal.
    [[nodiscard]] glm::vec3 at(const UvSets& uv, const glm::mat3& frame) const;
};

/// One surface, as each family of materials sees it.
struct Appearance {
    Classic classic{
        .ambient = glm::vec3(0.6F), .diffuse = glm::vec3(0.6F), .specular = glm::vec3(0.3F), .shininess = 32};
    Physical physical{.base_color = glm::vec3(0.6F), .metallic = 0, .roughness = 0.5F};
    bool is_physical = false;  ///< `classic` is not given, and follows from `physical` at each point

    float alpha = 1, alpha_cutoff = 0;
    bool is_double_sided = true;

    Map color_map{}, anisotropy_map{};
    NormalMap normal_map{}, coat_normal_map{};
    std::vector<FactorMap> factor_maps{};
    std::vector<ColorMap> color_maps{};
    std::bitset<UvSets{}.size()> uv_sets{};  ///< that the maps use

    [[nodiscard]] Physical physical_at(const Vertex& point, const glm::mat3& frame) const;
    [[nodiscard]] Classic classic_at(const Vertex& point, const glm::mat3& frame) const;

    /// The map that missing tangents should follow, or null if none are needed.
    [[nodiscard]] const Map* tangent_map() const;
};

/// The members that the two have in common.
inline halfway::MetallicRoughness<glm::vec3> core_of(const Physical& material) {
    return {material.base_color, material.metallic, material.roughness, material.emissive};
}
