// The tolerance against closed forms, and the faults of bounds that were too wide.
#include "../support/checks.hpp"
#include "../support/random.hpp"

namespace check_tolerance_test {
namespace {

using namespace halfway;

constexpr vec3f up{0, 0, 1}, white{1, 1, 1};
constexpr Surface<vec3f> origin{.normal = up};

/// BlinnPhong under other names.
template <Vec3OrField V>
struct Renamed {
    V sparkle;
    scalar_t<V> gloss;

    using fields = Fields<"Renamed", "sparkle", "gloss">;

    [[nodiscard]] constexpr auto scatter(V n, V v) const {
        return BlinnPhong<V>{.specular = sparkle, .shininess = gloss}.scatter(n, v);
    }
};

static_assert(tolerance(accuracy::cpu, lambert, up, up) < 1.1e-5);

}  // namespace

TEST_CASE("a light in shadow allows nothing") {
    std::array lights{point_light(up * 2, white * 64), directional_light(up, white * 1e5F)};
    const Phong<vec3f> material{.diffuse = white};
    const Scene<vec3f> scene{.eye = up, .lights = lights};
    const auto only_bulb = [](std::size_t light) { return light == 0; };
    CHECK(gap(tolerance(accuracy::gpu, material, origin, scene, only_bulb) / 16, 2.2e-5) < 2e-6);
    CHECK(gap(tolerance(accuracy::gpu, material, origin, scene) / 1e5, 2.2e-5) < 2e-6);
    lights[1].visibility = 0;
    CHECK(gap(tolerance(accuracy::gpu, material, origin, scene) / 16, 2.2e-5) < 2e-6);
}

TEST_CASE("a highlight's height counts only where the highlight is") {
    const std::array lights{directional_light(vec3f{1, 0, 1}, white)};
    const NormalizedPhong<vec3f> material{.diffuse = white / 2, .specular = white / 2, .shininess = 2048};
    const double diffuse = 0.5 / math::pi * std::sqrt(0.5);
    CHECK(gap(tolerance(accuracy::gpu, material, origin, Scene<vec3f>{.eye = up, .lights = lights}) / diffuse, 2.2e-5) <
          2e-6);
}

TEST_CASE("a term's tolerance is a share of its value, with no floor, and factors are not turned") {
    CHECK(gap(tolerance(accuracy::cpu, distance_attenuation, vec3f{1, 0, 0}, 2000), 1e-5) < 1e-6);
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const double d = random.logarithmic(1e-6, 1e12);
        REQUIRE(gap(tolerance(accuracy::cpu, distance_attenuation, vec3f{0, 0, 1}, d) * d * d, 1.1e-5) < 1e-6);
    }
}

TEST_CASE("no name decides") {
    const std::array lights{point_light(vec3f{0.01F, 0, 1}, white)};
    const Scene<vec3f> scene{.eye = up, .lights = lights};
    const vec3d named =
        tolerance(accuracy::cpu, BlinnPhong<vec3f>{.specular = white, .shininess = 1000}, origin, scene);
    CHECK(gap(tolerance(accuracy::cpu, Renamed<vec3f>{white, 1000}, origin, scene) / named, 1) < 1e-9);
    // A power multiplies the error of its cosine, which is some roundings, by its exponent.
    CHECK(gap(named / 1000, 7e-7) < 4e-7);
}

TEST_CASE("a gate that rounding may turn allows both sides, and nothing beyond") {
    const auto at_angle = [](double angle) {
        const std::array lights{
            spot_light(vec3d{0, 0, 3}, vec3d{std::sin(angle), 0, -std::cos(angle)}, vec3d{9, 9, 9}, 0.4, 0.4)};
        return tolerance(accuracy::cpu, Phong<vec3d>{.diffuse = {1, 1, 1}}, convert<vec3d>(origin),
                         Scene<vec3d>{.eye = {0, 0, 1}, .lights = lights})
            .x;
    };
    CHECK(gap(at_angle(0.3999), 1.1e-5) < 1e-6);
    CHECK(at_angle(0.4 + 1e-8) > 1);
    CHECK(at_angle(0.4 + 1e-8) < 1.001);
    CHECK(at_angle(0.4001) < 1e-20);

    constexpr auto is_lit = term<"is_lit", "n", "l">([]<Vec3 V>(V n, V l) { return math::dot(n, l) > 0; });
    CHECK(tolerance(accuracy::cpu, is_lit, vec3f{0.6F, 0.8F, 0}, vec3f{0.8F, -0.6F, 0}));
    CHECK_FALSE(tolerance(accuracy::cpu, is_lit, vec3f{0.6F, 0.8F, 0}, vec3f{0.8F, -0.5999F, 0}));
}

TEST_CASE("a user's term that cancels, or that squares again and again, stays within its tolerance") {
    constexpr auto rough = term<"rough", "a", "b">([]<Vec3 V>(V a, V b) {
        const auto cosine = math::dot(math::normalize(a), math::normalize(b));
        auto power = cosine;
        for (int i = 0; i < 10; ++i) power = power * power;
        return V{1 / (1.001F - cosine), power, math::sqrt(1 - cosine * cosine)};
    });
    Random random(1);
    double worst = 0;
    for (int i = 0; i < 20000; ++i) {
        const glm::dvec3 along = random.direction();
        const auto a = convert<vec3f>(along * 3.0),
                   b = convert<vec3f>(random.off(along, random.logarithmic(1e-5, 0.1)));
        const vec3d error = convert<vec3d>(rough(a, b)) - rough(convert<vec3d>(a), convert<vec3d>(b));
        worst = std::fmax(worst, gap(error / tolerance(accuracy::cpu, rough, a, b), 0));
    }
    CHECK(worst <= 1);
    CHECK(worst > 0.1);
}

TEST_CASE("a sum may be regrouped, but a difference of two inputs is exact") {
    constexpr auto rest = term<"rest", "a", "b", "c">([]<Scalar S>(S a, S b, S c) { return a - b - c; });
    constexpr auto apart = term<"apart", "a", "b">([]<Scalar S>(S a, S b) { return a - b; });
    CHECK(tolerance(accuracy::cpu, rest, 1024.F, 1024.F, 0.001F) > 0x1p-14);  // half an ulp of b + c
    CHECK(gap(tolerance(accuracy::cpu, apart, 1024.125F, 1024.F) / 0.125, 1e-5) < 1e-9);
}

TEST_CASE("arithmetic on indices is exact, so a table allows nothing for its neighbours") {
    static constexpr auto steps = constant_table<"steps">(std::array{1.F, 10.F, 100.F, 1000.F});
    constexpr auto next = term<"next", "i">([]<Scalar S>(S i) { return steps.at(2 * i + 1) + steps(i / 3); });
    CHECK(gap(tolerance(accuracy::cpu, next, 1) / 1010, 1e-5) < 1e-6);
}

}  // namespace check_tolerance_test
