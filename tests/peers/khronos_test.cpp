// Gltf, with no energy compensation, against the fragment shader of Khronos's sample renderer.
//
// Where that shader departs from the specifications, the case says how, and draws inputs at which the two must agree.
// All cases keep n.v > 0, as it clamps that, and roughness at 0.3 or more, below which its GGX cancels in float.
#include "../support/checks.hpp"
#include "../support/random.hpp"
#include "../support/skip.hpp"
#include "peers.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <print>

namespace peers_khronos_test {

using glm::dvec3;
using peers::Lamp;
using peers::Material;
using std::numbers::pi;

namespace {

constexpr int side = 32, count = side * side;
/// As a share of the colour's largest channel, or of `dimmest` if that is more.
constexpr double bound = 1e-4;
constexpr double dimmest = 0.01;

struct Point {
    Material material;
    dvec3 position, n, v;
    std::array<Lamp, 3> lamps;  ///< directional, point and spot
    dvec3 ambient{0};
    double emissive_strength = 1;

    [[nodiscard]] dvec3 eye() const { return position + 4.0 * v; }
    [[nodiscard]] dvec3 towards(const Lamp& lamp) const {
        return normalize(lamp.type == Lamp::Type::directional ? -lamp.direction : lamp.position - position);
    }
};

HALFWAY_NOINLINE dvec3 shaded(const Point& p) {
    const std::array lights{p.lamps[0].light(), p.lamps[1].light(), p.lamps[2].light()};
    Material material = p.material;
    material.emissive *= p.emissive_strength;
    return halfway::shade(material, halfway::Surface<dvec3>{p.position, p.n},
                          halfway::Scene<dvec3>{.eye = p.eye(), .ambient = p.ambient, .lights = lights});
}

using Mistake = std::function<void(Point&)>;
using Mistakes = std::vector<std::pair<std::string, Mistake>>;

template <class T>
Mistake off_by_1_percent(T Material::* member) {
    return [member](Point& p) { p.material.*member *= 0.99; };
}

template <class T>
Mistake left_out(T Material::* member) {
    return [member](Point& p) { p.material.*member = Material{}.*member; };
}

struct Case {
    std::string name;
    std::vector<std::string> switches;
    /// Changes a point of the core material, before the lamps are placed.
    std::function<void(Point&, Random&)> vary;
    /// Each must be rejected at a quarter of the points or more.
    Mistakes mistakes;
    /// Whether a lamp may lie in the direction l.
    std::function<bool(const Point&, const dvec3& l)> allows = [](const Point&, const dvec3&) { return true; };
    /// Changes what the shader is given, to undo a departure.
    std::function<void(Point&)> for_khronos = [](Point&) {};
    std::function<dvec3(const Point&)> ours = shaded;
};

bool in_front(const Point& p, const dvec3& l) { return dot(p.n, l) > 0; }
bool behind(const Point& p, const dvec3& l) { return dot(p.n, l) < 0; }

/// Half of them are near a highlight: the reflected one, or the one seen through a sheet.
dvec3 any_direction(const Point& p, Random& random) {
    if (random.one_in(2)) return random.direction();
    const dvec3 highlight = random.one_in(4) ? -p.v : reflect(-p.v, p.n);
    return random.off(highlight, random.in(0, 0.6));
}

Lamp lamp_along(const Point& p, Lamp::Type type, const dvec3& l, Random& random) {
    const dvec3 color = random.box(0.2, 2);
    if (type == Lamp::Type::directional) return {.type = type, .direction = -l, .color = color};
    const double distance = random.in(1, 5), outer = random.in(0.4, 1.5);
    return {.type = type,
            .position = p.position + l * distance,
            .direction = random.off(-l, outer * random.in(0, 1.1)),
            .color = color * (distance * distance),
            .range = random.one_in(2) ? 0 : distance * random.in(0.9, 3),
            .inner = outer * random.in(0, 0.7),
            .outer = outer};
}

Point any_point(const Case& test, Random& random) {
    Point p{};
    p.position = random.box(-1, 1);
    p.n = random.direction();
    p.v = random.off(p.n, std::acos(random.in(0.05, 1)));
    p.material = {.base_color = random.box(0, 1),
                  .metallic = random.pick({0.0, 0.0, 1.0, random.in(0, 1), random.in(0, 1)}),
                  .roughness = random.in(0.3, 1),
                  .tangent = random.off(p.n, pi / 2),
                  .energy_compensation = 0};
    test.vary(p, random);
    for (const Lamp::Type type : {Lamp::Type::directional, Lamp::Type::point, Lamp::Type::spot}) {
        dvec3 l = any_direction(p, random);
        for (int tries = 0; !test.allows(p, l); ++tries) {
            if (tries == 100) return any_point(test, random);
            l = any_direction(p, random);
        }
        p.lamps[std::to_underlying(type)] = lamp_along(p, type, l, random);
    }
    return p;
}

constexpr const char* one_point = R"(#version 300 es
    uniform vec3 position, tangent, normal;
    out vec3 v_Position;
    out mat3 v_TBN;
    out vec2 v_texcoord_0, v_texcoord_1;
    void main() {
        v_Position = position;
        v_TBN = mat3(tangent, cross(normal, tangent), normal);
        v_texcoord_0 = v_texcoord_1 = vec2(0.5);
        gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    })";

/// What the shader takes only from images.
void set_images(peers::KhronosShader& shader, const Point& p) {
    const Material& m = p.material;
    const auto fill = [&](const char* sampler, const dvec3& color) {
        shader.set_image(sampler, std::array{glm::vec4(glm::vec3(color), 1)});
    };
    fill("u_OcclusionSampler", dvec3(m.occlusion));
    fill("u_ClearcoatNormalSampler",
         m.clearcoat_normal * glm::dmat3(m.tangent, cross(p.n, m.tangent), p.n) / 2.0 + 0.5);
    // It ships no albedo for sheen. Given the view's at every angle, it has the simpler form of the layering, as Gltf.
    fill("u_SheenELUT", dvec3(halfway::charlie_albedo(dot(p.n, p.v), m.sheen_roughness * m.sheen_roughness)));
    shader.set_even_sky("u_LambertianEnvSampler", p.ambient);
}

/// Draws each point in a pixel.
std::vector<glm::vec4> drawn(peers::KhronosShader& shader, const Case& test, const std::vector<Point>& points) {
    const gl::Target target(side, side);
    for (int i = 0; Point p : points) {
        test.for_khronos(p);
        shader.set(p.material);
        shader.set(p.lamps);
        shader.set("u_EmissiveStrength", p.emissive_strength);
        shader.set("u_Camera", p.eye());
        shader.set("position", p.position);
        shader.set("normal", p.n);
        shader.set("tangent", p.material.tangent);
        set_images(shader, p);
        glViewport(i % side, i / side, 1, 1);
        gl::fill();
        ++i;
    }
    return target.read();
}

void compare(peers::KhronosShader& shader, const Case& test) {
    Random random(1);
    std::vector<Point> points(count);
    for (Point& p : points) p = any_point(test, random);
    const std::vector<glm::vec4> theirs = drawn(shader, test, points);
    const auto errors = [&](const Mistake& mistake) {
        std::vector<double> each;
        for (Point p : points) {
            mistake(p);
            const dvec3 expected(theirs[each.size()]);
            each.push_back(gap(test.ours(p), expected) / std::fmax(halfway::math::largest(expected), dimmest));
        }
        return each;
    };

    const std::vector<double> own = errors([](Point&) {});
    const double worst = std::ranges::max(own);
    const auto at = static_cast<std::size_t>(std::ranges::max_element(own) - own.begin());
    CHECK_MESSAGE(worst <= bound, (test.name + ", at point " + std::to_string(at)));
    std::ptrdiff_t fewest = count;
    for (const auto& [name, mistake] : test.mistakes) {
        const auto rejected = std::ranges::count_if(errors(mistake), [](double error) { return error > bound; });
        CHECK_MESSAGE(rejected >= count / 4, (test.name + ": " + name));
        fewest = std::min(fewest, rejected);
    }
    std::println("Khronos, {}: off by {:.1e}; each mistake shows at {}% of points or more", test.name, worst,
                 100 * fewest / count);
}

void compare(const Case& test) {
    if (skipped(peers::missing())) return;
    peers::KhronosShader shader(one_point, test.switches, 3);
    compare(shader, test);
}

void add_coat(Point& p, Random& random) {
    p.material.clearcoat = random.one_in(4) ? 1 : random.in(0, 1);
    p.material.clearcoat_roughness = random.in(0.3, 1);
}

void tilt_coat(Point& p, Random& random) {
    do {
        p.material.clearcoat_normal = random.off(p.n, random.in(0, 0.8));
    } while (dot(p.material.clearcoat_normal, p.v) < 0.05);
}

void add_sheen(Point& p, Random& random) {
    p.material.sheen_color = random.box(0, 1);
    p.material.sheen_roughness = random.in(0.3, 1);
}

void add_anisotropy(Point& p, Random& random) {
    p.material.anisotropy_strength = random.one_in(8) ? 1 : random.in(0, 1);
    p.material.anisotropy_rotation = random.in(-2 * pi, 2 * pi);
}

/// Where Fresnel passes 1, the shader takes light from the base until it is negative, and Gltf stops at 0.
void add_film(Point& p, Random& random) {
    Material& m = p.material;
    m.iridescence = random.one_in(2) ? 1 : random.in(0, 1);
    const dvec3 f0(halfway::f0_from_ior(m.ior));
    do {
        m.iridescence_ior = random.in(1, 2.5);
        m.iridescence_thickness = random.in(10, 1200);
    } while (halfway::math::largest(
                 halfway::fresnel_thin_film(f0, dot(p.n, p.v), m.iridescence_ior, m.iridescence_thickness)) > 1);
}

void add_translucence(Point& p, Random& random) {
    p.material.diffuse_transmission = random.one_in(4) ? 1 : random.in(0, 1);
    p.material.diffuse_transmission_color = random.box(0, 1);
}

/// The shader clamps the sheen's visibility to 1, and its 1 - (n.h)^2 cancels in float within a degree of n.
bool sheen_is_comparable(const Point& p, const dvec3& l) {
    return halfway::charlie_visibility(p.n, l, p.v, std::pow(p.material.sheen_roughness, 2)) < 1 &&
           dot(p.n, normalize(l + p.v)) < std::cos(pi / 180);
}

/// It clamps the anisotropic visibility too.
bool anisotropy_is_unclamped(const Point& p, const dvec3& l) {
    const Material& m = p.material;
    const dvec3 t =
        m.tangent * std::cos(m.anisotropy_rotation) + cross(p.n, m.tangent) * std::sin(m.anisotropy_rotation);
    const glm::dmat3 axes(t, cross(p.n, t), p.n);
    const double alpha = m.roughness * m.roughness;
    const halfway::vec2d alphas{std::lerp(alpha, 1, m.anisotropy_strength * m.anisotropy_strength), alpha};
    return halfway::anisotropic_visibility(l * axes, p.v * axes, alphas) < 1;
}

/// The sine of the angle from -n at which most light gets through, in each channel. n is z, and v is towards -x.
dvec3 refracted_sines(const Point& p) {
    Point lit = p;
    lit.lamps[1].color = lit.lamps[2].color = dvec3(0);
    dvec3 sines;
    for (int channel = 0; channel < 3; ++channel) {
        const auto brightness = [&](double sine) {
            lit.lamps[0].direction = {-sine, 0, std::sqrt(1 - sine * sine)};
            return shaded(lit)[channel];
        };
        // Wider than the indices of any channel.
        double low = -p.v.x / 2.8, high = -p.v.x / 1.15;
        while (high - low > 1e-6) {
            const double middle = (low + high) / 2;
            (brightness(middle + 1e-7) > brightness(middle - 1e-7) ? low : high) = middle;
        }
        sines[channel] = low;
    }
    return sines;
}

}  // namespace

