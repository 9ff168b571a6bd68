// The example path tracer, against closed forms and against what a rasteriser gets from `shade`.
#include "../../examples/common/shapes.hpp"
#include "../../examples/common/sky.hpp"
#include "../../examples/tracer/dozen.hpp"
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <print>

namespace {

using namespace halfway;
using glm::vec3;

vec3 seen(const PathTracer<OpenPbr>& tracer, vec3 from, vec3 at, std::size_t paths) {
    std::array pixel{vec3(0)};
    vec3 sum(0);
    for (std::size_t i = 0; i < paths; i += 500, sum += std::exchange(pixel[0], vec3(0)))
        tracer.trace(std::vector(500, Path{from, normalize(at - from), 0}), pixel, i);
    return sum / static_cast<float>(paths);
}

Painted ball_of(const Paint& paint) {
    Painted scene;
    add_ball(scene.model, {}, 1, 128, scene.add(paint));
    return scene;
}

Lighting even_sky() {
    static const Environment white(std::array{1.F, 1.F, 1.F}, 1, 1, {.width = 256});
    return {.sky = environment_light<vec3>(white)};
}

}  // namespace

TEST_CASE("a white scene in an even sky converges to the sky") {
    Painted scene = dozen();
    for (Paint& p : scene.paints) {
        p.base_color = p.specular_color = p.transmission_color = p.fuzz_color = p.coat_color = vec3(1);
        p.base_weight = 1, p.emission_luminance = 0;
    }
    const auto tracer = scene.under(even_sky());
    for (int i = 0; i < 12; ++i) {
        const int row = i / 4;
        const vec3 on_ball(i % 4 - 1.3, 0.4, (row - 1) * 1.25);
        CHECK_MESSAGE(gap(seen(tracer, scene.model.camera.eye, on_ball, 20'000), 1) < 0.02, "ball ", i);
    }
}

TEST_CASE("glass absorbs as Beer's law says") {
    const vec3 color(0.2F, 0.5F, 0.9F);
    const Painted scene = ball_of(
        {.specular_roughness = 0, .transmission_weight = 1, .transmission_color = color, .transmission_depth = 2});
    CHECK(gap(seen(scene.under(even_sky()), {0.01F, 0.02F, 5}, {}, 50'000),
              0.04F + 0.96F * 0.96F * color / (1.F - 0.04F * color)) < 0.01);
}

TEST_CASE("a matt floor gets each light's exact irradiance, once") {
    Painted scene;
    add_disc(scene.model, 0, 5, scene.add({.base_color = vec3(1), .specular_weight = 0}));
    const vec3 point(0.3F, 0, 0.1F), eye(0, 0.1F, 1), ball(-1, 2, 0), lamp(0, 2, 1);
    const Lighting lighting{.lamps = {point_light(lamp, vec3(0, 0, 4))},
                            .panels = {rectangle_light(vec3(0, 1, 0), vec3(1, 0, 0), vec3(0, 0.3F, 2), vec3(1, 0, 0)),
                                       disc_light(vec3(1, 1, 0), vec3(-1, -1, 0), 0.8, vec3(0, 2, 0)),
                                       sphere_light(ball, 1.5, vec3(0, 0, 1))}};
    const vec3 exact = shade(NormalizedPhong<vec3>{.diffuse = vec3(1)}, Surface<vec3>{point, {0, 1, 0}},
                             WideScene<vec3>{.eye = eye, .lights = lighting.lamps, .area_lights = lighting.panels});
    CHECK(gap(seen(scene.under(lighting), eye, point, 200'000) / exact, 1) < 0.01);
}

// The bounds are the manual's mean errors under skies, for the nearest material.
TEST_CASE("opaque balls under a sky look as `shade` has them") {
    const Sky texels = built_in_sky();
    const Environment environment(texels.rgb, texels.width, texels.height);
    const Lighting lighting{.sky = environment_light<vec3>(environment)};
    const float mean = environment.harmonics()[0].y / std::sqrt(4 * std::numbers::pi_v<float>);
    for (const auto& [paint, published] : std::initializer_list<std::pair<Paint, double>>{
             {{.base_color = vec3(1), .base_metalness = 1}, 0.056},
             {{.base_color = vec3(1), .base_metalness = 1, .specular_roughness = 0.75F}, 0.089},
             {{.base_color = vec3(1)}, 0.01},
             {{.base_color = vec3(1), .fuzz_weight = 1}, 0.043},
             {{.base_color = vec3(1), .coat_weight = 1, .coat_roughness = 0.3F}, 0.056}}) {
        const Painted scene = ball_of(paint);
        const auto tracer = scene.under(lighting);
        Random random(1);
        double error = 0;
        for (int i = 0; i < 24; ++i) {
            const vec3 n = random.direction(), eye = n + vec3(random.off(n, std::asin(std::sqrt(random.in(0, 0.95)))));
            const vec3 shaded =
                shade(paint, Surface<vec3>{n, n}, WideScene<vec3>{.eye = eye, .environment = lighting.sky});
            const float traced = seen(tracer, eye, n, 20'000).g;
            error += gap(shaded.g, traced) / static_cast<double>(std::max(traced, mean)) / 24;
        }
        std::println("shade is {:.1f}% from the traced ball", 100 * error);
        CHECK(error < published);
    }
}
