// A batch of `Gltf` takes short cuts: its core alone, and only the lobes that some point of a run has.
#include "../support/checks.hpp"
#include "../support/random.hpp"

#include <halfway/batch.hpp>
#include <halfway/gltf.hpp>

namespace batch_gltf_test {

using namespace halfway;

namespace {

constexpr std::size_t count = 301;

/// More lights than one group holds, some with a range.
struct Stage {
    Random random{1};
    std::vector<Light<vec3f>> lights;
    std::vector<Surface<vec3f>> surfaces;

    Stage() : lights(40), surfaces(count) {
        for (auto& light : lights)
            light = point_light(direction() * 3, color(), inverse_square(random.pick({0.0, 3.0})));
        for (auto& surface : surfaces) surface = {direction(), direction()};
    }

    vec3f direction() { return convert<vec3f>(random.direction()); }
    vec3f color() { return convert<vec3f>(random.box(0, 1)); }
    float seldom() { return random.one_in(8) ? random.real(0, 1) : 0; }

    [[nodiscard]] Scene<vec3f> scene() const {
        return {.eye = {0, 0, 4}, .ambient = {0.1F, 0.1F, 0.1F}, .lights = lights};
    }

    [[nodiscard]] std::vector<vec3f> shaded(const Gltf<Field3>& material) const {
        std::vector<vec3f> colors(count);
        shade_batch(material, members(surfaces), scene(), colors);
        return colors;
    }

    [[gnu::noinline]] void check(const std::vector<vec3f>& colors, const std::vector<Gltf<vec3f>>& materials) const {
        for (std::size_t i = 0; i < count; ++i) {
            const vec3f expected = shade(materials[i], surfaces[i], scene());
            REQUIRE(math::length(colors[i] - expected) <= 2e-4F * math::length(expected));
        }
    }
};

template <class Result, class Change>
Result with_each_number(const Gltf<vec3f>& material, Change change) {
    std::vector<float> numbers;
    detail::for_each_number(material, [&](float number) { numbers.push_back(number); });
    return detail::assemble<Result>([&, next = numbers.begin()]() mutable { return change(*next++); });
}

}  // namespace

TEST_CASE("a batch heeds each extension that is given as a constant") {
    Stage stage;
    using Paint = Gltf<vec3f>;
    const Paint plain{.base_color = stage.color(),
                      .metallic = 0.3F,
                      .roughness = 0.5F,
                      .emissive = stage.color(),
                      .occlusion = 0.5F,
                      .ior = 2,
                      .specular = 0.8F,
                      .specular_color = stage.color()};
    std::vector paints(2, plain);
    paints[1].sheen_color.z = 0.5F;
    for (const auto member : {&Paint::clearcoat, &Paint::anisotropy_strength, &Paint::iridescence, &Paint::transmission,
                              &Paint::diffuse_transmission, &Paint::unlit, &Paint::energy_compensation})
        paints.emplace_back(plain).*member = 0.5F;
    for (const Paint& paint : paints) stage.check(stage.shaded(constant_fields(paint)), std::vector(count, paint));
}

TEST_CASE("any one number of a material may vary while the rest are constants") {
    Stage stage;
    stage.lights.resize(6);
    // Every extension is on, and none is held at the end of its range.
    auto paint = detail::assemble<Gltf<vec3f>>([&] { return stage.random.real(0.3, 0.7); });
    paint.ior = paint.iridescence_ior = 2, paint.iridescence_thickness = 400, paint.unlit = 0;
    std::vector<float> values(count);
    for (std::size_t varying = 0; varying < detail::numbers_in<Gltf<vec3f>>(); ++varying) {
        CAPTURE(varying);
        std::vector<Gltf<vec3f>> materials;
        for (float& value : values) {
            const auto varied = [&, k = std::size_t{0}](float number) mutable {
                return k++ == varying ? value = number * stage.random.real(0.8, 1.2) : number;
            };
            materials.push_back(with_each_number<Gltf<vec3f>>(paint, varied));
        }
        const auto as_field = [&, k = std::size_t{0}](float number) mutable {
            return k++ == varying ? Field(values) : Field(number);
        };
        stage.check(stage.shaded(with_each_number<Gltf<Field3>>(paint, as_field)), materials);
    }
}

TEST_CASE("a point's colour does not depend on its neighbours' extensions") {
    Stage stage;
    std::vector<Gltf<vec3f>> materials(count);
    for (Gltf<vec3f>& m : materials) {
        m = {.base_color = stage.color(),
             .metallic = stage.seldom(),
             .roughness = 0.5F,
             .clearcoat = stage.seldom(),
             .clearcoat_roughness = 0.4F,
             .clearcoat_normal = stage.direction(),
             .sheen_color = stage.color() * stage.seldom(),
             .sheen_roughness = 0.5F,
             .anisotropy_strength = stage.seldom(),
             .iridescence = stage.seldom(),
             .transmission = stage.seldom(),
             .diffuse_transmission = stage.seldom(),
             .thickness = stage.random.pick({0.F, 1.F}),
             .dispersion = stage.seldom()};
    }
    stage.check(stage.shaded(members(materials)), materials);

    // A NaN is an index of every table, too.
    std::vector spoiled = materials;
    for (std::size_t i = 0; i < count; i += 5)
        spoiled[i] = detail::assemble<Gltf<vec3f>>([] { return std::numeric_limits<float>::quiet_NaN(); });
    std::vector colors = stage.shaded(members(spoiled));
    for (std::size_t i = 0; i < count; i += 5) colors[i] = shade(materials[i], stage.surfaces[i], stage.scene());
    stage.check(colors, materials);
}

}  // namespace batch_gltf_test
