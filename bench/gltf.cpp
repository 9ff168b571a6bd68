// What glTF's extensions cost on the CPU, when they are off and when they are on.
#include "gltf.hpp"

#include "contestants.hpp"

#include <memory>
#include <stdexcept>

using glm::vec3;

namespace {

GltfFactors with_every_extension(float energy_compensation) {
    return {.ior = 1.6F,
            .specular = 0.9F,
            .specular_color = {1, 0.9F, 0.8F},
            .clearcoat = 0.7F,
            .clearcoat_roughness = 0.3F,
            .clearcoat_normal = {0.1F, 1, 0.2F},
            .sheen_color = {0.3F, 0.2F, 0.4F},
            .sheen_roughness = 0.5F,
            .tangent = {1, 0, 0},
            .anisotropy_strength = 0.6F,
            .anisotropy_rotation = 0.4F,
            .iridescence = 0.8F,
            .transmission = 0.5F,
            .diffuse_transmission = 0.4F,
            .diffuse_transmission_color = {0.9F, 0.6F, 0.3F},
            .thickness = 0.2F,
            .attenuation_color = {0.5F, 0.8F, 0.9F},
            .attenuation_distance = 0.5F,
            .dispersion = 0.5F,
            .energy_compensation = energy_compensation};
}

/// With its index as a field, a batch cannot settle the extensions once for all its points.
Work gltf_batch(const GltfFactors& shared, Points& points, const Lights& lights, bool has_field_of_ior = false) {
    halfway::Gltf<halfway::Field3> material = halfway::constant_fields(shared);
    material.base_color = points.vectors(Points::diffuse);
    material.metallic = points.plane(Points::specular);
    material.roughness = points.plane(Points::specular + 1);
    const auto iors = std::make_shared<std::vector<float>>(points.size(), shared.ior);
    if (has_field_of_ior) material.ior = *iors;
    return [material, iors, &points, lights] {
        halfway::shade_batch(material, points.surface(), halfway::Scene<vec3>{.eye = eye, .lights = lights},
                             points.vectors(Points::color));
        return points.size();
    };
}

/// Throws unless `work` gives each texel the batch's colour, to 0.1%.
Work checked_by_batch(const Work& work, const GltfFactors& shared, Points& points, const Lights& lights) {
    work();
    gltf_batch(shared, points, lights)();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto at = [&](std::size_t k) { return points.plane(Points::color + k)[i]; };
        const vec3 expected(at(0), at(1), at(2));
        const bool agrees = distance(points.texels[i].color, expected) <= 1e-3F * length(expected) + 1e-5F;
        if (!agrees)
            throw std::logic_error("a loop does not compute what Gltf's batch does, at point " + std::to_string(i));
    }
    return work;
}

void add(const Table& table, const std::string& row, Points& (*points)(), const Lights& lights) {
    const auto add_batch = [&](const std::string& column, const GltfFactors& shared) {
        table.add(row, column, [=] { return gltf_batch(shared, points(), lights); });
    };
    const GltfFactors all = with_every_extension(0);
    table.add(row, "MetallicRoughness", [=] { return batch<halfway::MetallicRoughness>(points(), lights); });
    add_batch("none", {.energy_compensation = 0});
    add_batch("default", {});
    add_batch("all", all);
    table.add(row, "all, ior a field", [=] { return gltf_batch(all, points(), lights, true); });
    add_batch("all, compensated", with_every_extension(1));
    table.add(row, "all, shade",
              [=] { return checked_by_batch(scalar_gltf_loop(all, points(), lights), all, points(), lights); });
    table.add(row, "all, GLM",
              [=] { return checked_by_batch(glm_gltf_loop(all, points(), lights), all, points(), lights); });
}

}  // namespace

void add_gltf_benchmarks() {
    const Table table{"gltf",
                      "nanoseconds a point with 8 lights, by Gltf's extensions; in a batch unless it says otherwise"};
    Lights lights = overhead_lights(8);
    const auto small_frame = []() -> Points& { return frame(72); };
    add(table, "frame", small_frame, lights);
    // Only light from behind is transmitted.
    for (std::size_t i = 0; i < lights.size(); i += 2) lights[i].position.y *= -1;
    add(table, "frame, half behind", small_frame, lights);
    add(table, "cloud, half behind", cloud, lights);
    table.compare("none / MetallicRoughness", "none", "MetallicRoughness");
    table.compare("GLM / batch", "all, GLM", "all");
    table.compare("GLM / shade", "all, GLM", "all, shade");
}
