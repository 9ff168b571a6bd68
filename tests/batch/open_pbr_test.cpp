// `OpenPbr` under lamps in a batch, which makes only the lobes that some point of a run has.
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <halfway/batch.hpp>
#include <halfway/open_pbr.hpp>

using namespace halfway;

TEST_CASE("batches of OpenPbr give what scattering does, for one direction and summed over lamps") {
    constexpr std::size_t count = 1001;
    Random random(1);
    const auto direction = [&] { return convert<vec3f>(random.direction()); };
    std::vector<Light<vec3f>> lights(20);
    for (auto& light : lights) light = directional_light(direction(), convert<vec3f>(random.box(0, 1)));
    std::vector<Surface<vec3f>> surfaces(count);
    std::vector<OpenPbr<vec3f>> materials(count);
    for (std::size_t i = 0; i < count; ++i) {
        surfaces[i] = {direction(), direction()};
        materials[i] = detail::assemble<OpenPbr<vec3f>>(
            [&] { return random.one_in(i % 100 < 50 ? 2 : 8) ? random.real(0, 1) : 0; });
        OpenPbr<vec3f>& m = materials[i];
        m.geometry_opacity = m.base_weight = m.specular_weight = 1, m.specular_ior = random.real(1.3, 2),
        m.coat_ior = random.real(1.3, 2);
        m.specular_roughness = random.real(0.4, 1), m.coat_roughness = random.real(0.4, 1),
        m.transmission_dispersion_abbe_number = 30;
    }
    const Scene<vec3f> scene{.eye = {0, 0, 4}, .lights = lights};
    std::vector<vec3f> colors(count);
    shade_batch(members(materials), members(surfaces), scene, colors);
    std::vector<vec3f> values(count);
    const vec3f way = direction(), view = direction();
    scattering_batch(members(materials), members(surfaces).normal, view).eval(way, values);
    for (std::size_t i = 0; i < count; ++i) {
        const auto material = convert<vec3d>(materials[i]);
        const vec3d n = convert<vec3d>(surfaces[i].normal),
                    v = math::normalize(convert<vec3d>(scene.eye - surfaces[i].position));
        const auto bsdf = scattering(material, n, v);
        vec3d expected = material.emissive_color(n, v);
        for (const auto& light : lights)
            expected += bsdf.eval(math::normalize(convert<vec3d>(light.position))) * convert<vec3d>(light.color);
        REQUIRE_MESSAGE(gap(colors[i], expected) <= 2e-4 * math::length(expected) + 1e-7, i);
        const vec3d value = scattering(material, n, convert<vec3d>(view)).eval(convert<vec3d>(way));
        REQUIRE_MESSAGE(gap(values[i], value) <= 2e-4 * math::length(value) + 1e-7, i);
    }
}
