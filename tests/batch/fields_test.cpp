// Every form of field, at every count, and what is refused.
#include "../support/points.hpp"

#include <algorithm>
#include <cstring>

namespace batch_fields_test {
namespace {

using namespace halfway;
using glm::vec3;

struct Backwards {
    float z, y, x;
};

template <class V>
std::vector<V> column(const std::vector<Point>& points, vec3 Point::* which) {
    std::vector<V> values;
    values.reserve(points.size());
    for (const Point& point : points) values.push_back(convert<V>(point.*which));
    return values;
}

struct Planar {
    std::vector<float> x, y, z;

    explicit Planar(const std::vector<vec3>& vectors) {
        for (const vec3& v : vectors) {
            x.push_back(v.x);
            y.push_back(v.y);
            z.push_back(v.z);
        }
    }
};

}  // namespace

static_assert(!Vec3<Field3> && std::same_as<scalar_t<Field3>, Field>);
static_assert(!std::constructible_from<Field3, std::vector<vec3>> &&
              !std::constructible_from<Field, std::vector<float>>);
static_assert(!std::constructible_from<Field3, std::vector<glm::dvec3>&> &&
              !std::constructible_from<Field3, std::vector<glm::vec4>&>);
static_assert(!std::constructible_from<Output3, const std::vector<vec3>&> && !std::constructible_from<Output3, vec3&>);

TEST_CASE("each form of field gives the right colours, for any count") {
    Random random(1);
    const auto lights = random_lights(random, 19);
    const Scene<vec3> scene{.eye = {0, 1, 3}, .ambient = vec3(0.1F), .lights = lights};
    for (std::size_t count = 0; count <= 100; ++count) {
        CAPTURE(count);
        auto points = random_points(random, count);
        shade_points(points, scene);
        REQUIRE(count_wrong(points, scene) == 0);

        const auto positions = column<vec3>(points, &Point::position);
        const auto normals = column<Backwards>(points, &Point::normal);
        const Planar diffuse(column<vec3>(points, &Point::diffuse));
        std::vector<glm::vec4> specular;
        std::vector<float> shininess;
        for (const Point& point : points) {
            specular.emplace_back(point.specular, 9);
            shininess.push_back(point.shininess);
        }
        const auto color = planes(diffuse.x, diffuse.y, diffuse.z);
        const BlinnPhong<Field3> material{
            color, color, strided(reinterpret_cast<const float*>(specular.data()), count, 16), shininess};
        const Surface<Field3> surface{positions, normals};

        std::vector<std::array<float, 3>> packed(count);
        std::vector<float> rgba(4 * count, 7);
        Planar planar(positions);
        shade_batch(material, surface, scene, packed);
        shade_batch(material, surface, scene, strided(rgba.data(), count, 16));
        shade_batch(material, surface, scene, planes(planar.x, planar.y, planar.z));
        for (std::size_t i = 0; i < count; ++i) {
            REQUIRE(gap(packed[i], points[i].color) == 0);
            REQUIRE(gap(vec3(rgba[4 * i], rgba[4 * i + 1], rgba[4 * i + 2]), points[i].color) == 0);
            REQUIRE(rgba[4 * i + 3] == 7);
            REQUIRE(gap(vec3(planar.x[i], planar.y[i], planar.z[i]), points[i].color) == 0);
        }
    }
}

TEST_CASE("constants stand for every point, and omitted members keep their defaults") {
    const std::array lights{FixedFunctionLight<vec3d>{}};
    std::vector<vec3> out(37);
    shade_batch(FixedFunction<Field3>{}, Surface<Field3>{.position = {1, 2, 3}, .normal = vec3(3, 0, 4)},
                fixed_function_scene<vec3d>(lights), out);
    for (const vec3& color : out) CHECK(gap(color, 0.04 + 0.8 * 0.8) < 1e-6);
}

TEST_CASE("a stride needs no alignment") {
    constexpr std::size_t count = 70, stride = 13;
    std::vector<std::byte> bytes(count * stride + 1);
    for (std::size_t i = 0; i < count; ++i) {
        const vec3 color(static_cast<float>(i), 1, 2);
        std::memcpy(&bytes[1 + i * stride], &color, sizeof color);
    }
    std::vector<vec3> out(count);
    evaluate_batch(ambient, out, strided(reinterpret_cast<const float*>(&bytes[1]), count, stride), vec3(2));
    for (std::size_t i = 0; i < count; ++i) CHECK(out[i] == vec3(static_cast<float>(2 * i), 2, 4));
}

TEST_CASE("sizes that disagree are refused by name, before anything is written") {
    Random random(1);
    auto points = random_points(random, 40);
    std::vector<float> too_few(39);
    const std::vector<Field> shadows{too_few};
    const auto lights = random_lights(random, 1);
    const Scene<vec3> scene{.lights = lights};

    auto material = materials_of(points);
    material.shininess = too_few;
    CHECK(refusal([&] { shade_batch(material, surfaces_of(points), scene, member(points, &Point::color)); }) ==
          "halfway: material.shininess has 39 points, but out has 40");
    CHECK(has(refusal([&] { shade_points(points, scene, {.visibility = shadows}); }),
              "options.visibility has 39 points"));
    CHECK(has(refusal([&] { shade_points(points, {}, {.visibility = shadows}); }),
              "has 1 fields, but the scene has 0 lights"));
    CHECK(has(refusal([&] { shade_points(points, scene, {.begin = 41}); }), "options.begin is 41"));
    CHECK(has(refusal([&] { evaluate_batch(schlick_weight, too_few, member(points, &Point::shininess)); }),
              "cosine has 40 points"));
    CHECK(has(refusal([&] { return Field3(strided(too_few.data(), 3, 3)); }), "stride of 3 bytes"));
    CHECK(std::ranges::all_of(points, [](const Point& point) { return point.color == vec3(-1); }));
}

TEST_CASE("an output may replace an input point for point, and any other overlap is refused") {
    Random random(1);
    auto points = random_points(random, 9000);
    const auto original = points;
    const std::array lights{point_light(vec3(1), vec3(1), inverse_square(2))};
    const Scene<vec3> scene{.lights = lights};
    shade_batch(materials_of(points), surfaces_of(points), scene, member(points, &Point::position));
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < points.size(); ++i) wrong += is_right(points[i].position, original[i], scene) ? 0U : 1U;
    CHECK(wrong == 0);

    std::vector<vec3> row(50);
    const auto shifted = [&] {
        shade_batch(Phong<Field3>{.diffuse = std::span(row).first(49)}, {}, scene, std::span(row).last(49));
    };
    CHECK(has(refusal(shifted), "material.diffuse overlaps out"));
    std::vector<float> plane(5);
    CHECK(has(refusal([&] { shade_batch(Phong<Field3>{}, {}, scene, planes(plane, plane, plane)); }), "overlaps"));
}

}  // namespace batch_fields_test
