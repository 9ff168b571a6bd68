// check_frame, on frames that are drawn here in double and stored as a GPU may store them.
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <halfway/batch.hpp>
#include <halfway/image.hpp>

#include <cstdint>
#include <cstring>
#include <vector>

namespace check_frame_test {
namespace {

using namespace halfway;

constexpr Rows rows{70, 71};
constexpr std::size_t count = rows.width * rows.height;
constexpr auto same = term<"same", "v">([]<Vec3 V>(V v) { return v; });

/// Bumpy ground with shadows, under lamps of each kind.
struct Stage {
    std::vector<Surface<vec3f>> surfaces;
    std::vector<BlinnPhong<vec3f>> materials;
    std::vector<float> shadow;
    std::array<Light<vec3f>, 3> lights{directional_light(vec3f{1, 1, 2}, vec3f{0.3F, 0.3F, 0.2F}),
                                       point_light(vec3f{0, 0, 1}, vec3f{0.2F, 0.4F, 0.3F}, inverse_square(1.6)),
                                       spot_light(vec3f{1, 0, 2}, vec3f{-1, 0, -2}, vec3f{1, 0.5F, 1}, 0.2, 0.5)};
    Scene<vec3f> scene{.eye = {0, -1, 3}, .ambient = {0.1F, 0.1F, 0.1F}, .lights = lights};
    std::array<Field, 3> visibility;

    Stage() {
        Random random(1);
        const auto any = [&](double low, double high) { return convert<vec3f>(random.box(low, high)); };
        for (std::size_t i = 0; i < count; ++i) {
            surfaces.push_back({any(-1, 1) * vec3f{1, 1, 0.1F}, any(-0.5, 0.5) + vec3f{0, 0, 1}});
            materials.push_back({any(0.2, 1), any(0.2, 1), any(0.2, 1), random.real(2, 100), any(0.01, 0.05)});
            shadow.push_back(random.pick({0.F, 0.5F, 1.F}));
        }
        visibility = {shadow, 1, 1};
    }

    [[nodiscard]] auto shadows(std::size_t i) const {
        return [this, i](std::size_t light) { return light == 0 ? shadow[i] : 1; };
    }

    /// `color(parts)` gives each pixel.
    template <class Color>
    [[nodiscard]] std::vector<vec3f> drawn(Color color) const {
        const auto exact = convert<vec3d>(lights);
        const Scene<vec3d> wide{convert<vec3d>(scene.eye), {}, convert<vec3d>(scene.ambient), exact};
        std::vector<vec3f> colors(count);
        for (std::size_t i = 0; i < count; ++i) {
            colors[i] = convert<vec3f>(
                color(shade_components(convert<vec3d>(materials[i]), convert<vec3d>(surfaces[i]), wide, shadows(i))));
        }
        return colors;
    }
    [[nodiscard]] std::vector<vec3f> drawn() const { return drawn(sum); }
    static vec3d sum(const Components<vec3d>& parts) {
        return parts.ambient + parts.diffuse + parts.specular + parts.emissive;
    }

    [[nodiscard]] FrameReport check(const Field3& frame, CheckOptions options = {}) const {
        options.visibility = visibility;
        return check_frame(members(materials), members(surfaces), scene, frame, options);
    }
};

struct Target {
    std::vector<std::uint64_t> memory = std::vector<std::uint64_t>(count);
    Texels<float> pixels;

    Target(Format format, const std::vector<vec3f>& colors) : pixels(texels(memory.data(), rows, format)) {
        evaluate_batch(same, pixels, colors);
    }
};

}  // namespace

TEST_CASE("a pixel is wrong just where it is past `tolerance`") {
    const Stage stage;
    std::vector<vec3f> frame = stage.drawn();
    std::vector<float> errors(count), shares(count);
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < count; ++i) {
        shares[i] = i % 3 == 0 ? 1.1F : 0.9F;
        wrong += i % 3 == 0 ? 1 : 0;
        const vec3d allowed =
            tolerance(accuracy::gpu, stage.materials[i], stage.surfaces[i], stage.scene, stage.shadows(i));
        frame[i].y += static_cast<float>(allowed.y) * (i % 2 == 0 ? shares[i] : -shares[i]);
    }
    CHECK(stage.check(frame, {.errors = errors}).wrong == wrong);
    for (std::size_t i = 0; i < count; ++i) REQUIRE(gap(errors[i], shares[i]) < 0.01);
    // Without a map, a pixel also passes if it is within the share of the batch's own result.
    CHECK(stage.check(frame).wrong <= wrong);
    CHECK(stage.check(frame).wrong > wrong * 9 / 10);
}

