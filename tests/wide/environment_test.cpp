// Environments: their levels, harmonics, faces and samples.
#include "../support/checks.hpp"
#include "../support/sphere.hpp"
#include "subjects.hpp"

#include <limits>
#include <thread>

namespace wide_environment_test {

using namespace wide;

namespace {

constexpr std::size_t width = 512, height = 256;
EnvironmentOptions small() { return {.width = 256}; }

double texel_area(std::size_t row, std::size_t rows) {
    const double step = math::pi / static_cast<double>(rows);
    return step * (std::cos(step * static_cast<double>(row)) - std::cos(step * static_cast<double>(row + 1)));
}

double energy_of(const ImageLevel& level) {
    double sum = 0;
    for (std::size_t i = 0; i < level.width() * level.height(); ++i)
        sum += double{level.floats()[4 * i]} * texel_area(i / level.width(), level.height());
    return sum;
}

/// GGX's D at the half vector times n.l, for n = v, over its integral.
double kernel(double cosine, double roughness) {
    const double a2 = std::pow(roughness, 4), pole = (1 + a2) / (1 - a2 + 1e-6);
    if (roughness == 1) return std::max(cosine, 0.0) / math::pi;
    return std::max(cosine, 0.0) / std::pow(pole - cosine, 2) /
           (2 * math::pi * (1 / (pole - 1) + std::log1p(-1 / pole)));
}

/// Linear in the direction, with another slope in each channel.
vec3d slope(const vec3d& way) { return 1 + way * vec3d{0.9, -0.5, 0.7}; }

/// The table of OpenGL's specification, with s and t from -1 to 1.
vec3d through_face(std::size_t face, double s, double t) {
    return math::normalize(
        std::array<vec3d, 6>{{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}}[face]);
}

vec3d through_texel(std::size_t index, std::size_t side) {
    const auto place = [&](std::size_t i) {
        return static_cast<double>(2 * (i % side) + 1) / static_cast<double>(side) - 1;
    };
    return through_face(index / (side * side), place(index), place(index / side));
}

std::array<std::span<const float>, 6> faces_of(std::span<const float> all) {
    std::array<std::span<const float>, 6> faces;
    for (std::size_t i = 0; i < 6; ++i) faces[i] = all.subspan(i * all.size() / 6, all.size() / 6);
    return faces;
}

}  // namespace

TEST_CASE("a small sun is blurred by the lobe, keeps its energy, and leaves no firefly or negative light") {
    // On the equator, on the seam, and beside each pole.
    for (const auto [column, row] : {std::array<std::size_t, 2>{300, 127}, {0, 60}, {511, 0}, {77, 253}}) {
        INFO("at ", column, ", ", row);
        const std::size_t index = 3 * (row * width + column);
        std::vector<float> rgb(3 * width * height);
        rgb[index] = 1e5;
        const auto at = [&](float vec3f::* axis) {
            return double{painted(width, [&](vec3d way) { return double{convert<vec3f>(way).*axis}; })[index]};
        };
        const vec3d sun{at(&vec3f::x), at(&vec3f::y), at(&vec3f::z)};
        const double power = 1e5 * texel_area(row, height);
        const Environment sky(rgb, width, height, {.width = width});
        REQUIRE(sky.levels().size() == 5);
        for (std::size_t level = 0; level < 5; ++level) {
            INFO("level ", level);
            const ImageLevel& texels = sky.levels()[level];
            CHECK(texels.width() == width >> level);
            CHECK(gap(energy_of(texels) / power, 1) < 0.01);
            CHECK(std::ranges::min(texels.floats()) >= 0);
            if (level == 0) continue;
            const double roughness = 1 - std::sqrt(1 - static_cast<double>(level) / 4);
            const auto truth =
                painted(texels.width(), [&](vec3d way) { return power * kernel(math::dot(way, sun), roughness); });
            double worst = 0;
            for (std::size_t i = 0; i < truth.size() / 3; ++i)
                worst = std::max(worst, gap(texels.floats()[4 * i], truth[3 * i]));
            // The first blur is little wider than a texel, whose own width then lowers its peak.
            CHECK(worst < (level == 1 ? 0.4 : 0.07) * power * kernel(1, roughness));
        }
    }
}

TEST_CASE("an even sky stays even, and a white Gltf vanishes in it") {
    const Environment sky(std::vector<float>(3UZ * 7 * 5, 2), 7, 5, small());
    const auto light = environment_light<vec3d>(sky, 0.5, 1);
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const vec3d n = convert<vec3d>(random.direction());
        REQUIRE(gap(light.radiance(n, random.in(0, 1)), 1) < 1e-6);
        const auto weight = [&] { return random.pick({0.0, 1.0, random.in(0, 1)}); };
        const Gltf<vec3d> material{.metallic = weight(),
                                   .roughness = weight(),
                                   .clearcoat = weight(),
                                   .clearcoat_roughness = weight(),
                                   .sheen_color = white * weight(),
                                   .sheen_roughness = weight(),
                                   .anisotropy_strength = weight(),
                                   .transmission = weight(),
                                   .diffuse_transmission = weight(),
                                   .thickness = weight()};
        const vec3d v = convert<vec3d>(random.off(convert<glm::dvec3>(n), random.in(0, 1.48)));
        REQUIRE(gap(direct(material, Surface<vec3d>{.normal = n}, v, light), 1) < 0.02);
    }
}