TEST_CASE("Khronos: the core") {
    compare({.name = "core",
             .switches = {},
             .vary = [](Point&, Random&) {},
             .mistakes = {{"colour", off_by_1_percent(&Material::base_color)},
                          {"metallic", off_by_1_percent(&Material::metallic)},
                          {"roughness", off_by_1_percent(&Material::roughness)},
                          {"compensated", left_out(&Material::energy_compensation)}}});
}

TEST_CASE("Khronos: ior") {
    compare(
        {.name = "ior",
         .switches = {"MATERIAL_IOR"},
         .vary = [](Point& p,
                    Random& random) { p.material.ior = random.one_in(8) ? random.pick({0.0, 1.0}) : random.in(1, 3); },
         .mistakes = {{"off", left_out(&Material::ior)}, {"ior", off_by_1_percent(&Material::ior)}}});
}

// The shader dims the diffuse colour by each channel of Fresnel, and not by the largest. So Fresnel is grey, or the
// base black.
TEST_CASE("Khronos: specular") {
    compare({.name = "specular",
             .switches = {"MATERIAL_SPECULAR", "MATERIAL_IOR"},
             .vary =
                 [](Point& p, Random& random) {
                     p.material.ior = random.in(1.2, 3);
                     p.material.specular = random.in(0, 1);
                     p.material.specular_color = random.box(0, random.one_in(4) ? 30 : 1);
                     if (random.one_in(2)) {
                         p.material.specular_color = dvec3(p.material.specular_color.x);
                     } else {
                         p.material.base_color = dvec3(0);
                     }
                 },
             .mistakes = {{"off", left_out(&Material::specular)},
                          {"weight", off_by_1_percent(&Material::specular)},
                          {"colour", off_by_1_percent(&Material::specular_color)}}});
}

