// A point's result depends on that point alone, and no memory but the given ranges is touched.
#include "../support/points.hpp"

#include <atomic>
#include <cstdlib>
#include <limits>

#ifdef __unix__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace batch_purity_test {

using namespace halfway;
using glm::vec3;

namespace {

float any_float(Random& random) {
    using Limits = std::numeric_limits<float>;
    const float size = random.pick({0.F, Limits::denorm_min(), Limits::min(), 1e-20F, 1.F, 1e17F, 1e20F, Limits::max(),
                                    Limits::infinity(), Limits::quiet_NaN()});
    return random.one_in(2) ? size : -size;
}

/// Points along a wavy line, as a row of pixels is, or in no order.
std::vector<Point> points_in_space(Random& random, std::size_t count, bool sorted, float unit) {
    auto points = random_points(random, count);
    for (std::size_t i = 0; i < count; ++i) {
        const float t = sorted ? static_cast<float>(i) / static_cast<float>(count) : random.real(0, 1);
        points[i].position = vec3(20 * t - 10, std::sin(40 * t), 3 * std::cos(9 * t)) * unit;
    }
    return points;
}

std::vector<Light<vec3>> bounded_lights(Random& random, std::size_t count, float unit) {
    std::vector<Light<vec3>> lights;
    for (std::size_t i = 0; i < count; ++i) {
        const vec3 position = random.box(-1, 1) * vec3(11, 2, 4) * unit;
        const Falloff falloff = inverse_square(random.one_in(20) ? 0 : random.in(0.2, 3) * unit);
        const double outer = random.in(0, 3.2);
        lights.push_back(random.one_in(3) ? spot_light(position, vec3(random.direction()), vec3(1), random.in(0, outer),
                                                       outer, falloff)
                                          : point_light(position, vec3(1), falloff));
    }
    lights.push_back(directional_light(vec3(1), vec3(0.01F / (unit * unit))));
    return lights;
}

}  // namespace

TEST_CASE("culling changes no result") {
    Random random(1);
    for (const float unit : {1.F, 1e-3F, 1e9F}) {
        for (const bool sorted : {true, false}) {
            auto points = points_in_space(random, 8300, sorted, unit);
            const auto lights = bounded_lights(random, 70, unit);
            const Scene<vec3> scene{.eye = vec3(0, 9, 0) * unit, .lights = lights};
            shade_points(points, scene);
            std::vector<Point> some;
            for (std::size_t i = 0; i < points.size(); i += 7) some.push_back(points[i]);
            CHECK(count_wrong(some, scene) == 0);
        }
    }
}

TEST_CASE("culling keeps a fixed-function spot light wherever it shines") {
    Random random(2);
    const auto points = points_in_space(random, 3000, true, 1);
    std::vector<FixedFunctionLight<vec3>> lights(30);
    for (auto& light : lights) {
        light = {.position = random.box(-9, 9),
                 .w = random.pick({1.F, 2.F, 0.F}),
                 .ambient = vec3(0.02F),
                 .diffuse = vec3(0.01F),
                 .spot_direction = random.box(-2, 2),
                 .spot_cos_cutoff = random.real(-0.5, 1)};
    }
    const auto scene = fixed_function_scene<vec3>(lights);
    std::vector<vec3> out(points.size());
    shade_batch(FixedFunction<Field3>{}, surfaces_of(points), scene, out);
    for (std::size_t i = 0; i < points.size(); ++i) {
        REQUIRE(gap(out[i], shade(FixedFunction<vec3>{}, Surface<vec3>{points[i].position, points[i].normal}, scene)) <
                1e-5);
    }
}

TEST_CASE("whatever one point holds stays in that point") {
    Random random(3);
    for (int round = 0; round < 40; ++round) {
        auto points = points_in_space(random, 200, true, 1);
        const auto lights = round % 2 == 0 ? bounded_lights(random, 20, 1) : random_lights(random, 3);
        const Scene<vec3> scene{.eye = {0, 9, 0}, .lights = lights};
        std::vector<bool> spoiled(points.size());
        for (std::size_t i = 0; i < points.size(); ++i) {
            spoiled[i] = random.one_in(round < 20 ? 10 : 2) || (round % 5 == 0 && i >= 64 && i < 128);
            if (!spoiled[i]) continue;
            Point& point = points[i];
            *random.pick({&point.position, &point.position, &point.normal, &point.specular}) = {any_float(random),
                                                                                                any_float(random), 1};
            if (random.one_in(3)) point.shininess = any_float(random);
        }
        shade_points(points, scene);
        for (std::size_t i = 0; i < points.size(); ++i)
            REQUIRE((spoiled[i] || is_right(points[i].color, points[i], scene)));
    }
}

TEST_CASE("a background too far away to square gets ambient light alone, beside lit points or not") {
    Random random(4);
    const std::array lights{point_light(vec3(1), vec3(1), inverse_square(4)),
                            point_light(vec3(-1), vec3(1), inverse_square(4))};
    const Scene<vec3> scene{.eye = {0, 9, 0}, .ambient = vec3(0.5F), .lights = lights};
    for (const float distance : {1e13F, 1e19F, 1e20F, 1e30F, std::numeric_limits<float>::max()}) {
        auto points = random_points(random, 256);
        const auto is_background = [](std::size_t i) { return i < 128 || i % 2 == 0; };
        for (std::size_t i = 0; i < points.size(); ++i) points[i].position.z -= is_background(i) ? distance : 0;
        shade_points(points, scene);
        for (std::size_t i = 0; i < points.size(); ++i)
            REQUIRE((!is_background(i) || gap(points[i].color, points[i].diffuse / 2.F) == 0));
    }
}

#ifdef __unix__
TEST_CASE("nothing is touched past either end of a range") {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    const std::size_t size = 2 * page;
    // Two usable spans, each between pages that fault.
    auto* const memory =
        static_cast<std::byte*>(mmap(nullptr, 2 * size + 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    std::byte* const input = memory + page;
    std::byte* const output = input + size + page;
    REQUIRE(mprotect(input, size, PROT_READ | PROT_WRITE) == 0);
    REQUIRE(mprotect(output, size, PROT_READ | PROT_WRITE) == 0);
    std::fill_n(reinterpret_cast<float*>(input), size / sizeof(float), 1.F);
    const std::array lights{point_light(vec3(2), vec3(3), inverse_square(1e4))};

    for (std::size_t count = 1; count <= 100; ++count) {
        for (const std::size_t stride : {12U, 16U, 20U, 64U}) {
            for (const bool at_end : {false, true}) {
                const auto place = [&](std::byte* span, std::size_t step, std::size_t width) {
                    return strided(reinterpret_cast<float*>(span + (at_end ? size - (count - 1) * step - width : 0)),
                                   count, step);
                };
                const Field3 vectors = place(input, stride, 12);
                const std::span plane(place(input, 4, 4).first, count);
                const auto out = place(output, stride, 12);
                shade_batch(
                    BlinnPhong<Field3>{.diffuse = planes(plane, plane, plane), .shininess = place(input, stride, 4)},
                    Surface<Field3>{vectors, vectors}, Scene<vec3>{.lights = lights}, out);
                REQUIRE(gap(out.first[(count - 1) * stride / 4 + 2], 1) < 1e-5);
                evaluate_batch(schlick_weight, place(output, 4, 4), place(input, 8, 4));
            }
        }
    }
    munmap(memory, 2 * size + 3 * page);
}
#endif

}  // namespace batch_purity_test
