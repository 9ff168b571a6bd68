// What a path tracer pays for OpenPbr at each hit.
#include "report.hpp"

#include <halfway/batch.hpp>
#include <halfway/open_pbr.hpp>

#include <memory>
#include <random>

using namespace halfway;

namespace {

constexpr std::size_t count = 4096;

/// The view and the light are above the surface. Each layer's weight is `layers`.
struct Hits {
    std::vector<vec3f> color, n, v, l, u;
    std::vector<float> metalness, roughness, layers;
    float anisotropy;
    std::vector<PathStep<vec3f>> steps{count};

    Hits(bool is_layered, float stretch) : anisotropy(stretch) {
        std::mt19937 engine(1);
        const auto number = [&] { return std::generate_canonical<float, 24>(engine); };
        const auto three = [&] { return vec3f{number(), number(), number()}; };
        const auto direction = [&] { return math::normalize(three() - 0.5F); };
        for (std::size_t i = 0; i < count; ++i) {
            color.push_back(three()), u.push_back(three()), n.push_back(direction());
            for (auto* above : {&v, &l}) above->push_back(face_view(direction(), n.back()));
            metalness.push_back(number()), roughness.push_back(0.1F + 0.9F * number());
            layers.push_back(is_layered ? 0.1F + 0.9F * number() : 0);
        }
    }

    /// `of` takes a point from each array, or the whole.
    template <class V>
    [[nodiscard]] OpenPbr<V> material(auto of) const {
        return {.base_color = of(color),
                .base_metalness = of(metalness),
                .specular_roughness = of(roughness),
                .specular_roughness_anisotropy = anisotropy,
                .fuzz_weight = of(layers),
                .coat_weight = of(layers),
                .coat_roughness = 0.2F,
                .thin_film_weight = of(layers)};
    }

    std::size_t one_by_one(bool samples) {
        for (std::size_t i = 0; i < count; ++i) {
            const auto bsdf = scattering(material<vec3f>([&](const auto& all) { return all[i]; }), n[i], v[i]);
            steps[i].value = bsdf.eval(l[i]);
            if (samples) steps[i].density = bsdf.density(l[i]), steps[i].next = bsdf.sample(u[i]);
        }
        return count;
    }

    std::size_t in_batch(bool samples) {
        const auto bsdf = scattering_batch(material<Field3>([](const auto& all) -> const auto& { return all; }), n, v);
        samples ? bsdf.step(l, u, output_members(steps)) : bsdf.eval(l, output_members(steps).value);
        return count;
    }
};

}  // namespace

void add_open_pbr_benchmarks() {
    const Table table{"open_pbr", "nanoseconds a hit, with the material's preparation"};
    for (const auto& [name, is_layered, anisotropy] :
         {std::tuple{"plain", false, 0.F}, {"coat, fuzz and film", true, 0.F}, {"anisotropic", false, 0.6F}}) {
        for (const bool samples : {false, true}) {
            const std::string row = std::string(name) + (samples ? ", with a sample and a density" : "");
            for (const auto& [column, run] :
                 {std::pair{"scattering", &Hits::one_by_one}, {"scattering_batch", &Hits::in_batch}})
                table.add(row, column, [=] {
                    return
                        [=, hits = std::make_shared<Hits>(is_layered, anisotropy)] { return ((*hits).*run)(samples); };
                });
        }
    }
}
