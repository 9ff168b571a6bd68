// A user's light, and a user's material with a scaled highlight, through `shade`, `shade_batch` and `tolerance`.
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <halfway/batch.hpp>

#include <vector>

namespace batch_own_definitions_test {
namespace {

using namespace halfway;

/// Shines straight down, out to a distance from its axis.
template <Vec3OrField V>
struct Beam {
    scalar_t<V> radius = 0;  ///< 0 is unlimited
    scalar_t<V> visibility = 1;

    using fields = Fields<"Beam", "radius", "visibility">;

    template <Vec3 W>
    [[nodiscard]] constexpr Incidence<W> at(const W& point) const {
        const auto outside = radius > 0 && (math::abs(point.x) > radius || visibility < 0);
        return {{0, 0, 1}, math::select(outside, scalar_t<W>(0), 1)};
    }
    [[nodiscard]] constexpr V diffuse_color() const { return splat<V>(1); }
    [[nodiscard]] constexpr V specular_color() const { return splat<V>(1); }
};

template <Vec3OrField V>
struct Polished {
    scalar_t<V> sharpness = 0;

    using fields = Fields<"Polished", "sharpness">;

    [[nodiscard]] constexpr Components<V> colors() const { return {.specular = splat<V>(1)}; }
    [[nodiscard]] constexpr auto lobes(V n, V l, V v) const {
        return Lobes{0, 100 * lambert(n, l) * Highlight{1, math::dot(n, v), sharpness}};
    }
};

}  // namespace

TEST_CASE("a user's light and material give their closed form, within the shipped tolerance") {
    std::vector<Surface<vec3f>> surfaces;
    surfaces.reserve(400);
    for (int i = 0; i < 400; ++i) surfaces.push_back({{static_cast<float>(i) / 1000, 0, 0}, {0, 0, 1}});
    const std::array lights{Beam<vec3f>{}, Beam<vec3f>{.radius = 0.0505F}};
    const Scene<vec3f, Beam> scene{.eye = {0, 0, 1}, .lights = lights};
    const Polished<vec3f> material{500};

    std::vector<vec3f> colors(surfaces.size());
    shade_batch(constant_fields(material), members(surfaces), scene, colors);
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const double x = surfaces[i].position.x;
        const auto expected = splat<vec3d>((i <= 50 ? 200 : 100) * std::pow(1 + x * x, -250));
        const vec3d bound = tolerance(accuracy::cpu, material, surfaces[i], scene);
        REQUIRE(bound.x < 0.11);
        REQUIRE(within(colors[i], expected, bound));
        REQUIRE(within(shade(material, surfaces[i], scene), expected, bound));
    }
}

TEST_CASE("a reciprocal root on lanes is within 2 ulps") {
    constexpr auto root = term<"root", "x">([]<Scalar S>(S x) { return math::rsqrt(x); });
    Random random(3);
    std::vector<float> x(100'000), out(x.size());
    for (float& value : x) value = static_cast<float>(random.logarithmic(1e-37, 1e37));
    evaluate_batch(root, out, x);
    double worst = 0;
    for (std::size_t i = 0; i < x.size(); ++i)
        worst = std::fmax(worst, std::abs(double{out[i]} * std::sqrt(double{x[i]}) - 1));
    CHECK(worst < 0x1p-22);
}

namespace {

template <class V>
struct Zenith {
    V color;
    using fields = halfway::Fields<"Zenith", "color">;
    static constexpr double visibility = 0.5;

    template <halfway::Vec3 W>
    [[nodiscard]] static constexpr halfway::Incidence<W> at(const W& /*point*/) {
        return {W{0, 0, 1}, 1};
    }
    [[nodiscard]] constexpr V diffuse_color() const { return color; }
    [[nodiscard]] constexpr V specular_color() const { return color; }
};

}  // namespace

TEST_CASE("a light's visibility need not be a float") {
    using halfway::vec3f;
    constexpr vec3f up{0, 0, 1};
    const std::array lights{Zenith<vec3f>{up}};
    std::array<vec3f, 20> colors{};
    shade_batch(halfway::Phong<halfway::Field3>{.diffuse = up}, {.normal = up},
                halfway::Scene<vec3f, Zenith>{.eye = up, .lights = lights}, colors);
    CHECK(gap(colors.back(), up / 2) < 1e-6);
}

}  // namespace batch_own_definitions_test