// The shader takes the coat's F0 from the base's index, and not from 1.5. So that is 1.5.
TEST_CASE("Khronos: clear coat") {
    compare({.name = "clear coat",
             .switches = {"MATERIAL_CLEARCOAT"},
             .vary = add_coat,
             .mistakes = {{"off", left_out(&Material::clearcoat)},
                          {"weight", off_by_1_percent(&Material::clearcoat)},
                          {"roughness", off_by_1_percent(&Material::clearcoat_roughness)}}});
    compare({.name = "clear coat with its own normal",
             .switches = {"MATERIAL_CLEARCOAT", "HAS_CLEARCOAT_NORMAL_MAP"},
             .vary =
                 [](Point& p, Random& random) {
                     add_coat(p, random);
                     tilt_coat(p, random);
                 },
             .mistakes = {{"off", left_out(&Material::clearcoat_normal)},
                          {"normal", [](Point& p) { p.material.clearcoat_normal += 0.01 * p.material.tangent; }}}});
}

TEST_CASE("Khronos: sheen") {
    compare({.name = "sheen",
             .switches = {"MATERIAL_SHEEN", "MATERIAL_SPECULAR"},
             .vary =
                 [](Point& p, Random& random) {
                     add_sheen(p, random);
                     if (random.one_in(2)) return;
                     // With nothing under it.
                     p.material.base_color = dvec3(0);
                     p.material.metallic = p.material.specular = 0;
                 },
             .mistakes = {{"off", left_out(&Material::sheen_color)},
                          {"colour", off_by_1_percent(&Material::sheen_color)},
                          {"roughness", off_by_1_percent(&Material::sheen_roughness)}},
             .allows = sheen_is_comparable});
}

