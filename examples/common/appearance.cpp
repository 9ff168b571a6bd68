#include "appearance.hpp"

#include <algorithm>
#include <cmath>

using glm::vec2;
using glm::vec3;
using glm::vec4;

vec3 NormalMap::at(const UvSets& uv, const glm::mat3& frame) const {
    if (!map.image) return frame[2];
    const vec3 normal = frame * ((2.F * vec3(map.at(uv)) - 1.F) * vec3(scale, scale, 1));
    return halfway::math::normalize(normal);
}

Physical Appearance::physical_at(const Vertex& point, const glm::mat3& frame) const {
    Physical made = physical;
    made.base_color *= vec3(point.color * color_map.at(point.uv));
    for (const auto& [map, member, channel, at_zero] : factor_maps)
        made.*member = std::lerp(at_zero, made.*member, map.at(point.uv)[channel]);
    for (const auto& [map, member] : color_maps) made.*member *= vec3(map.at(point.uv));
    // The factor alone says whether it is a solid, so a black texel must not make a thin wall of it.
    if (physical.thickness > 0) made.thickness = std::max(made.thickness * point.node_scale, 1e-20F);
    made.clearcoat_normal = coat_normal_map.at(point.uv, frame);  // the base's map does not bend the coat

    // The rotation is made here, since it goes the other way round the normal in a mirrored frame.
    const vec4 stretch = anisotropy_map.at(point.uv);
    const vec2 way = anisotropy_map.image ? 2.F * vec2(stretch) - 1.F : vec2(1, 0);
    const float angle = std::atan2(way.y, way.x) + made.anisotropy_rotation;
    made.tangent = frame * vec3(std::cos(angle), std::sin(angle), 0);
    made.anisotropy_rotation = 0;
    made.anisotropy_strength *= stretch.b;
    return made;
}

Classic Appearance::classic_at(const Vertex& point, const glm::mat3& frame) const {
    if (!is_physical) {
        const vec3 tint = point.color * color_map.at(point.uv);
        return {classic.ambient * tint, classic.diffuse * tint, classic.specular, classic.shininess, classic.emissive};
    }
    // A rough surface has a dim, wide highlight; left bright, it would wash the colour out.
    const Physical here = physical_at(point, frame);
    return {.ambient = here.base_color * here.occlusion,
            .diffuse = here.base_color,
            .specular = vec3(0.5F - 0.4F * here.roughness),
            .shininess = std::max(halfway::shininess_from_roughness(here.roughness), 8.F),
            .emissive = here.emissive};
}

const Map* Appearance::tangent_map() const {
    if (normal_map.map.image) return &normal_map.map;
    if (coat_normal_map.map.image) return &coat_normal_map.map;
    return physical.anisotropy_strength > 0 ? &anisotropy_map : nullptr;
}
