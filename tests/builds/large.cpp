// `Gltf` and `OpenPbr` with every layer on, singly and in a batch, and the batches of wide lights and of `scattering`.
#ifdef _WIN32
#include <windows.h>
#endif

#include <halfway/batch.hpp>
#include <halfway/environment.hpp>
#include <halfway/gltf.hpp>
#include <halfway/open_pbr.hpp>

#include <iostream>
#include <random>

namespace {

using namespace halfway;

float share() {
    static std::mt19937 engine(1);
    return std::uniform_real_distribution<float>()(engine);
}

vec3f direction() { return math::normalize(vec3f{share(), share(), share()} - 0.5F); }

void set_indices(Gltf<vec3f>& m) {
    m.ior += 1.2F, m.iridescence_ior += 1.2F, m.iridescence_thickness *= 800, m.unlit = 0;
}

void set_indices(OpenPbr<vec3f>& m) {
    m.specular_ior += 1.2F, m.coat_ior += 1.2F, m.thin_film_ior += 1.2F, m.transmission_dispersion_abbe_number = 30;
}

bool is_within(const vec3f& result, const vec3d& expected, const vec3d& bound) {
    return math::all(math::abs(convert<vec3d>(result) - expected) <= bound);
}

/// How many results in float lie further from those in double than the tolerance allows.
template <template <class> class M>
int count_wrong() {
    constexpr std::size_t count = 2000;
    std::vector<M<vec3f>> materials(count);
    std::vector<Surface<vec3f>> surfaces(count);
    for (std::size_t i = 0; i < count; ++i) {
        materials[i] = detail::assemble<M<vec3f>>([] { return share() < 0.25F ? 0 : share(); });
        set_indices(materials[i]);
        surfaces[i] = {direction(), direction()};
    }
    const std::array lamps{point_light(direction() * 3, vec3f{9, 5, 2}),
                           directional_light(direction(), vec3f{1, 2, 3})};
    const std::array exact_lamps{convert<vec3d>(lamps[0]), convert<vec3d>(lamps[1])};
    const Scene<vec3f> scene{.eye = {0, 0, 4}, .lights = lamps};
    const Scene<vec3d> exact_scene{.eye = {0, 0, 4}, .lights = exact_lamps};

    std::vector<vec3f> colors(count);
    shade_batch(members(materials), members(surfaces), scene, colors);
    int wrong = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const vec3d expected = shade(convert<vec3d>(materials[i]), convert<vec3d>(surfaces[i]), exact_scene);
        const vec3d bound = tolerance(accuracy::cpu, materials[i], surfaces[i], scene);
        wrong += is_within(colors[i], expected, bound) ? 0 : 1;
        wrong += is_within(shade(materials[i], surfaces[i], scene), expected, bound) ? 0 : 1;
    }
    return wrong;
}

/// A disc as far away as its radius has a form factor of one half, and a matt white surface the BSDF 1 / pi.
bool batches_give_closed_forms() {
    constexpr vec3f up{0, 0, 1};
    const std::array discs{disc_light(up, -up, 1, vec3f{1, 1, 1})};
    const NormalizedPhong<Field3> matt{.diffuse = up};
    std::array<vec3f, 70> lit{}, scattered{};
    shade_batch(matt, {.normal = up}, WideScene<vec3f>{.eye = up, .area_lights = discs}, lit);
    scattering_batch(matt, up, up).eval(up, scattered);
    return math::abs(lit.back().z - 0.5F) < 1e-3F &&
           math::abs(scattered.back().z * static_cast<float>(math::pi) - 1) < 1e-5F;
}

}  // namespace

int main() {
    const int of_gltf = count_wrong<Gltf>(), of_open_pbr = count_wrong<OpenPbr>();
    if (of_gltf + of_open_pbr > 0) std::cerr << "wrong: " << of_gltf << " of Gltf, " << of_open_pbr << " of OpenPbr\n";
    return of_gltf + of_open_pbr == 0 && batches_give_closed_forms() ? 0 : 1;
}