TEST_CASE("Khronos: anisotropy") {
    compare({.name = "anisotropy",
             .switches = {"MATERIAL_ANISOTROPY"},
             .vary = add_anisotropy,
             .mistakes = {{"off", left_out(&Material::anisotropy_strength)},
                          {"strength", off_by_1_percent(&Material::anisotropy_strength)},
                          {"rotation", off_by_1_percent(&Material::anisotropy_rotation)},
                          {"clockwise", [](Point& p) { p.material.anisotropy_rotation *= -1; }}},
             .allows = anisotropy_is_unclamped});
}

// The shader leaves the specular weight out of the F0 under the film. So that is 1.
TEST_CASE("Khronos: iridescence") {
    compare({.name = "iridescence",
             .switches = {"MATERIAL_IRIDESCENCE", "MATERIAL_IOR"},
             .vary =
                 [](Point& p, Random& random) {
                     p.material.ior = random.in(1, 2.5);
                     add_film(p, random);
                 },
             .mistakes = {{"off", left_out(&Material::iridescence)},
                          {"weight", off_by_1_percent(&Material::iridescence)},
                          {"ior", off_by_1_percent(&Material::iridescence_ior)},
                          {"thickness", off_by_1_percent(&Material::iridescence_thickness)}}});
}

// The shader lets lamps in front shine through too, so all are behind. It smooths a sheet whose index is under 1.5, so
// none is. It takes 1 - F twice, and a specular weight of 0 removes the second. It leaves out n.l, and its masking is
// height-correlated where the extension's is separable: its lamps are dimmed by both.
// Without its volume switch, it reads a thickness that it never set.
TEST_CASE("Khronos: transmission") {
    const auto undo_departures = [](Point& p) {
        p.material.specular = 0;
        const auto lambda = [&](const dvec3& w) {
            return (std::sqrt(1 + std::pow(p.material.roughness, 4) * (1 / std::pow(dot(p.n, w), 2) - 1)) - 1) / 2;
        };
        for (Lamp& lamp : p.lamps) {
            const dvec3 l = p.towards(lamp);
            lamp.color *= -dot(p.n, l) * (1 + lambda(l) + lambda(p.v)) / ((1 + lambda(l)) * (1 + lambda(p.v)));
        }
    };
    compare({.name = "transmission",
             .switches = {"MATERIAL_TRANSMISSION", "MATERIAL_VOLUME", "MATERIAL_SPECULAR", "MATERIAL_IOR"},
             .vary =
                 [](Point& p, Random& random) {
                     p.material.transmission = random.one_in(2) ? 1 : random.in(0, 1);
                     p.material.ior = random.in(1.5, 2.5);
                 },
             .mistakes = {{"off", left_out(&Material::transmission)},
                          {"weight", off_by_1_percent(&Material::transmission)},
                          {"ior", off_by_1_percent(&Material::ior)},
                          {"roughness", off_by_1_percent(&Material::roughness)}},
             .allows = behind,
             .for_khronos = undo_departures});
}