TEST_CASE("each format allows its own rounding, clamping and overflow, and no more") {
    Stage stage;
    for (std::size_t i = 0; i < count; i += 50) stage.materials[i].emissive.x = i % 100 == 0 ? 1e6F : -2;
    const std::vector<vec3f> colors = stage.drawn();
    using enum Format;
    for (const Format format : {rgba8, srgba8, sbgra8, rgb10a2, rg11b10f, rgba16, rgba16_snorm, rgba16f}) {
        INFO(std::string(detail::texel_layout(format).name));
        Target target(format, colors);
        CHECK_MESSAGE(stage.check(target.pixels).wrong == 0, stage.check(target.pixels).text());

        const auto layout = detail::texel_layout(format);
        auto* const low_byte = reinterpret_cast<std::uint8_t*>(target.memory.data()) + 777 * layout.bytes();
        *low_byte = static_cast<std::uint8_t>(*low_byte + (*low_byte % 8 < 4 ? 3 : -3));
        const FrameReport report = stage.check(target.pixels);
        CHECK(report.wrong == 1);
        CHECK(report.worst_index == 777);
        CHECK(report.cause.empty());
    }

    Target target(rgba16f, colors);
    target.memory[100] = (target.memory[100] & ~0xFFFFULL) | 0x7C00;
    CHECK(stage.check(target.pixels).wrong == 0);
    target.memory[101] = (target.memory[101] & ~0xFFFFULL) | 0x7C00;
    CHECK(stage.check(target.pixels).worst_index == 101);

    std::vector<vec3f> floats = colors;
    constexpr std::array infinities{0x7F800000U, 0xFF800000U};
    std::memcpy(&floats[1].y, infinities.data(), sizeof(float));
    std::memcpy(&floats[2].z, &infinities[1], sizeof(float));
    CHECK(stage.check(floats).wrong == 2);
}

TEST_CASE("an infinite input excuses nothing else, and a power of two has a shorter step below it") {
    const auto wrong = [](const Field3& glow, const Field3& frame) {
        return check_frame(BlinnPhong<Field3>{.emissive = glow}, {}, Scene<vec3f>{}, frame).wrong;
    };
    constexpr std::array<std::uint16_t, 4> endless{0, 0, 0x7C00}, finite{0, 0, 0x4000}, other{0x4000, 0, 0x7C00},
        ones{0x3C00, 0x3C00, 0x3C00};
    const auto half = [](const auto& texel) -> Field3 { return texels(texel.data(), 1, Format::rgba16f); };
    CHECK(wrong(half(endless), half(endless)) == 0);
    CHECK(wrong(half(endless), half(finite)) == 1);
    CHECK(wrong(half(endless), half(other)) == 1);
    CHECK(wrong({1 - 0.9 / 2048, 1 + 1.9 / 2048, 1}, half(ones)) == 0);
    CHECK(wrong({1 - 1.2 / 2048, 1, 1}, half(ones)) == 1);
}

TEST_CASE("the report names the worst pixel and the NaNs, leaves out the background, and joins across ranges") {
    Stage stage;
    const std::vector<vec3f> colors = stage.drawn();
    Target target(Format::rgba16f, colors);
    target.memory[4100] = 0x4000'4000'4000;  // 2
    target.memory[71] += 8;
    target.memory[4500] = target.memory[200] = 0x7E00'0000;
    target.memory[9] = 0x7E00;
    stage.surfaces[9].normal = stage.surfaces[10].normal = {};
    const Background sky{member(stage.surfaces, &Surface<vec3f>::normal), {0, 0, 0}};

    const FrameReport whole = stage.check(target.pixels, {.background = sky});
    CHECK(whole.got == vec3d{2, 2, 2});
    CHECK(gap(whole.expected, colors[4100]) < 1e-7);
    CHECK(gap(whole.allowed, 0x1p-10) < 1e-4);
    CHECK(
        whole.text().starts_with("4 of 4968 pixels are wrong\n  the worst is pixel 4100 (column 40, row 58), off by"));
    CHECK(has(whole.text(), "\n    got      (2, 2, 2)\n    expected (0."));
    CHECK(whole.text().ends_with("\n  2 are NaN, first pixel 200 (column 60, row 2)"));

    FrameReport joined;
    for (const std::size_t first : {4004U, 0U, 1001U, 2002U, 3003U})
        joined += stage.check(target.pixels, {.begin = first, .end = first + 1001, .background = sky});
    CHECK(joined.text() == whole.text());
    CHECK(stage.check(target.pixels, {.end = 7}).text() == "all 7 pixels are right");
}

