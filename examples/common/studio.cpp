#include "studio.hpp"

using glm::vec3;

vec3 even_point(int index) {
    constexpr glm::dvec3 steps(0.8191725134, 0.6710436067, 0.5497004779);  // 1/g, 1/g^2 and 1/g^3, where g^4 = g + 1
    return fract(0.5 + steps * static_cast<double>(index));
}

halfway::Bounce<vec3> bounce(const Physical& material, vec3 n, vec3 v, vec3 u) {
    return halfway::scattering(material, n, v).sample(u);
}

vec3 room_light(const Physical& material, vec3 n, vec3 v) {
    if (n == vec3(0)) return vec3(0);
    constexpr int samples = 48;  // enough, as the windows have soft edges
    const auto scattering = halfway::scattering(material, n, v);
    vec3 sum(0);
    for (int i = 0; i < samples; ++i) {
        const auto next = scattering.sample(even_point(i));
        const auto window = [&](vec3 towards) {
            return glm::smoothstep(0.7F, 0.9F, dot(next.direction, normalize(towards)));
        };
        sum += next.weight * (0.05F + 0.8F * window({-0.6F, 0.2F, 0.8F}) + 0.8F * window({0.5F, 0.8F, -0.3F}));
    }
    return sum * (material.occlusion / samples);
}
