// Which types count as vectors, and what a call makes of mixed arguments.
#include "../support/checks.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <vector>

namespace {

using namespace halfway;

struct Plain {
    float x, y, z;
};
struct Reversed {
    double z, y, x;
};
struct WithTexture {
    float x, y, z, u, v;
};
struct Opaque {
    std::array<float, 3> hidden;
    constexpr Opaque(float x, float y, float z) : hidden{x, y, z} {}
    constexpr float operator[](std::size_t i) const { return hidden[i]; }
};

}  // namespace

template <>
struct halfway::VectorTraits<Opaque> : IndexedVector<Opaque> {};

namespace core_vectors_test {

static_assert(Vec3<Plain> && Vec3<Reversed> && Vec3<Opaque> && Vec3<std::array<double, 3>> && Vec3<glm::dvec3>);
static_assert(!Vec3<WithTexture> && !Vec3<glm::vec2> && !Vec3<glm::vec4> && !Vec3<glm::quat> && !Vec3<glm::ivec3>);

static_assert(std::same_as<decltype(half_vector(Plain{}, Plain{})), Plain>);
static_assert(std::same_as<decltype(blinn_phong(Plain{}, Plain{}, Plain{}, 32.0)), float>);
static_assert(std::same_as<decltype(half_vector(Plain{}, glm::dvec3{})), glm::dvec3>);
static_assert(std::same_as<decltype(schlick_weight(0.5F)), float> && std::same_as<decltype(schlick_weight(1)), double>);

static_assert(std::constructible_from<View<Light<vec3f>>, std::vector<Light<vec3f>>&>);
static_assert(!std::constructible_from<View<Light<vec3f>>, std::vector<Light<vec3f>>>);
static_assert(!std::constructible_from<View<Light<vec3f>>, std::array<Light<vec3f>, 2>>);

TEST_CASE_TEMPLATE("each kind of vector is read and built by component", V, Plain, Reversed, Opaque, glm::vec3,
                   std::array<float, 3>) {
    const V h = half_vector(convert<V>(vec3d{0.6, 0, 0.8}), convert<V>(vec3d{0, 0, 1}));
    CHECK(gap(h, vec3d{0.316227766, 0, 0.948683298}) < 1e-6);

    const std::array lights{point_light(convert<V>(vec3d{0, 0, 2}), convert<V>(vec3d{4, 8, 12}))};
    const V color = shade(Phong<V>{.diffuse = splat<V>(1)}, Surface<V>{.normal = convert<V>(vec3d{0, 0, 1})},
                          Scene<V>{.lights = lights});
    CHECK(gap(color, vec3d{1, 2, 3}) < 1e-6);
}

TEST_CASE("members may be declared in any order") { CHECK(convert<Reversed>(vec3d{1, 2, 3}).x == 1); }

TEST_CASE("a packed struct has the documented layout, and unpacks to what it was") {
    static_assert(sizeof(Packed<BlinnPhong>) == 64 && sizeof(Packed<Light>) == 80 &&
                  sizeof(Packed<MetallicRoughness>) == 48);
    static_assert(sizeof(Packed<FixedFunction>) == 80 && sizeof(Packed<FixedFunctionLight>) == 96);
    constexpr auto bytes = pack(BlinnPhong<vec3d>{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, 10, {11, 12, 13}});
    CHECK(bytes.floats == std::array<float, 16>{1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 10, 11, 12, 13, 0});
    CHECK(pack(unpack<glm::vec3>(bytes)).floats == bytes.floats);
}

}  // namespace core_vectors_test
