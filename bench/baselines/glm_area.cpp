#include "../wide_lights.hpp"

#include <glm/gtc/constants.hpp>

#include <cmath>

using glm::mat3;
using glm::vec2;
using glm::vec3;

namespace {

constexpr auto pi = glm::pi<float>();

vec3 any_tangent(vec3 n) { return normalize(cross(n, std::abs(n.x) < 0.5F ? vec3(1, 0, 0) : vec3(0, 1, 0))); }

vec3 edge(vec3 p, vec3 q) {
    const vec3 normal = cross(p, q - p);
    const float sine = length(normal);
    return sine > 0 ? normal * (std::atan2(sine, dot(p, q)) / sine) : vec3(0);
}

vec3 rectangle(vec3 c, vec3 a, vec3 b) {
    const std::array corners{c - a - b, c - a + b, c + a + b, c + a - b};
    std::array<vec3, 5> kept;
    std::size_t count = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        const vec3 p = corners[i], q = corners[(i + 1) % 4];
        if (p.z > 0) kept[count++] = p;
        if ((p.z > 0) != (q.z > 0)) kept[count++] = mix(p, q, p.z / (p.z - q.z));
    }
    vec3 sum(0);
    for (std::size_t i = 0; i < count; ++i) sum += edge(kept[i], kept[i + 1 < count ? i + 1 : 0]);
    return sum / (2 * pi);
}

/// The cone's rim is (wide cos t, narrow sin t, high) along the columns of `axes`.
vec3 cut_cone(const mat3& axes, float wide, float narrow, float high) {
    const vec2 rise(wide * axes[0].z, narrow * axes[1].z);
    const float middle = std::atan2(rise.y, rise.x);
    const float half = std::acos(glm::clamp(-high * axes[2].z / length(rise), -0.9999F, 0.9999F));
    const vec2 start(std::cos(middle - half), std::sin(middle - half)),
        end(std::cos(middle + half), std::sin(middle + half));
    const float p = wide * wide + high * high, q = narrow * narrow + high * high, gap = std::max(p - q, 1e-8F * q);
    const float flat = std::min(std::sqrt(gap / p), 0.9999999F), stretch = std::sqrt(gap / q), mean = std::sqrt(p * q);
    const vec3 arc((std::atanh(flat * start.y) - std::atanh(flat * end.y)) * narrow * high / (p * flat),
                   (std::atan(stretch * end.x) - std::atan(stretch * start.x)) * wide * high / (q * stretch),
                   (pi - std::atan2(mean * std::sin(2 * half), -p * start.x * end.x - q * start.y * end.y)) * wide *
                       narrow / mean);
    const auto on_rim = [&](vec2 t) { return axes * vec3(wide * t.x, narrow * t.y, high); };
    return (axes * arc + edge(on_rim(end), on_rim(start))) / (2 * pi);
}

vec3 ellipse(vec3 c, vec3 a, vec3 b) {
    const float rise = std::sqrt(a.z * a.z + b.z * b.z);
    if (c.z <= -rise) return vec3(0);
    const float scale = glm::inversesqrt(dot(a, a) + dot(b, b) + dot(c, c));
    a *= scale, b *= scale, c *= scale;
    const vec3 ab = cross(a, b), ca = cross(c, a), cb = cross(c, b);
    const float volume = dot(c, ab), c0 = volume * volume;
    const float c2 = dot(a, a) + dot(b, b) - dot(c, c), c1 = dot(ab, ab) - dot(ca, ca) - dot(cb, cb);
    const float mean = -c2 / 3, p = mean * mean - c1 / 3,
                k = (mean * mean * mean + (c0 - c1 * mean) / 2) / (p * std::sqrt(p));
    float root = mean + 2 * std::sqrt(p) * std::cos(std::acos(glm::clamp(k, -1.F, 1.F)) / 3);
    if (4 * root < c2) {
        const float larger = (std::abs(c1) + std::sqrt(c1 * c1 + 4 * (c2 + root) * c0)) / 2;
        root = c1 > 0 ? c0 / larger : larger / (c2 + root);
    }
    const vec3 axis = normalize(c * root + cross(a, ca) + cross(b, cb) + ab * (volume / root));
    if (c.z >= rise * scale) return axis * std::sqrt(c0 / (c0 + root * root * (c2 + 2 * root)));

    const vec3 u = any_tangent(axis), w = cross(axis, u);
    const auto form = [&](vec3 x, vec3 y) {
        return dot(a, x) * dot(a, y) + dot(b, x) * dot(b, y) - dot(c, x) * dot(c, y);
    };
    const float angle = std::atan2(2 * form(u, w), form(u, u) - form(w, w)) / 2;
    const vec3 major = u * std::cos(angle) + w * std::sin(angle);
    const float widest = form(major, major);
    return cut_cone({major, cross(axis, major), axis}, std::sqrt(widest), std::sqrt(c0 / (root * widest)),
                    std::sqrt(root));
}

struct Lobe {
    mat3 warp, unwarp;
    float volume;

