// Area lights on a matt surface, and the faults that the method is known for.
#include "../support/checks.hpp"
#include "integrals.hpp"

#include <halfway/gltf.hpp>

namespace wide_area_test {

using namespace wide;

namespace {

constexpr vec3d up{0, 0, 1}, white{1, 1, 1}, east{1, 0, 0}, north{0, 1, 0};
constexpr NormalizedPhong<vec3d> chalk{.diffuse = white};

constexpr double matt(const AreaLight<vec3d>& light, const vec3d& n = up, const vec3d& position = {}) {
    return direct(chalk, Surface<vec3d>{position, n}, n, light).x;
}

/// In float, where rounding does its harm.
double glossy(const AreaLight<vec3d>& light, double roughness, const vec3d& v, const vec3d& n = up) {
    const MetallicRoughness<vec3f> metal{{1, 1, 1}, 1, static_cast<float>(roughness)};
    return double{
        direct(metal, Surface<vec3f>{.normal = convert<vec3f>(n)}, convert<vec3f>(v), convert<vec3f>(light)).x};
}

/// Lambert's formula, for a polygon that is cut at z = 0.
double form_factor(const std::vector<vec3d>& corners) {
    std::vector<vec3d> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const vec3d p = corners[i], q = corners[(i + 1) % corners.size()];
        if (p.z > 0) kept.push_back(math::normalize(p));
        if ((p.z > 0) != (q.z > 0)) kept.push_back(math::normalize(p + (q - p) * (p.z / (p.z - q.z))));
    }
    double sum = 0;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const vec3d p = kept[i], q = kept[(i + 1) % kept.size()];
        sum += 2 * std::asin(math::length(p - q) / 2) * math::normalize(math::cross(p, q)).z;
    }
    return std::abs(sum) / (2 * math::pi);
}

/// A disc's has 4,000 sides, and its area.
std::vector<vec3d> outline_of(const AreaLight<vec3d>& light) {
    const vec3d c = light.position, a = light.half_width, b = light.half_height;
    if (light.shape == 0) return {c - a - b, c + a - b, c + a + b, c - a + b};
    constexpr int sides = 4000;
    constexpr double step = 2 * math::pi / sides;
    std::vector<vec3d> corners(sides);
    for (int i = 0; vec3d& corner : corners) {
        corner = c + (a * std::cos(i * step) + b * std::sin(i * step)) * std::sqrt(step / std::sin(step));
        ++i;
    }
    return corners;
}

}  // namespace

static_assert(math::abs(matt(rectangle_light(up, north, east, white)) - 0.554126424) < 1e-8);
static_assert(math::abs(matt(disc_light(up * 2, -up, 1, white)) - 0.2) < 1e-7);
static_assert(sizeof(pack(AreaLight<vec3f>{})) == 64);

TEST_CASE("diffuse light has the closed forms of radiative transfer") {
    // A wall that stands on the floor, 1 away: its angle, less the angle that its top edge hides.
    CHECK(gap(matt(rectangle_light(east + up * 0.5, up * 0.5, north, white)),
              (math::pi / 4 - std::atan(std::sqrt(0.5)) * std::sqrt(0.5)) / math::pi) < 1e-9);
    // A parallel disc of radius 2, 1 up and 1.5 aside.
    CHECK(gap(matt(disc_light(up + east * 1.5, -up, 2, white)), (1 - (3.25 - 4) / std::sqrt(7.25 * 7.25 - 36)) / 2) <
          1e-7);
    // A sphere: whole, and then with its centre on the horizon.
    CHECK(gap(matt(sphere_light(vec3d{3, 0, 4}, 2, white)), 0.16 * 0.8) < 1e-7);
    CHECK(gap(matt(sphere_light(east * 2, 1, white)), (math::pi / 6 - std::sqrt(3) / 4) / math::pi) < 1e-7);
}