// For a lamp behind, the shader takes Fresnel at l + v, and Gltf at l mirrored to the front. So then there is none.
TEST_CASE("Khronos: diffuse transmission") {
    compare({.name = "diffuse transmission",
             .switches = {"MATERIAL_DIFFUSE_TRANSMISSION", "MATERIAL_SPECULAR"},
             .vary =
                 [](Point& p, Random& random) {
                     add_translucence(p, random);
                     p.material.specular = random.one_in(4) ? 1 : 0;
                 },
             .mistakes = {{"off", left_out(&Material::diffuse_transmission)},
                          {"weight", off_by_1_percent(&Material::diffuse_transmission)},
                          {"colour", off_by_1_percent(&Material::diffuse_transmission_color)}},
             .allows = [](const Point& p, const dvec3& l) { return p.material.specular == 0 || in_front(p, l); }});
}

// The shader has no BTDF for a solid, so absorption is compared on light that is transmitted diffusely.
TEST_CASE("Khronos: volume") {
    compare({.name = "volume",
             .switches = {"MATERIAL_VOLUME", "MATERIAL_DIFFUSE_TRANSMISSION", "MATERIAL_SPECULAR"},
             .vary =
                 [](Point& p, Random& random) {
                     add_translucence(p, random);
                     p.material.specular = 0;
                     p.material.thickness = random.logarithmic(0.01, 10);
                     p.material.attenuation_color = random.box(0, 1);
                     p.material.attenuation_distance = random.one_in(8) ? 0 : p.material.thickness * random.in(0.3, 3);
                 },
             .mistakes = {{"off", left_out(&Material::thickness)},
                          {"thickness", off_by_1_percent(&Material::thickness)},
                          {"colour", off_by_1_percent(&Material::attenuation_color)},
                          {"distance", off_by_1_percent(&Material::attenuation_distance)}}});
}