TEST_CASE("a linear sky has its closed forms, across the seam and the poles, and turns as it is told") {
    const Environment sky(painted(width, slope), width, height, {.width = width});
    const auto light = environment_light<vec3d>(sky), turned = environment_light<vec3d>(sky, 3, math::pi / 2);
    Random random(1);
    for (int i = 0; i < 3000; ++i) {
        const glm::dvec3 place =
            random.pick({glm::dvec3(0, 1, 0), glm::dvec3(0, -1, 0), glm::dvec3(-1, 0, 0), random.direction()});
        const vec3d n = convert<vec3d>(random.off(place, random.pick({0.0, 1e-4, random.in(0, 0.3)})));
        const vec3d irradiance = slope(n * (2.0 / 3)) * math::pi;
        REQUIRE(gap(light.radiance(n * 1e-20), slope(n)) < 1e-4);
        REQUIRE(gap(light.irradiance(n), irradiance) < 0.02);
        REQUIRE(gap(harmonic_irradiance(sky.harmonics(), n), irradiance) < 2e-3);
        REQUIRE(gap(turned.radiance({n.z, n.y, -n.x}), 3 * slope(n)) < 3e-4);
    }
}

TEST_CASE("the harmonics have the stated order and signs") {
    const auto paint = [](vec3d w) {
        return 40 + 1 * w.y + 2 * w.z + 3 * w.x + 4 * w.x * w.y + 5 * w.y * w.z + 6 * (3 * w.z * w.z - 1) +
               7 * w.x * w.z + 8 * (w.x * w.x - w.y * w.y);
    };
    const Environment sky(painted(256, paint), 256, 128, small());
    // Each is its factor above, over the constant in its harmonic.
    constexpr std::array expected{40 / 0.282095, 1 / 0.488603, 2 / 0.488603, 3 / 0.488603, 4 / 1.092548,
                                  5 / 1.092548,  6 / 0.315392, 7 / 1.092548, 8 / 0.546274};
    for (std::size_t i = 0; i < 9; ++i) CHECK_MESSAGE(gap(sky.harmonics()[i], expected[i]) < 0.04, i);
}

TEST_CASE("cube faces go in and come out as a GPU has them") {
    constexpr std::size_t side = 16;
    std::vector<float> rgba;
    for (std::size_t i = 0; i < 6 * side * side; ++i) {
        const auto color = convert<vec3f>(slope(through_texel(i, side)));
        rgba.insert(rgba.end(), {color.x, color.y, color.z, -1});
    }
    const Environment sky(faces_of(rgba), side, {.channels = 4, .width = 256});
    const std::vector<float> sharp = sky.cube_level(0), rough = sky.cube_level(3);
    REQUIRE(sharp.size() == 6UZ * 64 * 64 * 4);
    REQUIRE(rough.size() == 6UZ * 8 * 8 * 4);
    for (std::size_t i = 0; i < sharp.size(); i += 4)
        REQUIRE(gap(vec3f{sharp[i], sharp[i + 1], sharp[i + 2]}, slope(through_texel(i / 4, 64))) < 0.02);
    for (std::size_t i = 0; i < rough.size(); i += 4)
        REQUIRE(gap(vec3f{rough[i], rough[i + 1], rough[i + 2]}, slope(through_texel(i / 4, 8) * (2.0 / 3))) < 0.01);
}

TEST_CASE("a sun keeps its energy in a face, and in an image of any size") {
    for (const std::size_t side : {96UZ, 256UZ}) {
        // A corner, a pole, an edge and another.
        for (const std::size_t index : {0UZ, side * side * 5 / 2 + side / 2, side * 40, side * side * 4 + 2345}) {
            std::vector<float> rgb(18 * side * side);
            rgb[3 * index] = 1e5;
            const double area = std::pow(2 / static_cast<double>(side), 2) *
                                std::pow(math::largest(math::abs(through_texel(index, side))), 3);
            CHECK_MESSAGE(
                gap(energy_of(Environment(faces_of(rgb), side, small()).levels()[0]) / (1e5 * area), 1) < 0.02, side,
                ": ", index);
        }
    }
    for (const std::size_t rows : {37UZ, 128UZ, 333UZ}) {
        std::vector<float> rgb(6 * rows * rows);
        rgb[6 * rows * (rows / 3)] = 1e5;
        CHECK(gap(energy_of(Environment(rgb, 2 * rows, rows, small()).levels()[0]) / (1e5 * texel_area(rows / 3, rows)),
                  1) < 2e-3);
    }
}

