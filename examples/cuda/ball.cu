// Shades a ball with a material of one's own in a kernel, and checks that frame on the host. Then it samples a
// material in a kernel, and compares its albedo with the host's.
#include "../toon.hpp"
#include "on_card.cuh"

#include <halfway/batch.hpp>

#include <iostream>

// A renderer's own helpers for float3 neither clash with the emitted code nor change it.
// NOLINTBEGIN(misc-use-internal-linkage): they stand for a header
__host__ __device__ inline float3 operator-(float3 a, float3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
__host__ __device__ inline float dot(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
// NOLINTEND(misc-use-internal-linkage)

#include "ball.cuh"

namespace {

constexpr unsigned side = 256, count = side * side;

/// The ball has a radius of 1, so each position is its own normal.
__global__ void shade_ball(const hw_Toon* toon, const float3* points, float3 eye, const hw_Light* lights, float3* out) {
    const unsigned i = blockIdx.x * side + threadIdx.x;
    out[i] = hw_toon_shade(*toon, {points[i], points[i]}, eye - points[i], hw::vec3(0.1F), lights, 2);
}

__global__ void sample_metal(const hw_MetallicRoughness* metal, float3 view, float3* weights) {
    const auto bsdf = hw_metallic_roughness_scattering(*metal, {0, 0, 1}, view);
    const auto middle = [](unsigned cell) { return (static_cast<float>(cell) + 0.5F) / side; };
    const float3 u{middle(blockIdx.x), middle(threadIdx.x), 0.5F};
    weights[blockIdx.x * side + threadIdx.x] = hw_metallic_roughness_sample(bsdf, u).weight;
}

using namespace halfway;

bool frame_is_right() {
    std::vector<vec3f> points, frame(count);
    for (unsigned i = 0; i < count; ++i) {
        const unsigned row = i / side;
        const vec2f across = (vec2f{static_cast<float>(i % side), static_cast<float>(row)} + 0.5F) * (2.F / side) - 1;
        points.push_back(math::normalize(vec3f{across.x, across.y, math::sqrt(1 - math::dot(across, across))}));
    }
    const Toon<vec3f> toon{.color = {0.9F, 0.4F, 0.1F}, .gleam = {1, 1, 1}, .shininess = 40};
    const std::array lights{point_light(vec3f{2, 3, 4}, vec3f{20, 20, 20}),
                            spot_light(vec3f{-3, 0, 2}, vec3f{3, 0, -2}, vec3f{2, 4, 9}, 0.1, 0.3)};
    const Scene<vec3f> scene{.eye = {0, 0, 5}, .ambient = {0.1F, 0.1F, 0.1F}, .lights = lights};

    const auto colors = uploaded<float3>(frame);
    shade_ball<<<side, side>>>(uploaded<hw_Toon>(std::vector{pack(toon)}).get(), uploaded<float3>(points).get(),
                               convert<float3>(scene.eye),
                               uploaded<hw_Light>(std::vector{pack(lights[0]), pack(lights[1])}).get(), colors.get());
    download(colors, frame);

    const FrameReport report = check_frame(constant_fields(toon), {points, points}, scene, frame);
    std::cout << report << '\n';
    return report.wrong == 0;
}

bool albedo_is_right() {
    const MetallicRoughness<vec3f> metal{.base_color = {1, 1, 1}, .roughness = 0.6F};
    std::vector<vec3f> weights(count);
    const auto drawn = uploaded<float3>(weights);
    sample_metal<<<side, side>>>(uploaded<hw_MetallicRoughness>(std::vector{pack(metal)}).get(), {0.6F, 0, 0.8F},
                                 drawn.get());
    download(drawn, weights);

    double albedo = 0;
    for (const vec3f& weight : weights) albedo += weight.x / count;
    const vec2f expected = ggx_albedo(0.8F, metal.alpha());
    std::cout << "rough white metal returns " << albedo << ", and ggx_albedo says " << expected.x + expected.y << '\n';
    return math::abs(albedo - (expected.x + expected.y)) < 0.01;
}

}  // namespace

int main() try { return frame_is_right() && albedo_is_right() ? 0 : 1; } catch (const std::exception& error) {
    std::cerr << "ball: " << error.what() << '\n';
    return 1;
}
