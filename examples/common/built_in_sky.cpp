#include "sky.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/noise.hpp>

namespace {

using glm::smoothstep;
using glm::vec2;
using glm::vec3;

/// From about -1 to 1.
float billows(vec2 place) {
    float sum = 0;
    for (const float scale : {1.F, 2.1F, 4.3F, 8.9F}) sum += simplex(place * scale) / scale;
    return sum * 0.6F;
}

vec3 radiance(vec3 way) {
    const vec3 sun = normalize(vec3(-0.75F, 0.3F, 0.6F));
    const float near_sun = std::exp(3 * (dot(way, sun) - 1));
    const vec3 haze = mix(vec3(0.75F, 0.5F, 0.45F), vec3(2.4F, 1.4F, 0.7F), near_sun);
    const float ridge = 0.04F + 0.035F * billows(vec2(way.x, way.z) * 2.F);
    const vec3 land =
        mix(haze * vec3(0.16F, 0.2F, 0.28F), vec3(0.16F, 0.14F, 0.14F), smoothstep(0.F, 0.3F, ridge - way.y));

    vec3 sky = mix(vec3(0.14F, 0.3F, 0.7F), haze, std::exp(-5 * std::max(way.y, 0.F)));
    const float cloud = smoothstep(0.05F, 0.7F, billows(vec2(way.x, 2 * way.z) * (0.6F / (std::abs(way.y) + 0.15F))));
    sky = mix(sky, mix(vec3(1.1F, 0.95F, 0.95F), vec3(3.5F, 2.4F, 1.5F), near_sun), cloud);
    sky += vec3(500, 400, 280) * (1 - smoothstep(0.02F, 0.045F, distance(way, sun)));
    return mix(land, sky, smoothstep(-0.005F, 0.005F, way.y - ridge));
}

}  // namespace

Sky built_in_sky() {
    Sky sky{.width = 1024, .height = 512};
    for (std::size_t y = 0; y < sky.height; ++y) {
        for (std::size_t x = 0; x < sky.width; ++x) {
            const vec2 angles = (vec2(x, y) + 0.5F) * (glm::pi<float>() / static_cast<float>(sky.height));
            const vec3 color = radiance({-std::sin(angles.y) * std::cos(angles.x), std::cos(angles.y),
                                         -std::sin(angles.y) * std::sin(angles.x)});
            sky.rgb.insert(sky.rgb.end(), {color.r, color.g, color.b});
        }
    }
    return sky;
}
