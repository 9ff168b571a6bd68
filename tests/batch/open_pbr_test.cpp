// `OpenPbr` under lamps in a batch, which makes only the lobes that some point of a run has.
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <halfway/batch.hpp>
#include <halfway/open_pbr.hpp>

namespace batch_open_pbr_test {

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

TEST_CASE("lanes that are seen edge on are integrated as one point is, among those that are not") {
    Random random(1);
    std::vector<vec3f> views(500);
    std::vector<vec2f> alphas(views.size());
    std::vector<float> etas(views.size()), albedos(views.size());
    for (std::size_t i = 0; i < views.size(); ++i) {
        views[i] = math::normalize(convert<vec3f>(random.direction()) * vec3f{1, 1, i % 100 < 40 ? 0.05F : 1});
        alphas[i] = {random.real(0.01, 1), random.real(0.01, 1)};
        etas[i] = random.real(1.1, 3);
    }
    evaluate_batch(dielectric_albedo, albedos, views, members(alphas), etas);
    for (std::size_t i = 0; i < views.size(); ++i)
        REQUIRE(gap(albedos[i], dielectric_albedo(convert<vec3d>(views[i]), vec2d(alphas[i]), double{etas[i]})) < 2e-5);
}

TEST_CASE("an anisotropic OpenPbr is black where there is no normal, and lit with the eye on the point") {
    const OpenPbr<vec3f> brushed{
        .specular_roughness_anisotropy = 0.5F, .coat_weight = 0.5F, .coat_roughness_anisotropy = 0.5F};
    constexpr vec3f up{0, 0, 1};
    const std::array lights{directional_light(up, vec3f{1, 1, 1})};
    const Scene<vec3f> scene{.eye = up, .lights = lights};
    const std::array surfaces{Surface<vec3f>{}, Surface<vec3f>{up, up}};
    std::array<vec3f, 2> colors{};
    shade_batch(constant_fields(brushed), members(surfaces), scene, colors);
    CHECK(colors[0] == vec3f{});
    CHECK((colors[1].x > 0 && gap(colors[1], shade(brushed, surfaces[1], scene)) < 1e-4 * double{colors[1].x}));
}

}  // namespace batch_open_pbr_test
