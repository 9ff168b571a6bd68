// The materials whose errors under wide lights the manual publishes. Each is one kind of lobe alone, and white.
#pragma once

#include "integrals.hpp"

#include <halfway/gltf.hpp>

#include <array>
#include <string_view>

namespace wide {

/// A material with its type erased.
struct Specimen {
    std::function<Bsdf(vec3d n, vec3d v)> bsdf;
    std::function<vec3d(vec3d n, const WideScene<vec3d>&)> color;

    template <template <class> class M>
    Specimen(const M<vec3d>& material)
        : bsdf([material](vec3d n, vec3d v) { return Bsdf(material, n, v); }),
          color([material](vec3d n, const WideScene<vec3d>& scene) {
              return shade(material, Surface<vec3d>{.normal = n}, scene);
          }) {}

    [[nodiscard]] vec3d under(const Trial& trial) const {
        const std::array lights{trial.light};
        return color(Trial::n, {.view = trial.v, .area_lights = lights});
    }
};

inline constexpr vec3d white{1, 1, 1}, black{0, 0, 0};
inline constexpr std::array roughnesses{0.1, 0.3, 0.5, 0.75, 1.0};

/// A user's lobe with no `spread`.
template <Vec3OrField V>
struct OwnBlinn {
    scalar_t<V> shininess = 0;

    using fields = Fields<"OwnBlinn", "shininess">;

    [[nodiscard]] constexpr Components<V> colors() const { return {.specular = splat<V>(1)}; }
    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        return Lobes{lambert(n, l), normalized_blinn_phong(n, l, v, shininess) * lambert(n, l)};
    }
};

struct Row {
    std::string_view name;
    Specimen (*at)(double roughness);
    double side = 1;  ///< of the lights
    double ior = 1;   ///< that bends the view towards them
};

inline Gltf<vec3d> glass(double roughness, double thickness) {
    return {.metallic = 0, .roughness = roughness, .transmission = 1, .thickness = thickness};
}

// clang-format off
inline constexpr std::array<Row, 9> lobe_rows{{
    {"Metal", [](double r) -> Specimen { return Gltf<vec3d>{.roughness = r}; }},
    {"Plastic", [](double r) -> Specimen { return MetallicRoughness<vec3d>{white, 0, r}; }},
    {"Anisotropy of 0.5", [](double r) -> Specimen { return Gltf<vec3d>{.roughness = r, .anisotropy_strength = 0.5}; }},
    {"Sheen", [](double r) -> Specimen {
        return Gltf<vec3d>{.base_color = black, .metallic = 0, .specular = 0, .sheen_color = white, .sheen_roughness = r}; }},
    {"Thin glass", [](double r) -> Specimen { return glass(r, 0); }, -1},
    {"Solid glass", [](double r) -> Specimen { return glass(r, 1); }, -1, 1.5},
    {"Phong", [](double r) -> Specimen {
        return NormalizedPhong<vec3d>{.specular = white, .shininess = shininess_from_roughness(r) / 4}; }},
    {"Blinn-Phong", [](double r) -> Specimen {
        return NormalizedBlinnPhong<vec3d>{.specular = white, .shininess = shininess_from_roughness(r)}; }},
    {"The same with no `spread`", [](double r) -> Specimen {
        // The integral needs a sampler.
        Specimen own = OwnBlinn<vec3d>{shininess_from_roughness(r)};
        own.bsdf = Specimen(NormalizedBlinnPhong<vec3d>{.specular = white, .shininess = shininess_from_roughness(r)}).bsdf;
        return own; }},
}};
// clang-format on

/// Of random normals and views, against the sky's mean radiance where the truth is less.
inline void add_sky_errors(Errors& errors, const Specimen& subject, const Environment& sky, int count, int samples) {
    Random random(1);
    const auto light = environment_light<vec3d>(sky);
    const double mean = math::largest(convert<vec3d>(sky.harmonics()[0])) * spherical_harmonics(Trial::n)[0];
    for (int i = 0; i < count; ++i) {
        const vec3d n = convert<vec3d>(random.direction());
        const double turn = random.in(0, 1);
        const vec3d v = sample_cosine(n, turn, random.in(0, 0.99));
        errors.add(subject.color(n, {.view = v, .environment = light}),
                   integral(subject.bsdf(n, v), source_of(light), samples), mean);
    }
}

/// A sky that is painted by direction.
template <class Paint>
std::vector<float> painted(std::size_t width, Paint paint) {
    std::vector<float> rgb;
    for (std::size_t i = 0; i < width * width / 2; ++i) {
        const std::size_t row = i / width;
        const double azimuth = ((static_cast<double>(i % width) + 0.5) / static_cast<double>(width) * 2 - 1) * math::pi;
        const double polar = (static_cast<double>(row) + 0.5) / static_cast<double>(width) * 2 * math::pi;
        const vec3d way{std::sin(polar) * std::cos(azimuth), std::cos(polar), std::sin(polar) * std::sin(azimuth)};
        const auto color = convert<vec3f>(splat<vec3d>(1) * paint(way));
        rgb.insert(rgb.end(), {color.x, color.y, color.z});
    }
    return rgb;
}

}  // namespace wide