// It refracts only its view of what lies behind. With that a ramp, its colour says where each channel's ray went, which
// is where a smooth Gltf must be brightest.
TEST_CASE("Khronos: refraction and dispersion") {
    if (skipped(peers::missing())) return;
    const auto smooth_glass = [](Point& p, Random& random) {
        const double sine = random.in(0.2, 0.95);
        p.position = dvec3(0);
        p.n = {0, 0, 1};
        p.v = {-sine, 0, std::sqrt(1 - sine * sine)};
        p.material = {.base_color = dvec3(0.5),  // under white, a sky that nothing mirrors gives it 0 / 0
                      .metallic = 0,
                      .roughness = 0,
                      .ior = random.in(1.3, 2.4),
                      .tangent = {1, 0, 0},
                      .transmission = 1,
                      .thickness = 1,
                      .dispersion = random.one_in(4) ? 0 : random.in(0.1, 5),
                      .energy_compensation = 0};
    };
    const Case test{.name = "refraction and dispersion",
                    .switches = {"MATERIAL_TRANSMISSION", "MATERIAL_VOLUME", "MATERIAL_DISPERSION", "MATERIAL_IOR"},
                    .vary = smooth_glass,
                    .mistakes = {{"off", left_out(&Material::dispersion)},
                                 {"dispersion", off_by_1_percent(&Material::dispersion)},
                                 {"ior", off_by_1_percent(&Material::ior)}},
                    .ours = refracted_sines};
    peers::KhronosShader shader(one_point, test.switches, 0);
    std::vector<glm::vec4> ramp(4096);
    for (std::size_t i = 0; i < ramp.size(); ++i)
        ramp[i] = 2.F * glm::vec4(static_cast<float>(2 * i + 1) / static_cast<float>(ramp.size()) - 1);
    shader.set_image("u_TransmissionFramebufferSampler", ramp);
    compare(shader, test);
}

TEST_CASE("Khronos: emissive strength") {
    compare({.name = "emissive strength, under a coat",
             .switches = {"MATERIAL_EMISSIVE_STRENGTH", "MATERIAL_CLEARCOAT"},
             .vary =
                 [](Point& p, Random& random) {
                     p.material.emissive = random.box(0, 1);
                     p.emissive_strength = random.logarithmic(0.1, 100);
                     if (!random.one_in(4)) add_coat(p, random);
                 },
             .mistakes = {{"off", [](Point& p) { p.emissive_strength = 1; }},
                          {"colour", off_by_1_percent(&Material::emissive)},
                          {"coat", off_by_1_percent(&Material::clearcoat)}}});
}

TEST_CASE("Khronos: unlit") {
    compare({.name = "unlit",
             .switches = {"MATERIAL_UNLIT"},
             .vary =
                 [](Point& p, Random& random) {
                     p.material.unlit = 1;
                     p.material.emissive = random.box(0, 1);
                     p.ambient = random.box(0, 1);
                 },
             .mistakes = {{"off", left_out(&Material::unlit)}, {"colour", off_by_1_percent(&Material::base_color)}}});
}

// An even sky that nothing mirrors is ambient light, on a dielectric. Lamps and emission are not occluded.
TEST_CASE("Khronos: occlusion") {
    compare(
        {.name = "occlusion",
         .switches = {"USE_IBL", "HAS_OCCLUSION_MAP"},
         .vary =
             [](Point& p, Random& random) {
                 p.material.metallic = 0;
                 p.material.occlusion = random.in(0, 1);
                 p.material.emissive = random.box(0, 0.2);
                 p.ambient = random.box(0, 1);
             },
         .mistakes = {{"off", left_out(&Material::occlusion)}, {"occlusion", off_by_1_percent(&Material::occlusion)}}});
}

TEST_CASE("Khronos: the layers together") {
    compare({.name = "the layers together",
             .switches = {"MATERIAL_CLEARCOAT", "HAS_CLEARCOAT_NORMAL_MAP", "MATERIAL_SHEEN", "MATERIAL_ANISOTROPY",
                          "MATERIAL_IRIDESCENCE", "MATERIAL_DIFFUSE_TRANSMISSION"},
             .vary =
                 [](Point& p, Random& random) {
                     for (const auto add : {add_coat, tilt_coat, add_sheen, add_anisotropy, add_film, add_translucence})
                         add(p, random);
                     p.material.emissive = random.box(0, 0.1);
                 },
             .mistakes = {{"coat", off_by_1_percent(&Material::clearcoat)},
                          {"sheen", off_by_1_percent(&Material::sheen_color)},
                          {"anisotropy", off_by_1_percent(&Material::anisotropy_strength)},
                          {"film", off_by_1_percent(&Material::iridescence)},
                          {"translucence", off_by_1_percent(&Material::diffuse_transmission)}},
             .allows =
                 [](const Point& p, const dvec3& l) {
                     return in_front(p, l) && sheen_is_comparable(p, l) && anisotropy_is_unclamped(p, l);
                 }});
}

}  // namespace peers_khronos_test
