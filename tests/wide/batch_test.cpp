// Wide lights in a batch and under `check_frame`, against `shade` in double.
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <halfway/batch.hpp>
#include <halfway/environment.hpp>

#include <algorithm>

namespace wide_batch_test {

using glm::vec3;
using namespace halfway;

namespace {

const Environment& sky() {
    static const Environment made = [] {
        Random random(1);
        std::vector<float> rgb(3UZ * 16 * 8);
        for (float& number : rgb) number = random.real(0, 1);
        return Environment(rgb, 16, 8, {.width = 256});
    }();
    return made;
}

/// Past one stretch of a batch, along a line of lights whose ranges culling can use.
struct Stage {
    static constexpr std::size_t count = 4096 + 333;
    std::vector<MetallicRoughness<vec3>> materials;
    std::vector<Surface<vec3>> surfaces;
    std::vector<Probe<vec3>> probes;
    std::vector<Light<vec3>> lamps{point_light(vec3(5, 1, 2), vec3(3))};
    std::vector<AreaLight<vec3>> areas;
    std::vector<std::vector<float>> shadows;
    std::vector<Field> visibility;

    Stage() {
        Random random(2);
        for (std::size_t i = 0; i < count; ++i) {
            materials.push_back({random.box(0, 1), random.real(0, 1), random.real(0, 1), random.box(0, 0.01)});
            surfaces.push_back({random.box(-1, 1) + vec3(static_cast<float>(i) / 200, 0, 0),
                                i / 50 % 9 == 4 ? vec3(0) : random.box(-1, 1)});
            probes.push_back({random.box(0, 1), random.box(0, 0.3)});
        }
        for (std::size_t i = 0; i < 21; ++i) {
            const vec3 center = random.box(-1.5, 1.5) + vec3(i, 0, 0), a = random.box(-1, 1), b = random.box(-1, 1);
            const AreaLightOptions options{.two_sided = i % 2 == 0, .range = i < 18 ? 3.0 : 0.0};
            areas.push_back(std::array{rectangle_light(center, a, b, vec3(2, 3, 4), options),
                                       disc_light(center, a, b.x + 1, vec3(3), options),
                                       sphere_light(center, 0.6, vec3(4, 2, 1), options)}[i % 3]);
        }
        areas[3].visibility = 0.25;
        shadows.resize(lamps.size() + areas.size(), std::vector<float>(count));
        for (auto& plane : shadows) {
            for (float& shadow : plane) shadow = random.pick({0.F, 0.5F, 1.F, 1.F});
            visibility.emplace_back(plane);
        }
    }

    [[nodiscard]] WideScene<vec3> scene() const {
        return {.eye = {8, 3, 9},
                .ambient = vec3(0.01F),
                .lights = lamps,
                .area_lights = areas,
                .environment = environment_light<vec3>(sky(), 0.2, 1)};
    }

    [[nodiscard]] std::vector<vec3> colors(const WideScene<vec3>& lights, std::size_t begin = 0,
                                           std::size_t end = count) const {
        std::vector<vec3> out(count, vec3(-1));
        shade_batch(members(materials), members(surfaces), lights, out,
                    {.visibility = visibility, .begin = begin, .end = end, .probe = members(probes)});
        return out;
    }

    [[nodiscard]] FrameReport check(const std::vector<vec3>& frame, std::size_t end = count) const {
        return check_frame(members(materials), members(surfaces), scene(), frame,
                           {.visibility = visibility, .end = end, .accuracy = accuracy::cpu, .probe = members(probes)});
    }
};

}  // namespace

TEST_CASE("a batch and shade give the colours that double does, within a tolerance that is tight") {
    const Stage stage;
    WideScene<vec3> scene = stage.scene();
    const std::vector<vec3> colors = stage.colors(scene);
    std::vector<AreaLight<vec3d>> areas(stage.areas.size());
    std::ranges::transform(stage.areas, areas.begin(), [](const auto& light) { return convert<vec3d>(light); });
    const std::array lamps{convert<vec3d>(stage.lamps[0])};
    WideScene<vec3d> exact{.eye = convert<vec3d>(scene.eye),
                           .ambient = convert<vec3d>(scene.ambient),
                           .lights = lamps,
                           .area_lights = areas,
                           .environment = environment_light<vec3d>(sky(), 0.2, 1)};
    std::size_t tried = 0, tight = 0;
    for (std::size_t i = 0; i < Stage::count; i += HALFWAY_TEST_EMULATED ? 37 : 3, ++tried) {
        const auto shadows = [&](std::size_t light) { return stage.shadows[light][i]; };
        scene.probe = stage.probes[i], exact.probe = convert<vec3d>(stage.probes[i]);
        const vec3d expected =
            shade(convert<vec3d>(stage.materials[i]), convert<vec3d>(stage.surfaces[i]), exact, shadows);
        const vec3d bound = tolerance(accuracy::cpu, stage.materials[i], stage.surfaces[i], scene, shadows);
        REQUIRE_MESSAGE(within(colors[i], expected, bound), i);
        REQUIRE_MESSAGE(within(shade(stage.materials[i], stage.surfaces[i], scene, shadows), expected, bound), i);
        tight += bound.x < 1e-3 * expected.x ? 1U : 0U;
    }
    CHECK(tight > tried * 9 / 10);
}

TEST_CASE("a range of a batch with wide lights writes its own points alone") {
    const Stage stage;
    const auto whole = stage.colors(stage.scene()), part = stage.colors(stage.scene(), 4001, 4203);
    for (std::size_t i = 0; i < Stage::count; ++i)
        REQUIRE(gap(part[i], i >= 4001 && i < 4203 ? whole[i] : vec3(-1)) < 1e-5);
}

TEST_CASE("check_frame passes a right frame, and names the wide light that is wrong") {
    Stage stage;
    const FrameReport right = stage.check(stage.colors(stage.scene()));
    CHECK(right.checked == Stage::count);
    CHECK(right.wrong == 0);

    constexpr std::size_t end = 400;
    WideScene<vec3> wrong = stage.scene();
    wrong.environment = environment_light<vec3>(sky(), 0.4, 1);
    CHECK(stage.check(stage.colors(wrong), end).cause == "the environment is 2 times too bright");
    stage.areas[2].radiance *= 1.01F;
    const auto frame = stage.colors(stage.scene());
    stage.areas[2].radiance /= 1.01F;
    CHECK(stage.check(frame, end).cause == "area light 2 is 1% too bright");
}

#ifdef __cpp_exceptions
TEST_CASE("shadows and probes that do not fit a scene are refused") {
    Stage stage;
    stage.visibility.pop_back();
    CHECK(
        has(refusal([&] { std::ignore = stage.colors(stage.scene()); }), "has 21 fields, but the scene has 22 lights"));
    stage.visibility.clear();
    stage.probes.pop_back();
    CHECK(has(refusal([&] { std::ignore = stage.colors(stage.scene()); }), "options.probe.irradiance"));
    std::vector<vec3> out(Stage::count);
    CHECK(has(refusal([&] {
                  shade_batch(members(stage.materials), members(stage.surfaces), Scene<vec3>{}, out,
                              {.probe = members(stage.probes)});
              }),
              "needs a WideScene"));
}
#endif

}  // namespace wide_batch_test
