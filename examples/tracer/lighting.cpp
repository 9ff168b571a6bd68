#include "lighting.hpp"

#include <glm/gtc/constants.hpp>

using glm::vec2;
using glm::vec3;
using Panel = halfway::AreaLight<vec3>;
using Outline = halfway::Patch<vec3>;

namespace {

/// Directions are drawn evenly over the area of a panel's outline. There is none from within a sphere.
Aim along(const Panel& panel, const Outline& outline, vec3 from, vec3 way) {
    const vec3 facing = cross(outline.a, outline.b), to_center = panel.position - from;
    const float height = dot(outline.center, facing), reach = height / dot(way, facing);
    const vec3 offset = way * reach - outline.center;
    const vec2 place =
        vec2(dot(cross(offset, outline.b), facing), dot(cross(outline.a, offset), facing)) / dot(facing, facing);
    const bool is_round = outline.is_round > 0;
    const bool is_on = reach > 0 && (is_round ? length(place) : std::max(std::abs(place.x), std::abs(place.y))) <= 1;
    if (!is_on || !outline.shines()) return {};

    const float density = reach * reach * reach / (std::abs(height) * (is_round ? glm::pi<float>() : 4));
    const vec3 miss = cross(to_center, way);
    const float depth = std::sqrt(std::max(dot(panel.half_width, panel.half_width) - dot(miss, miss), 0.F));
    const float distance =
        panel.shape == Panel::sphere ? dot(to_center, way) - depth : dot(to_center, facing) / dot(way, facing);
    return {way, distance, outline.radiance / density, density};
}

Aim aim_at(const Panel& panel, vec3 from, vec2 u) {
    const Outline outline = panel.seen_from(from);
    const float turn = glm::two_pi<float>() * u.y;
    const vec2 place = outline.is_round > 0 ? std::sqrt(u.x) * vec2(std::cos(turn), std::sin(turn)) : 2.F * u - 1.F;
    return along(panel, outline, from, normalize(outline.center + outline.a * place.x + outline.b * place.y));
}

}  // namespace

Aim Lighting::aim(vec3 from, vec3 u) const {
    const auto chosen = static_cast<std::size_t>(std::max(std::min(u.z * count(), count() - 1), 0.F));
    Aim found;
    if (chosen < lamps.size()) {
        const halfway::Light<vec3>& lamp = lamps[chosen];
        const auto [l, strength] = halfway::convert<vec3>(lamp.at(halfway::convert<halfway::vec3f>(from)));
        found = {l, lamp.has_position() ? distance(lamp.position, from) : far_away, lamp.color * strength, far_away};
    } else if (chosen < lamps.size() + panels.size()) {
        found = aim_at(panels[chosen - lamps.size()], from, u);
    } else if (sky) {
        const halfway::Bounce<vec3> drawn = sky->sample(static_cast<double>(u.x), static_cast<double>(u.y));
        found = {drawn.direction, far_away, drawn.weight, drawn.density};
    }
    return {found.direction, found.distance, found.weight * count(), found.density / count()};
}

vec3 Lighting::met(vec3 from, vec3 way, float distance, float density) const {
    vec3 sum(0);
    for (const Panel& panel : panels) {
        const Aim found = along(panel, panel.seen_from(from), from, way);
        if (found.distance < distance) sum += found.weight * found.density * share_of(density, found.density / count());
    }
    if (sky && distance == far_away) sum += sky->radiance(way) * share_of(density, sky->density(way) / count());
    return sum;
}