TEST_CASE("one factor is named, through a tone mapper and 8 bits too") {
    Stage stage;
    const auto cause = [&](const std::vector<vec3f>& frame) { return stage.check(frame).cause; };
    const auto with = [&](vec3d Components<vec3d>::* part, double factor) {
        return stage.drawn([=](Components<vec3d> parts) { return parts.*part *= factor, Stage::sum(parts); });
    };
    CHECK(cause(with(&Components<vec3d>::diffuse, math::pi)) == "diffuse is 3.14 times too bright");
    CHECK(cause(with(&Components<vec3d>::specular, 0.99)) == "specular is 1% too dim");
    CHECK(cause(with(&Components<vec3d>::ambient, 0)) == "ambient is missing");
    CHECK(cause(stage.drawn([](const auto& parts) { return Stage::sum(parts) / 2; })) ==
          "the whole colour is 2 times too dim");
    CHECK(cause(std::vector<vec3f>(count)) == "the frame is black");
    CHECK(cause(stage.drawn([](const auto& parts) { return srgb_encode(Stage::sum(parts)); })).empty());

    std::vector<vec3f> brighter = with(&Components<vec3d>::diffuse, 2);
    const auto joined = [&] { return stage.check(brighter, {.end = 2000}) += stage.check(brighter, {.begin = 2000}); };
    CHECK(joined().cause == "diffuse is 2 times too bright");
    CHECK(gap(joined().factor, 2) < 1e-3);
    std::fill(brighter.begin(), brighter.begin() + 2000, vec3f{});
    CHECK(joined().cause.empty());
    FrameReport of_many;
    for (std::size_t first = 0; first < count; first += 200)
        of_many += stage.check(brighter, {.begin = count - std::min(count, first + 200), .end = count - first});
    CHECK(of_many.cause.empty());

    stage.lights[2].visibility = 0;
    const std::vector<vec3f> without_spot = stage.drawn();
    stage.lights[2].visibility = 1;
    CHECK(cause(without_spot) == "light 2 is missing");

    const auto exposed = []<Vec3 V>(V color) { return pbr_neutral(color * 1.5); };
    const auto check = [&](std::vector<vec3f> colors) {
        for (vec3f& color : colors) color = exposed(color);
        const Target target(Format::srgba8, colors);
        return check_frame(members(stage.materials), members(stage.surfaces), stage.scene, target.pixels, exposed,
                           {.visibility = stage.visibility});
    };
    CHECK(check(stage.drawn()).wrong == 0);
    CHECK(check(with(&Components<vec3d>::diffuse, 3)).cause == "diffuse is 3 times too bright");
}

TEST_CASE("decoding hands its rounding to the tolerance") {
    // Where depth has few bits left, as far from a near plane, the shader's position is rough.
    constexpr auto rough = term<"rough", "p">([]<Vec3 V>(V p) { return math::max(p + 1000, 0) - 1000; });
    Stage stage;
    const std::vector<Surface<vec3f>> exact = stage.surfaces;
    for (Surface<vec3f>& surface : stage.surfaces)
        surface.position = math::floor(surface.position * 16384 + 0.5F) / 16384;
    const std::vector<vec3f> frame = stage.drawn();
    const auto check = [&](const Field3& positions) {
        return check_frame(members(stage.materials), {positions, members(exact).normal}, stage.scene, frame,
                           {.visibility = stage.visibility})
            .wrong;
    };
    const auto decoded = applied(rough, members(exact).position);
    CHECK(check(members(exact).position) > count / 10);
    CHECK(check(decoded) == 0);
    std::vector<float> errors(count);
    CHECK(check_frame(members(stage.materials), {decoded, members(exact).normal}, stage.scene, frame,
                      {.visibility = stage.visibility, .errors = errors})
              .wrong == 0);
}

TEST_CASE("a table, a sine and a look-up have the same tolerance on lanes as alone") {
    static constexpr auto ramp = constant_table<"ramp">(std::array{0.F, 3.F, 1.F});
    constexpr auto pattern = term<"pattern", "image", "p">([]<Vec3 V>(image_t<V> image, V p) {
        return V{ramp(p.x), 2 + math::sin(300 * p.y), math::look_up(image, vec2_t<V>{p.x, p.y}).x};
    });
    constexpr std::array texel_values{1.F, 2.F, 4.F, 3.F};
    const std::array levels{ImageLevel(texel_values, 2, 2, 1)};
    Random random(1);
    std::vector<vec3f> places(99), frame(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = convert<vec3f>(random.box(0.1, 0.9));
        const vec3d allowed = tolerance(accuracy::gpu, pattern, ImageView(levels), places[i]);
        const vec3d share{i % 3 == 0 ? 0.5 : 0, i % 3 == 1 ? 0.5 : 0, i % 3 == 2 ? 0.5 : 0};
        frame[i] = convert<vec3f>(pattern(ImageView(levels), convert<vec3d>(places[i])) + share * allowed);
    }
    const auto glow = applied(pattern, ImageView(levels), places);
    std::vector<float> errors(places.size());
    CHECK(check_frame(BlinnPhong<Field3>{.emissive = glow}, {}, Scene<vec3f>{}, frame, {.errors = errors}).wrong == 0);
    for (const float error : errors) REQUIRE(gap(error, 0.5) < 0.02);
}

#ifdef __cpp_exceptions
TEST_CASE("check_frame refuses sizes that disagree by name") {
    const Stage stage;
    std::vector<vec3f> frame(count), fewer(count - 1);
    std::vector<float> errors(5);
    CHECK(has(refusal([&] { return stage.check(fewer); }), "material.ambient has 4970 points, but frame has 4969"));
    CHECK(has(refusal([&] { return stage.check(frame, {.errors = errors}); }), "options.errors has 5 points"));
    CHECK(has(refusal([&] { return stage.check(frame, {.background = {errors, 1}}); }), "options.background has 5"));
    CHECK(has(refusal([&] { return stage.check(frame, {.errors = strided(&frame[0].y, count, 12)}); }),
              "frame overlaps options.errors"));
    CHECK(has(refusal([&] { return stage.check(vec3f{}); }), "frame is a constant"));
}
#endif

}  // namespace check_frame_test