TEST_CASE("diffuse light is exact at any tilt, cut by the horizon or not") {
    Random random(1);
    for (std::size_t i = 0; i < 3000; ++i) {
        const Trial trial(random, i % 3);
        AreaLight<vec3d> light = trial.light;
        light.position.z *= random.pick({1.0, 0.1, -0.1});
        if (i % 3 == 2) light.position = math::normalize(light.position);
        light.two_sided = 1;
        AreaLight<vec3d> flat = light;
        if (i % 3 == 2) {
            const double radius = math::length(light.half_width);
            flat = disc_light(light.position * std::sqrt(1 - radius * radius), light.position, radius, white);
        } else if (i % 5 == 0) {
            flat = light = rectangle_light(light.position, light.half_width * 100, light.half_height * 100, white,
                                           {.two_sided = true});
            flat.shape = light.shape = trial.light.shape;
        }
        const double truth = form_factor(outline_of(flat));
        const double facing = matt(light, light.position),
                     in_float = double{direct(convert<vec3f>(chalk), Surface<vec3f>{.normal = {0, 0, 1}},
                                              vec3f{0, 0, 1}, convert<vec3f>(light))
                                           .x};
        REQUIRE_MESSAGE(gap(matt(light), truth) <= (i % 3 == 0 ? 1e-5 : 2e-4) * truth + 1e-6 * facing, i);
        REQUIRE_MESSAGE(gap(in_float, truth) <= 1e-3 * truth + 1e-4 * facing, i);
    }
}

TEST_CASE("no light leaks from below the horizon") {
    Random random(1);
    for (std::size_t i = 0; i < 3000; ++i) {
        Trial trial(random, i % 3);
        AreaLight<vec3d>& light = trial.light;
        const double a = light.half_width.z, b = light.half_height.z;
        light.position.z =
            -1.0001 * std::array{std::abs(a) + std::abs(b), std::hypot(a, b), math::length(light.half_width)}[i % 3];
        light.two_sided = 1;
        REQUIRE(matt(light) == 0);
        REQUIRE(glossy(light, random.in(0, 1), math::normalize(trial.v * vec3d{1, 1, 0.2})) == 0);
    }
}

TEST_CASE("discs leave no black spots, and no bright ones") {
    // On the axis, next to it, and in the mirrored view, the cone has repeated axes.
    Random random(1);
    for (int i = 0; i < 20'000; ++i) {
        const vec3d n = convert<vec3d>(random.direction());
        const vec3d v = convert<vec3d>(random.off(convert<glm::dvec3>(n), random.pick({0.0, 1e-3, 0.5, 1.2})));
        const double radius = random.logarithmic(1e-3, 1e3), roughness = random.logarithmic(0.03, 1);
        const vec3d offset =
            convert<vec3d>(random.direction()) * (random.pick({0.0, 1e-6, 1e-3}) * std::min(radius, 1.0));
        const auto light = disc_light(math::reflect(-v, n) + offset, -math::reflect(-v, n), radius, white);
        const double exact =
            direct(MetallicRoughness<vec3d>{white, 1, roughness}, Surface<vec3d>{.normal = n}, v, light).x;
        REQUIRE_MESSAGE(gap(glossy(light, roughness, v, n), exact) < 2e-3 * exact, i);
        // Head on and small, it is a lamp at the peak of D; large, it is all that a smooth metal sees.
        if (radius > 100 && roughness < 0.1) REQUIRE(gap(exact, 1) < 2e-3);
    }
}

TEST_CASE("a point in the light's plane gets nothing, and one just off it gets the limit") {
    for (const auto& light : {rectangle_light(vec3d{}, east, north, white, {.two_sided = true}),
                              disc_light(vec3d{}, up, 1, white, {.two_sided = true})}) {
        for (const vec3d& point : {vec3d{}, east * 0.5, east, east + north, east * 3}) {
            for (const vec3d& n : {up, -up, -east}) CHECK(matt(light, n, point) == 0);
        }
        CHECK(gap(matt(light, up, east * 0.5 - up * 1e-4), 1) < 1e-6);
        CHECK(gap(matt(light, north, east * 0.5 + up * 1e-4), 0.5) < 1e-3);
        CHECK(gap(matt(light, up, east - up * 1e-4), 0.5) < 1e-3);
    }
}

TEST_CASE("close to a disc's rim, the horizon cuts it") {
    for (const double x : {0.9989, 0.9991, 0.99995}) {
        for (const double side : {-1, 1}) {
            const auto light = disc_light(vec3d{0.001, 0, x * side}, -east, 1, white);
            CHECK(gap(matt(light), form_factor(outline_of(light))) < 2e-3);
        }
    }
}

