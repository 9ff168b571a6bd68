// Each approximation against the integral of `eval`. It prints the manual's table for area lights.
#include "../../examples/toon.hpp"
#include "../../tools/warps.hpp"
#include "../support/checks.hpp"
#include "../support/coated.hpp"
#include "subjects.hpp"

#include <print>

namespace wide_errors_test {

using namespace wide;

namespace {

/// A lobe of a user's that says its own shape.
template <Vec3 V>
struct Velvet {
    V n;

    [[nodiscard]] constexpr scalar_t<V> eval(const V& l) const { return lambert(n, l) * lambert(n, l); }
    [[nodiscard]] constexpr auto spread() const { return matt_spread(n, 2); }
};

template <Vec3OrField V>
struct Velvety {
    V color;

    using fields = Fields<"Velvety", "color">;

    [[nodiscard]] constexpr auto scatter(V n, V /*v*/) const {
        return diffuse_lobe(color, Velvet<V>{n}) + specular_lobe(color, Foreshortened<V, Velvet<V>>{{n}});
    }
};

vec3d view_at(double cosine) { return {std::sqrt(1 - cosine * cosine), 0, cosine}; }

std::vector<Specimen> one_of_each() {
    const vec3d tint{0.9, 0.5, 0.2};
    return {
        Phong<vec3d>{.diffuse = tint, .specular = white, .shininess = 30},
        Phong<vec3d>{.specular = white},
        BlinnPhong<vec3d>{.diffuse = tint, .specular = white, .shininess = 30},
        NormalizedPhong<vec3d>{.diffuse = tint, .specular = white, .shininess = 300},
        NormalizedBlinnPhong<vec3d>{.diffuse = tint, .specular = white, .shininess = 3},
        FixedFunction<vec3d>{.diffuse = black, .specular = white * 0.1, .shininess = 10, .reflect_lobe = 1},
        FixedFunction<vec3d>{.diffuse = black, .specular = white * 0.1, .shininess = 10},
        MetallicRoughness<vec3d>{tint, 0.5, 0.4},
        Coated<vec3d>{tint, 0.7, 0.3},
        Toon<vec3d>{tint, 30, white, 20},
        Gltf<vec3d>{.base_color = tint,
                    .roughness = 0.5,
                    .clearcoat = 1,
                    .clearcoat_roughness = 0.2,
                    .clearcoat_normal = {0.2, 0.1, 1},
                    .anisotropy_strength = 0.6,
                    .iridescence = 1},
        Gltf<vec3d>{.metallic = 0,
                    .roughness = 0.4,
                    .sheen_color = tint,
                    .sheen_roughness = 0.5,
                    .transmission = 0.5,
                    .diffuse_transmission = 0.5,
                    .energy_compensation = 0},
        Gltf<vec3d>{
            .base_color = tint, .metallic = 0, .roughness = 0.3, .transmission = 1, .thickness = 1, .dispersion = 1}};
}

}  // namespace

TEST_CASE("area lights are within the published errors") {
    // In percent: the largest mean of each row, and its worst.
    constexpr std::array<std::array<double, 2>, lobe_rows.size()> limits{
        {{1.4, 50}, {1.2, 27}, {17, 680}, {0.6, 7}, {1.2, 30}, {8.6, 128}, {3.6, 77}, {3.1, 28}, {5, 52}}};
    for (std::size_t row = 0; row < lobe_rows.size(); ++row) {
        std::print("| {} |", lobe_rows[row].name);
        for (const double roughness : roughnesses) {
            const Specimen subject = lobe_rows[row].at(roughness);
            Random random(1);
            Errors errors;
            for (std::size_t i = 0; i < 300; ++i) {
                const Trial trial(random, i % 3, lobe_rows[row].side, lobe_rows[row].ior);
                errors.add(subject.under(trial),
                           integral(subject.bsdf(Trial::n, trial.v), source_of(trial.light), 1024),
                           trial.facing_matt());
            }
            std::print(" {:.1f}, {:.0f} |", 100 * errors.mean(), 100 * errors.worst);
            CHECK_MESSAGE(100 * errors.mean() < limits[row][0], lobe_rows[row].name, " at ", roughness);
            CHECK_MESSAGE(100 * errors.worst < limits[row][1], lobe_rows[row].name, " at ", roughness);
        }
        std::println();
    }
}

TEST_CASE("each lobe looks into an environment where its light comes from") {
    const Environment sky(painted(256, [](vec3d way) { return math::exp(way * 2); }), 256, 128, {.width = 256});
    constexpr std::array<double, lobe_rows.size()> limits{3.3, 0.6, 10, 3, 3.5, 11, 2.1, 2.8, 3.6};
    for (std::size_t row = 0; row < lobe_rows.size(); ++row) {
        Errors errors;
        for (const double roughness : roughnesses) add_sky_errors(errors, lobe_rows[row].at(roughness), sky, 30, 512);
        CHECK_MESSAGE(100 * errors.mean() < limits[row], lobe_rows[row].name);
    }
}

TEST_CASE("in even light each material returns the integral of its eval") {
    const std::array shell{sphere_light(black, 1, white, {.two_sided = true})};
    for (int index = 0; const Specimen& subject : one_of_each()) {
        ++index;
        INFO("material ", index);
        for (const double cosine : {1.0, 0.6, 0.2}) {
            const vec3d v = view_at(cosine), truth = integral(subject.bsdf(Trial::n, v), even_sky(), 20'000);
            const vec3d probed = subject.color(Trial::n, {.view = v, .probe = probe_light(white * math::pi, white)});
            CHECK_MESSAGE(gap(probed, truth) < 0.03 * math::largest(truth), cosine);
            CHECK(gap(subject.color(Trial::n, {.view = v, .area_lights = shell}), probed) < 1e-9);
        }
    }
}

TEST_CASE("a light that shrinks tends to the lamp of the same power") {
    for (int index = 0; const Specimen& subject : one_of_each()) {
        ++index;
        INFO("material ", index);
        Random random(2);
        for (std::size_t i = 0; i < 120; ++i) {
            Trial trial(random, i % 3, i % 2 == 0 ? 1 : -1);
            AreaLight<vec3d>& light = trial.light;
            const double scale = random.logarithmic(1e-7, 1e-4) / math::length(light.half_width);
            light.half_width *= scale, light.half_height *= scale;
            // The light is 1 away, so its solid angle is the area that faces the point.
            const vec3d facing = math::cross(light.half_width, light.half_height);
            const double seen = i % 3 == 2 ? math::length(facing) : -math::dot(facing, light.position);
            light.radiance = white / (seen * (i % 3 == 0 ? 4 : math::pi));
            const vec3d lamp = subject.bsdf(Trial::n, trial.v).eval(light.position);
            REQUIRE(gap(subject.under(trial), lamp) < 1e-4 * (math::largest(lamp) + 0.1));
        }
    }
}

TEST_CASE("a lobe's own spread is taken in place of a measured one") {
    const std::array shell{sphere_light(black, 1, white, {.two_sided = true})};
    const auto parts = shade_components(Velvety<vec3d>{white}, Surface<vec3d>{.normal = Trial::n},
                                        WideScene<vec3d>{.view = Trial::n, .area_lights = shell});
    CHECK(gap(parts.diffuse, 2) < 1e-12);
    CHECK(gap(parts.specular, math::pi / 2) < 0.01);
}

TEST_CASE("from below the surface a highlight fades as its eval does") {
    for (const Specimen& subject : {Specimen(MetallicRoughness<vec3d>{white, 1, 0.3}),
                                    Specimen(Gltf<vec3d>{.roughness = 0.4, .anisotropy_strength = 0.3}),
                                    Specimen(NormalizedPhong<vec3d>{.specular = white, .shininess = 30})}) {
        for (const double cosine : {-0.03, -0.1, -0.3, -0.6, -1.0}) {
            INFO(cosine);
            const vec3d v = view_at(cosine);
            const Bsdf bsdf = subject.bsdf(Trial::n, v);
            const vec3d probed = subject.color(Trial::n, {.view = v, .probe = probe_light(white * math::pi, white)});
            CHECK(gap(probed, integral(bsdf, even_sky(), 20'000)) < 0.15);
            // Behind, by the peak of the view's mirror image. Exactly there, eval has no half vector.
            const std::array behind{sphere_light(v * -3 + vec3d{0, 0.3, 0}, 0.1, white * 900)};
            if (cosine < -0.2)
                CHECK(gap(subject.color(Trial::n, {.view = v, .area_lights = behind}),
                          integral(bsdf, source_of(behind[0]))) < 0.1);
        }
    }
}

TEST_CASE("seen head on, an anisotropic highlight does not turn with the view") {
    const Gltf<vec3d> brushed{.roughness = 0.3, .tangent = {1, 0, 0}, .anisotropy_strength = 1};
    const auto light = sphere_light(Trial::n, 0.5, white);
    const vec3d truth = integral(Bsdf(brushed, Trial::n, Trial::n), source_of(light));
    for (int i = 0; i < 24; ++i) {
        const vec3d v{std::cos(i * 0.3) * 0.012, std::sin(i * 0.3) * 0.012, 1};
        CHECK(gap(direct(brushed, Surface<vec3d>{.normal = Trial::n}, v, light), truth) < 0.025);
    }
}

TEST_CASE("the sharpest highlight returns little more than the light's radiance") {
    for (const double shininess : {1e7, 1e9, 1e15}) {
        const NormalizedPhong<vec3d> mirror{.specular = white, .shininess = shininess};
        for (const auto& light :
             {sphere_light(vec3d{0.010196, 0, 1}, 0.01, white), sphere_light(Trial::n, 2e-4, white)})
            CHECK(direct(mirror, Surface<vec3d>{.normal = Trial::n}, Trial::n, light).x < 2);
    }
}

TEST_CASE("the tables of warps are the fits that the tool makes") {
    warps::visit_tables([](const std::string& name, const auto& table, std::size_t side, auto entry) {
        REQUIRE(table.entries.size() == side * side);
        for (std::size_t i = 0; i < side * side; i += 3) {
            const auto fit = entry(warps::Cell(i, side));
            REQUIRE_MESSAGE(math::length(fit - convert<vec3d>(table.entries[i])) < 5e-3, name, " at ", i);
        }
    });
}

}  // namespace wide_errors_test
