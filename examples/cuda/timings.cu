// Times the emitted materials in kernels, over a 1080p frame of unrelated points.
#include "on_card.cuh"
#include "timed.cuh"

#include <halfway/gltf.hpp>
#include <halfway/open_pbr.hpp>

#include <chrono>
#include <cstdio>
#include <random>

namespace {

constexpr unsigned count = 1920 * 1080, threads = 128, light_count = 8;

struct Hit {
    hw_Surface surface;
    float3 view, light, u;
};

/// The material is read from memory, so that the compiler knows nothing of it.
#define TIMED_KERNELS(Material, name)                                                                              \
    __global__ void shade_all(const Material* material, const Hit* hits, const hw_Light* lights, float3* out) {    \
        const unsigned i = blockIdx.x * threads + threadIdx.x;                                                     \
        out[i] = name##_shade(*material, hits[i].surface, hits[i].view, hw::vec3(0), lights, light_count);         \
    }                                                                                                              \
    __global__ void scatter_all(const Material* material, const Hit* hits, float3* out) {                          \
        const unsigned i = blockIdx.x * threads + threadIdx.x;                                                     \
        const auto bsdf = name##_scattering(*material, hits[i].surface.normal, hits[i].view);                      \
        const hw_Bounce next = name##_sample(bsdf, hits[i].u);                                                     \
        out[i] =                                                                                                   \
            name##_eval(bsdf, hits[i].light) * name##_density(bsdf, hits[i].light) + next.weight * next.direction; \
    }
TIMED_KERNELS(hw_Phong, hw_phong)
TIMED_KERNELS(hw_BlinnPhong, hw_blinn_phong)
TIMED_KERNELS(hw_MetallicRoughness, hw_metallic_roughness)
TIMED_KERNELS(hw_Gltf, hw_gltf)
TIMED_KERNELS(hw_OpenPbr, hw_open_pbr)

using namespace halfway;

/// The best of 20, in milliseconds.
double time_of(const auto& launch) {
    double best = 1e9;
    for (int i = 0; i < 20; ++i) {
        const auto start = std::chrono::steady_clock::now();
        launch();
        require(cudaGetLastError());
        require(cudaDeviceSynchronize());
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

class Frame {
public:
    template <class OnDevice, class M>
    void print_row(const char* name, const M& given) const {
        const auto material = uploaded<OnDevice>(std::vector{pack(given)});
        const double shading = time_of(
            [&] { shade_all<<<count / threads, threads>>>(material.get(), hits_.get(), lights_.get(), out_.get()); });
        const double scattering =
            time_of([&] { scatter_all<<<count / threads, threads>>>(material.get(), hits_.get(), out_.get()); });
        std::printf("| %s | %.3f | %.3f |\n", name, shading, scattering);
    }

private:
    vec3f three() { return {number_(engine_), number_(engine_), number_(engine_)}; }

    std::vector<Hit> hits() {
        std::vector<Hit> all(count);
        for (Hit& hit : all) {
            const vec3f n = math::normalize(three() - 0.5F);
            const auto above = [&] { return convert<float3>(face_view(math::normalize(three() - 0.5F), n)); };
            hit = {{convert<float3>(three() * 8), convert<float3>(n)}, above(), above(), convert<float3>(three())};
        }
        return all;
    }

    std::vector<Packed<Light>> lights() {
        std::vector<Packed<Light>> all(light_count);
        for (auto& light : all) light = pack(point_light(three() * 8, three()));
        return all;
    }

    std::mt19937 engine_{1};
    std::uniform_real_distribution<float> number_;
    OnCard<Hit> hits_ = uploaded<Hit>(hits());
    OnCard<hw_Light> lights_ = uploaded<hw_Light>(lights());
    OnCard<float3> out_ = uploaded<float3>(std::vector<float3>(count));
};

}  // namespace

int main() try {
    constexpr vec3f grey{0.5F, 0.5F, 0.5F};
    const Frame frame;
    std::puts("| Milliseconds | 8 lights | A step of a path |\n|---|--:|--:|");
    frame.print_row<hw_Phong>("Phong", Phong<vec3f>{.diffuse = grey, .specular = grey, .shininess = 32});
    frame.print_row<hw_BlinnPhong>("BlinnPhong", BlinnPhong<vec3f>{.diffuse = grey, .specular = grey, .shininess = 32});
    frame.print_row<hw_MetallicRoughness>("MetallicRoughness", MetallicRoughness<vec3f>{grey, 0.5F, 0.5F});
    frame.print_row<hw_Gltf>("Gltf", Gltf<vec3f>{.base_color = grey, .metallic = 0.5F, .roughness = 0.5F});
    frame.print_row<hw_OpenPbr>("OpenPbr", OpenPbr<vec3f>{.base_metalness = 0.5F});
    frame.print_row<hw_OpenPbr>("OpenPbr with coat, fuzz and film", OpenPbr<vec3f>{.base_metalness = 0.5F,
                                                                                   .fuzz_weight = 0.5F,
                                                                                   .coat_weight = 0.5F,
                                                                                   .coat_roughness = 0.2F,
                                                                                   .thin_film_weight = 0.5F});
} catch (const std::exception& error) {
    std::fprintf(stderr, "timings: %s\n", error.what());
    return 1;
}
