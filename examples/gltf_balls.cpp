// A row of balls for each extension of glTF's material, path traced with `scattering` in a small studio.
#include "common/picture.hpp"
#include "common/program.hpp"

#include <halfway/gltf.hpp>

#include <random>

namespace {

using glm::vec2;
using glm::vec3;
using Ball = halfway::Gltf<vec3>;

constexpr int balls_in_row = 5;
constexpr int cell = 70, label_height = 18;  // in pixels

struct Row {
    const char* label;
    Ball (*ball)(float t);  ///< from 0 on the left to 1 on the right
};

constexpr vec3 red{0.5F, 0.02F, 0.02F}, blue{0.02F, 0.06F, 0.3F}, orange{0.9F, 0.35F, 0.08F};

// clang-format off
constexpr std::array<Row, 12> rows{{
    {"clear coat, 0 to 1", [](float t) {
        return Ball{.base_color = red, .roughness = 0.6F, .clearcoat = t}; }},
    {"sheen, 0 to 1", [](float t) {
        return Ball{.base_color = blue, .metallic = 0, .sheen_color = vec3(t), .sheen_roughness = 0.5F}; }},
    {"specular, 0 to 1", [](float t) {
        return Ball{.base_color = blue, .metallic = 0, .roughness = 0.15F, .specular = t}; }},
    {"ior, 1 to 3", [](float t) {
        return Ball{.base_color = red, .metallic = 0, .roughness = 0.1F, .ior = 1 + 2 * t}; }},
    {"anisotropy, 0 to 0.8", [](float t) {
        return Ball{.base_color = {0.9F, 0.7F, 0.35F}, .roughness = 0.15F, .anisotropy_strength = 0.8F * t}; }},
    {"iridescence, 200 to 600 nm", [](float t) {
        return Ball{.base_color = vec3(0.3F), .roughness = 0.25F, .iridescence = 1, .iridescence_ior = 1.8F,
                    .iridescence_thickness = 200 + 400 * t}; }},
    {"transmission, 0 to 1", [](float t) {
        return Ball{.base_color = {0.5F, 0.8F, 0.9F}, .metallic = 0, .roughness = 0.05F, .transmission = t}; }},
    {"volume, thickness 0.01 to 1", [](float t) {
        return Ball{.metallic = 0, .roughness = 0.05F, .transmission = 1, .thickness = std::max(t, 0.01F),
                    .attenuation_color = orange, .attenuation_distance = 1.5F}; }},
    {"dispersion, 0 to 6", [](float t) {
        return Ball{.metallic = 0, .roughness = 0.15F, .transmission = 1, .thickness = 1, .dispersion = 6 * t}; }},
    {"diffuse transmission, 0 to 1", [](float t) {
        return Ball{.base_color = vec3(0.7F), .metallic = 0, .roughness = 0.4F, .diffuse_transmission = t,
                    .diffuse_transmission_color = orange}; }},
    {"emissive strength, 0 to 8", [](float t) {
        return Ball{.base_color = vec3(0.05F), .metallic = 0, .roughness = 0.3F, .emissive = 8 * t * t * blue}; }},
    {"unlit, off and on", [](float t) {
        return Ball{.base_color = orange, .metallic = 0, .roughness = 0.3F, .unlit = t > 0.4F ? 1.F : 0.F}; }},
}};
// clang-format on

/// The `index`th of any number of points that fill the unit cube evenly.
vec3 even_point(int index) {
    constexpr glm::dvec3 steps(0.8191725134, 0.6710436067, 0.5497004779);  // 1/g, 1/g^2 and 1/g^3, where g^4 = g + 1
    return fract(0.5 + steps * static_cast<double>(index));
}

/// Two soft lamps, a dim sky, and stripes behind the balls to see through them.
vec3 studio(vec3 way) {
    const auto lamp = [&](vec3 towards, float edge) {
        return glm::smoothstep(edge, edge + 0.03F, dot(way, normalize(towards)));
    };
    const float stripes = way.z < -0.5F && std::sin(24 * (way.x + way.y)) > 0 ? 0.6F : 0;
    return vec3(0.2F + 0.12F * way.y + stripes) + vec3(7, 6.6F, 6) * lamp({-0.6F, 0.7F, 0.6F}, 0.89F) +
           vec3(1.6F, 2, 2.6F) * lamp({1, 0.1F, 0.1F}, 0.9F);
}

/// Follows one path through a `place` of the ball's disc. A point of the unit ball is also its normal.
template <class Random>
vec3 radiance(Ball ball, vec2 place, Random random) {
    constexpr vec3 eye(0, 0, 3);
    vec3 v = normalize(vec3(-place, std::sqrt(dot(eye, eye) - 1))), carried(1);
    const vec3 nearest = eye - v * dot(eye, v);
    vec3 n = nearest + v * std::sqrt(std::max(1 - dot(nearest, nearest), 0.F));
    const vec3 emitted = ball.emissive_color(n, v);
    for (int step = 0; step < 8; ++step) {
        ball.tangent = cross(vec3(0, 1, 0), n);
        const halfway::Bounce<vec3> next = halfway::scattering(ball, n, v).sample(random(step));
        carried *= next.weight;
        if (carried == vec3(0)) break;
        if (dot(next.direction, n) > 0) return emitted + carried * studio(next.direction);
        n = normalize(n - 2 * dot(n, next.direction) * next.direction);  // the far end of the chord
        v = -next.direction;
    }
    return emitted;
}

vec3 pixel(const Row& row, glm::ivec2 at, int samples) {
    const int column = at.x / cell;
    const Ball ball = row.ball(static_cast<float>(column) / (balls_in_row - 1));
    std::minstd_rand engine(1);  // the same numbers for every pixel, so that errors are smooth and the PNG is small
    const auto uniform = [&] { return std::generate_canonical<float, 24>(engine); };
    vec3 sum(0);
    int hits = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const vec2 place = (vec2(at.x % cell, at.y) + vec2{uniform(), uniform()} - cell / 2.F) / (0.46F * cell);
        if (dot(place, place) >= 1) continue;
        // The first bounce matters most, so it is spread evenly.
        sum += radiance(ball, place, [&](int step) {
            return step == 0 ? even_point(sample) : vec3{uniform(), uniform(), uniform()};
        });
        ++hits;
    }
    if (!std::isfinite(sum.r + sum.g + sum.b)) throw std::runtime_error(std::string(row.label) + " is not finite");
    const vec3 color = halfway::pbr_neutral(sum / static_cast<float>(std::max(hits, 1)));
    return mix(backdrop, color, static_cast<float>(hits) / static_cast<float>(samples));
}

}  // namespace

int main(int argc, char** argv) {
    std::string output = "gltf_balls.png";
    int samples = 128;
    CLI::App app("Draws a row of balls for each extension of glTF's material.", "gltf_balls");
    app.add_option("--samples", samples, "Paths for each pixel")->check(CLI::Range(1, 65536))->capture_default_str();
    app.add_option("-o,--output", output, "The PNG to write, or the JPEG if it ends so")->capture_default_str();
    return run_program(app, argc, argv, [&] {
        constexpr glm::ivec2 size(cell * balls_in_row, cell + label_height);
        Picture picture(size, 2);
        for (const Row& row : rows) {
            std::vector<vec3> colors;
            for (int y = 0; y < size.y; ++y) {
                for (int x = 0; x < size.x; ++x) colors.push_back(pixel(row, {x, y}, samples));
            }
            picture.add(row.label, colors);
        }
        picture.save(output);
        return 0;
    });
}