TEST_CASE("a light shines on one side, unless it has two, and a sphere's second is its inside") {
    CHECK(matt(rectangle_light(up, east, north, white)) == 0);
    CHECK(gap(matt(rectangle_light(up, east, north, white, {.two_sided = true})), 0.554126424) < 1e-8);
    CHECK(matt(disc_light(up, up, 1, white)) == 0);
    CHECK(gap(matt(disc_light(up, up, 1, white, {.two_sided = true})), 0.5) < 1e-7);
    for (const vec3d& center : {vec3d{}, east * 0.5, -up * 0.999}) {
        CHECK(matt(sphere_light(center, 1, white)) == 0);
        CHECK(gap(matt(sphere_light(center, 1, white, {.two_sided = true})), 1) < 1e-12);
        CHECK(gap(glossy(sphere_light(center, 1, white, {.two_sided = true}), 0.05, up + east), 1) < 1e-3);
    }
    CHECK(gap(matt(sphere_light(up, 1, white)), 1) < 1e-6);
}

TEST_CASE("a light of no area gives nothing, and nor does any to a point with no normal") {
    for (const vec3d& center : {up, vec3d{}}) {
        for (const auto& light :
             {rectangle_light(center, vec3d{}, vec3d{}, white), rectangle_light(center, north, vec3d{}, white),
              rectangle_light(center, north, north, white, {.two_sided = true}), disc_light(center, -up, 0, white),
              disc_light(center, vec3d{}, 1, white), sphere_light(center, 0, white), sphere_light(center, -1, white)}) {
            CHECK(matt(light) == 0);
            CHECK(glossy(light, 0.2, up) == 0);
        }
    }
    CHECK(glossy(sphere_light(vec3d{}, 1, white, {.two_sided = true}), 0.5, up, {}) == 0);
}

TEST_CASE("a scene's size does not matter, and a range fades a light as it does a lamp") {
    for (std::size_t shape = 0; shape < 3; ++shape) {
        Random random(shape + 1);
        const Trial trial(random, shape);
        for (const double scale : {1e-9, 1e11}) {
            AreaLight<vec3d> light = trial.light;
            light.position *= scale, light.half_width *= scale, light.half_height *= scale;
            CHECK(gap(glossy(light, 0.5, trial.v) / glossy(trial.light, 0.5, trial.v), 1) < 1e-4);
        }
    }
    CHECK(gap(matt(disc_light(up, -up, 1, white, {.range = 2})), 0.5 * (1 - 1.0 / 16)) < 1e-7);
    CHECK(matt(disc_light(up, -up, 1, white, {.range = 1})) == 0);
}

TEST_CASE("shade adds every kind of light, and counts area lights' shadows after the lamps'") {
    const std::array lamps{directional_light(up, white * math::pi)};
    // More than one group.
    const std::vector discs(40, disc_light(up, -up, 1, white));
    const WideScene<vec3d> scene{
        .view = up, .lights = lamps, .area_lights = discs, .probe = probe_light(white * 3 * math::pi, white)};
    std::vector<int> asked(41);
    const auto shadows = [&](std::size_t i) { return ++asked.at(i), static_cast<double>(i + 1) / 64; };
    CHECK(gap(shade(chalk, Surface<vec3d>{.normal = up}, scene, shadows),
              1.0 / 64 + 0.5 * (41 * 42 / 2.0 - 1) / 64 + 3) < 1e-6);
    CHECK(asked == std::vector(41, 1));
}

TEST_CASE("each member of a probe lights its own lobes, and occlusion dims them all") {
    constexpr Probe<vec3d> probe{east * math::pi, north, up, east * 2 * math::pi, north * 2};
    const auto lit = [&](const Gltf<vec3d>& material) {
        return direct(material, Surface<vec3d>{.normal = up}, up, probe);
    };
    CHECK(gap(lit({.metallic = 0, .roughness = 0}), vec3d{0.96, 0.04, 0}) < 1e-3);
    CHECK(gap(lit({.roughness = 0, .occlusion = 0.5, .clearcoat = 1}), vec3d{0, 0.48, 0.02}) < 1e-3);
    CHECK(gap(lit({.metallic = 0, .specular = 0, .diffuse_transmission = 1}), vec3d{2, 0, 0}) < 1e-3);
    CHECK(gap(lit({.metallic = 0, .roughness = 0, .specular = 0, .transmission = 1}), vec3d{0, 2, 0}) < 1e-3);
    CHECK(gap(lit({.unlit = 1}), 0) == 0);
}

}  // namespace wide_area_test
