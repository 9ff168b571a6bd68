#include "workload.hpp"

#include <map>
#include <memory>
#include <random>

using glm::vec3;

namespace {

class Dice {
public:
    float in(float low, float high) { return std::uniform_real_distribution(low, high)(engine_); }
    vec3 between(vec3 low, vec3 high) { return {in(low.x, high.x), in(low.y, high.y), in(low.z, high.z)}; }

private:
    std::mt19937 engine_{2027};  // the same work each time
};

std::vector<Texel> ground(int height, float scale) {
    const std::vector<Texel> patches = scattered(256);
    const int width = height * 16 / 9;
    std::vector<Texel> texels;
    for (int row = 0; row < height; ++row) {
        const float depth = 1 / (1 - 0.55F * static_cast<float>(row) / static_cast<float>(height));
        for (int column = 0; column < width; ++column) {
            const float x = scale * 11 * depth * (static_cast<float>(column) / static_cast<float>(width) - 0.5F);
            const float z = scale * (22 - 16 * depth);
            const glm::uvec2 patch = glm::uvec2(glm::vec2(x, z) / 1.5F + 160.F) % 16U;
            Texel texel = patches[patch.x * 16 + patch.y];
            texel.position = {x, 0.3F * std::sin(1.3F * x) * std::cos(z), z};
            texel.normal = {-0.39F * std::cos(1.3F * x) * std::cos(z), 1, 0.3F * std::sin(1.3F * x) * std::sin(z)};
            texels.push_back(texel);
        }
    }
    return texels;
}

}  // namespace

// Planes start on a cache line, and an odd number of lines apart so that they fall in different cache sets.
Points::Points(std::vector<Texel> points)
    : texels(std::move(points)), pitch_((size() / 32 * 2 + 5) * 16), storage_(pitch_ * plane_count + 16) {
    void* start = storage_.data();
    std::size_t room = storage_.size() * sizeof(float);
    first_ = static_cast<float*>(std::align(64, pitch_ * plane_count * sizeof(float), start, room));
    for (std::size_t i = 0; i < size(); ++i) {
        const auto numbers = std::bit_cast<std::array<float, plane_count>>(texels[i]);
        for (std::size_t k = 0; k < plane_count; ++k) plane(k)[i] = numbers[k];
    }
}

std::vector<Texel> scattered(std::size_t count) {
    Dice dice;
    std::vector<Texel> texels(count);
    for (Texel& texel : texels) {
        texel = {dice.between({-6, -1, -6}, {6, 1, 6}),
                 dice.between({-0.7F, 1, -0.7F}, {0.7F, 1, 0.7F}),
                 dice.between(vec3(0), vec3(1)),
                 dice.between(vec3(0), vec3(1)),
                 std::exp2(dice.in(1, 8)),
                 {}};
    }
    return texels;
}

Points& cloud() {
    static Points points(scattered());
    return points;
}

Points& frame(int height, float scale) {
    static std::map<std::pair<int, float>, Points> frames;
    if (!frames.contains({height, scale})) frames.try_emplace({height, scale}, ground(height, scale));
    return frames.at({height, scale});
}

Lights overhead_lights(std::size_t count) {
    Dice dice;
    Lights lights;
    for (std::size_t i = 0; i < count; ++i) {
        const vec3 position = dice.between({-7, 3, -7}, {7, 7, 7});
        lights.push_back(halfway::point_light(position, dice.between(vec3(0), vec3(8))));
    }
    return lights;
}

Lights ranged_lights(std::size_t count, float scale) {
    Dice dice;
    Lights lights;
    for (std::size_t i = 0; i < count; ++i) {
        const vec3 position = dice.between({-12 * scale, 0.4F, -14 * scale}, {12 * scale, 2.5F, 6 * scale});
        lights.push_back(halfway::point_light(position, vec3(0.2F), halfway::inverse_square(dice.in(1, 3))));
    }
    return lights;
}

void assign(halfway::FixedFunctionLight<vec3>& to, const halfway::Light<vec3>& light) {
    to = {.position = light.position,
          .w = light.has_position() ? 1.F : 0.F,
          .diffuse = light.color,
          .specular = light.color,
          .spot_direction = light.aim,
          .spot_exponent = 2 * light.cone_scale,
          .attenuation = {0, 0, 1},
          .spot_cos_cutoff = light.cos_outer};
}

void assign(halfway::ClassicLight<vec3>& to, const halfway::Light<vec3>& light) {
    to = {.position = light.position,
          .has_position = light.has_position() ? 1.F : 0.F,
          .diffuse = light.color,
          .cos_inner = light.cone_scale > 0 ? light.cos_outer + 1 / light.cone_scale : -1,
          .specular = light.color,
          .cos_outer = light.cos_outer,
          .attenuation = {0, 0, 1},
          .aim = light.aim};
}