TEST_CASE("a sun keeps its energy on the way to a cube, near a pole too") {
    for (const std::size_t row : {1UZ, 3UZ, 10UZ, 60UZ}) {
        std::vector<float> rgb(3UZ * 256 * 128);
        rgb[3 * (row * 256 + 77)] = 1e5;
        const std::vector<float> faces = Environment(rgb, 256, 128, small()).cube_level(0);
        double energy = 0;
        for (std::size_t i = 0; i < faces.size() / 4; ++i)
            energy += double{faces[4 * i]} * std::pow(2.0 / 64, 2) *
                      std::pow(math::largest(math::abs(through_texel(i, 64))), 3);
        CHECK_MESSAGE(gap(energy / (1e5 * texel_area(row, 128)), 1) < 0.03, row);
    }
}

TEST_CASE("an environment is sampled in proportion to its brightness") {
    const auto paint = [](vec3d way) {
        return way.x > 0.5 ? vec3d{} : slope(way) * (way.y > 0.999 || way.z > 0.99 ? 300 : 1);
    };
    const Environment sky(painted(256, paint), 256, 128, small());
    const auto light = environment_light<vec3d>(sky, 2, 0.7);
    CHECK(sphere::chi_square_deviations([&](vec3d u) { return light.sample(u.x, u.y).direction; },
                                        [&](vec3d l) { return light.density(l); }, 96) < 4);
    double sum = 0, largest = 0;
    constexpr int count = 20'000;
    for (int i = 0; i <= count; ++i) {
        const auto [direction, density, weight] =
            light.sample(math::fract(i * std::numbers::phi), static_cast<double>(i) / count);
        REQUIRE(gap(density, light.density(direction)) < 1e-9 * density);
        REQUIRE(gap(weight * density, light.radiance(direction)) < 1e-9);
        sum += weight.x / count, largest = std::max(largest, weight.x);
    }
    CHECK(gap(sum / (2 * energy_of(sky.levels()[0])), 1) < 0.005);
    // At the corner of a texel that a bright one touches, the filter shows a quarter of it, and its mean has a 64th.
    CHECK(largest < 16 * sum);

    const Environment night(std::vector<float>(6), 2, 1, small());
    CHECK(environment_light<vec3f>(night).sample(0.5, 0.5).weight == vec3f{});
    CHECK(environment_light<vec3f>(night).density({0, 1, 0}) == 0);
}

TEST_CASE("jobs on other threads, in any order, give the same levels") {
    const auto rgb = painted(256, [](vec3d way) { return math::exp(way * 5); });
    std::size_t jobs = 0;
    const auto backwards = [&](std::size_t count, const std::function<void(std::size_t)>& job) {
        jobs += count;
        const auto every_other = [&](std::size_t skipped) {
            for (std::size_t i = skipped; i < count; i += 2) job(count - 1 - i);
        };
        const std::jthread other(every_other, 1);
        every_other(0);
    };
    const Environment alone(rgb, 256, 128, small()), shared(rgb, 256, 128, {.width = 256, .run_jobs = backwards});
    CHECK(jobs > 200);
    for (std::size_t i = 0; i < alone.levels().size(); ++i)
        CHECK(std::ranges::equal(alone.levels()[i].floats(), shared.levels()[i].floats()));
}

TEST_CASE("bad images are refused, with the place") {
    std::vector<float> rgb(3UZ * 8 * 4, -0.F);
    const auto with = [&](float number) {
        rgb[3 * (2 * 8 + 5) + 1] = number;
        return refusal([&] { const Environment sky(rgb, 8, 4, small()); });
    };
    CHECK(with(std::numeric_limits<float>::quiet_NaN()) ==
          "halfway: the environment is NaN at column 5, row 2, channel 1");
    CHECK(has(with(-std::numeric_limits<float>::infinity()), "infinite at column 5, row 2"));
    CHECK(has(with(-1e-30F), "negative at column 5, row 2"));
    CHECK(with(std::numeric_limits<float>::max()) == "nothing was thrown");
    const auto sized = [&](std::size_t columns, std::size_t rows, const EnvironmentOptions& options = {}) {
        return refusal([&] { const Environment sky(rgb, columns, rows, options); });
    };
    CHECK(has(sized(0, 4), "is empty: 0 by 4"));
    CHECK(has(sized(8, 3), "has 96 floats, but 8 by 3 texels of 3 channels are 72"));
    CHECK(has(sized(SIZE_MAX, 2), "at most 32768 by 16384"));
    CHECK(has(sized(8, 4, {.channels = 2}), "options.channels is 2"));
    CHECK(has(sized(8, 4, {.width = 300}), "options.width is 300"));

    rgb.assign(18UZ * 4, 1);
    rgb[3UZ * 15] = -1;
    CHECK(has(refusal([&] { const Environment sky(faces_of(rgb), 2); }), "the face -y is negative at column 1, row 1"));
    CHECK(has(refusal([&] { const Environment sky(faces_of(rgb), 3); }), "the face +x has 12 floats"));
    CHECK(has(refusal([&] { std::ignore = Environment(std::span(rgb).first(3), 1, 1, small()).cube_level(4); }),
              "no level 4"));
}

}  // namespace wide_environment_test