    Lobe(vec3 x, vec3 y, vec3 n) : warp(transpose(mat3(x, y, n))), unwarp(inverse(warp)), volume(determinant(unwarp)) {}

    template <class Value, class Eval>
    [[nodiscard]] Value response(const mat3& shape, bool is_round, Value albedo, Eval eval) const {
        const mat3 warped = warp * shape;
        const vec3 seen = (is_round ? ellipse : rectangle)(warped[0], warped[1], warped[2]);
        if (!(seen.z > 0)) return Value(0);
        const float covered = std::min(seen.z, 1.F);
        const float squared = (dot(warped[1], warped[1]) + dot(warped[2], warped[2])) / dot(warped[0], warped[0]);
        const float faintest = std::sqrt(std::min(squared, 1.F)) * std::min(squared / 10, 1e-4F);
        if (covered <= faintest) return albedo * covered;
        const float as_lamp = (1 - covered) * (1 - covered) * std::min(covered / faintest - 1, 1.F) / (1 + squared / 5);
        const float size = length(seen);
        const vec3 way = unwarp * (seen / size);
        const float inverse = 1 / length(way);
        const Value lamp = eval(way * inverse) * (pi * size * volume * inverse * inverse * inverse);
        const float most = covered * (16 + glm::inversesqrt(squared)) * glm::dot(albedo, Value(1));
        return glm::mix(albedo * covered, glm::min(lamp, Value(most)), as_lamp);
    }
};

float schlick(float cosine) {
    const float away = std::max(1 - cosine, 0.F);
    return away * away * away * away * away;
}

vec3 color_of(const Texel& texel, const AreaLights& lights) {
    const vec3 n = normalize(texel.normal), v = normalize(eye - texel.position);
    const float metal = texel.specular.x, roughness = glm::clamp(texel.specular.y, 0.03F, 1.F);
    const float alpha = roughness * roughness, a2 = alpha * alpha, n_dot_v = std::abs(dot(n, v));
    const float depth = std::max(-dot(n, v), 0.F), width = std::min(alpha + depth, 1.F),
                near_peak = alpha / (alpha + 0.9F * depth);
    const auto masked = [&](float cosine) { return std::sqrt(a2 + (1 - a2) * cosine * cosine); };

    const vec3 across = v - dot(n, v) * n, t = dot(across, across) > 1e-4F ? normalize(across) : any_tangent(n),
               s = cross(n, t);
    const auto fit = halfway::detail::ggx_warp_table(std::sqrt(n_dot_v - depth), std::sqrt(width));
    const float seen = masked(n_dot_v);
    const float cosine = depth > 0 ? width : seen;
    const vec3 peak = -across * (fit.x / cosine);
    const Lobe matt(t, s, n), gloss((t - n * dot(t, peak)) * (cosine * cosine * std::exp2(-fit.y) / (2 * width)),
                                    (s - n * dot(s, peak)) * (std::exp2(-fit.z) / (2 * width)), n);
    const vec2 albedo = vec2(halfway::ggx_albedo(n_dot_v, alpha)) * ((1 - depth) * near_peak * near_peak);
    const float entering = pi * (1 - 0.0293F * (1 - n_dot_v) * (1 - n_dot_v) * (1 - n_dot_v));
    const vec3 body = texel.diffuse * ((1 - metal) * 0.96F / pi), f0 = mix(vec3(0.04F), texel.diffuse, metal);

    vec3 color(0);
    for (const auto& light : lights) {
        mat3 shape(light.position - texel.position, light.half_width, light.half_height);
        if (light.shape > 1) {
            const float distance = length(shape[0]), sine = length(light.half_width) / distance;
            const vec3 l = shape[0] / distance, a = any_tangent(l) * sine;
            shape = {l * std::sqrt(std::max(1 - sine * sine, 0.F)), a, cross(a, l)};
        }
        if (determinant(shape) >= 0) continue;
        const float diffuse = matt.response(shape, light.shape > 0, entering,
                                            [&](vec3 l) { return dot(n, l) * (1 - schlick(length(l + v) / 2)); });
        const vec2 specular = gloss.response(shape, light.shape > 0, albedo, [&](vec3 l) {
            const vec3 h = normalize(l + v), off = cross(n, h);
            const float n_dot_l = std::max(dot(n, l), 0.F), n_dot_h = dot(n, h),
                        spread = dot(off, off) + a2 * n_dot_h * n_dot_h;
            const float weight = schlick(dot(v, h)), masking = n_dot_l * seen + n_dot_v * masked(n_dot_l);
            return vec2(1 - weight, weight) * (n_dot_h > 0 ? a2 * n_dot_l / (2 * pi * spread * spread * masking) : 0);
        });
        color += light.radiance * (body * diffuse + f0 * specular.x + specular.y);
    }
    return color;
}

}  // namespace

Work glm_area_loop(Points& points, const AreaLights& lights) {
    return [&points, lights] {
        for (Texel& texel : points.texels) texel.color = color_of(texel, lights);
        return points.size();
    };
}
