// Shaders that are written by hand, on OpenGL: the right one passes, and each mistake in it does not.
#include "../../examples/multiple_lights.hpp"
#include "../../examples/toon.hpp"
#include "../runners/routes.hpp"
#include "../support/checks.hpp"
#include "../support/skip.hpp"

#include <halfway/batch.hpp>
#include <halfway/emit.hpp>

#include <gl/gl.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace check_wrong_shaders_test {
namespace {

using namespace halfway;
using glm::vec3;
using glm::vec4;

constexpr int side = 128;
constexpr std::size_t count = std::size_t{side} * side;
constexpr vec3 eye{0, 0, 6}, albedo{0.6F, 0.4F, 0.3F};

constexpr std::array faults{"diffuse 1% off", "specular 1% off",        "no diffuse",           "no specular",
                            "gloss 5% off",   "an unnormalised normal", "an unnormalised view", "a factor of pi",
                            "a missing gate", "the wrong lobe",         "a missing light",      "gamma twice",
                            "all black"};

struct Storage {
    Format format;
    GLenum internal, layout, type;
};

constexpr std::array storages{Storage{Format::rgba16f, GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
                              Storage{Format::rg11b10f, GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV},
                              Storage{Format::rgb10a2, GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
                              Storage{Format::rgba16, GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT},
                              Storage{Format::bgra8, GL_RGBA8, GL_BGRA, GL_UNSIGNED_BYTE},
                              Storage{Format::srgba8, GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE}};

/// A ball that fills the frame, with a shadow across it. Its normals are a little short, as interpolation leaves them.
struct Ball {
    std::vector<vec4> points;
    gl::Object buffer = filled();

    [[nodiscard]] Surface<Field3> surface() const {
        return {strided(&points[0].x, count, 32), strided(&points[1].x, count, 32)};
    }
    [[nodiscard]] Field shadow() const { return strided(&points[0].w, count, 32); }

private:
    gl::Object filled() {
        for (int i = 0; i < side * side; ++i) {
            const glm::vec2 angles = (glm::vec2(i % side, i / side) + 0.5F) / float{side} * 3.1F - 1.55F;
            const vec3 n(std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y),
                         std::cos(angles.x) * std::cos(angles.y));
            points.insert(points.end(), {vec4(n, n.x < -0.1F ? 0 : 1), vec4(0.98F * n, 0)});
        }
        return gl::buffer(GL_SHADER_STORAGE_BUFFER, 0, std::as_bytes(std::span(points)));
    }
};

template <template <class> class M>
M<vec3> material_of(float gloss) {
    if constexpr (std::same_as<M<vec3>, MetallicRoughness<vec3>>) {
        return {.base_color = albedo, .metallic = 0.5F, .roughness = gloss};
    } else if constexpr (std::same_as<M<vec3>, Toon<vec3>>) {
        return {.color = albedo, .gleam = vec3(0.5F), .shininess = gloss};
    } else {
        return {.ambient = albedo, .diffuse = albedo, .specular = vec3(0.5F), .shininess = gloss};
    }
}

std::vector<vec4> drawn(const gl::Target& target, int fault) {
    glUniform1i(1, fault);
    gl::fill();
    return target.read();
}

/// Judges the right shader, in each format, and each wrong one. Of the pixels that a mistake changes by 0.5%, most must
/// be flagged.
void judge(const std::function<FrameReport(const Field3&)>& check) {
    const gl::Target target(side, side);
    const std::vector<vec4> right = drawn(target, 0);
    CHECK_MESSAGE(check(strided(&right[0].x, count, 16)).wrong == 0, check(strided(&right[0].x, count, 16)));
    for (const auto& [format, internal, layout, type] : storages) {
        const gl::Target small(side, side, std::vector{internal});
        gl::fill();
        const auto bytes = small.read_bytes(0, layout, type, detail::texel_layout(format).bytes());
        const FrameReport report = check(texels(bytes, {side, side}, format));
        CHECK_MESSAGE(report.wrong == 0, std::string(detail::texel_layout(format).name), ": ", report);
    }

    const gl::Target again(side, side);
    for (std::size_t fault = 0; fault < faults.size(); ++fault) {
        const std::vector<vec4> wrong = drawn(again, static_cast<int>(fault) + 1);
        std::size_t changed = 0;
        for (std::size_t i = 0; i < count; ++i)
            changed += any(greaterThan(abs(wrong[i] - right[i]), 0.005F * right[i])) ? 1U : 0U;
        const std::size_t flagged = check(strided(&wrong[0].x, count, 16)).wrong;
        CHECK_MESSAGE((flagged > 0 && 10 * flagged >= 9 * changed), std::string(faults[fault]), ": ", flagged, " of ",
                      changed);
    }
}

template <template <class> class M>
void judge_material(const Ball& ball, int model, std::array<float, 4> glosses) {
    constexpr bool is_fixed = std::same_as<M<vec3>, FixedFunction<vec3>>;
    // A window or the sun, which casts the shadow; a lamp; and a light from behind, for the rim.
    const std::array sources{vec4(1, 1, 2, 0), vec4(-2, 1, 3, 1), vec4(-1.25F, 0, -6, 0)};
    for (const bool is_sunny : {false, true}) {
        // OpenGL clamps to 1, so there the sun is 0.5.
        const float scale = is_sunny && is_fixed ? 5e-6F : 1;
        const vec3 ambient(scale * (is_sunny ? 1 : 1e-4F));
        const std::array colors{vec3(scale * (is_sunny ? 1e5F : 0.002F)), vec3(scale * (is_sunny ? 64 : 0.03F)),
                                vec3(scale * (is_sunny ? 5 : 0.001F))};
        std::vector<std::conditional_t<is_fixed, FixedFunctionLight<vec3>, Light<vec3>>> lights;
        for (std::size_t i = 0; i < sources.size(); ++i) {
            if constexpr (is_fixed) {
                lights.push_back({.position = sources[i],
                                  .w = sources[i].w,
                                  .diffuse = colors[i],
                                  .specular = colors[i],
                                  .attenuation = {0, 0, 1}});
            } else {
                lights.push_back(sources[i].w > 0 ? point_light(vec3(sources[i]), colors[i])
                                                  : directional_light(vec3(sources[i]), colors[i]));
            }
        }
        std::conditional_t<is_fixed, FixedFunctionScene<vec3>, Scene<vec3>> scene{
            .eye = eye, .ambient = ambient, .lights = lights};
        const std::array<Field, 3> visibility{ball.shadow(), 1, 1};
        glUniform1i(0, model);
        glUniform3fv(2, 1, value_ptr(eye));
        glUniform3fv(3, 1, value_ptr(ambient));
        glUniform3fv(4, 1, value_ptr(albedo));
        glUniform4fv(6, 3, value_ptr(sources[0]));
        glUniform3fv(9, 3, value_ptr(colors[0]));
        for (const float gloss : glosses) {
            INFO(std::string(M<vec3>::fields::name.view()), " at ", gloss,
                 std::string(is_sunny ? " in sunlight" : " in a dim room"));
            glUniform1f(5, gloss);
            judge([&](const Field3& frame) {
                return check_frame(constant_fields(material_of<M>(gloss)), ball.surface(), scene, frame,
                                   {.visibility = visibility});
            });
        }
    }
}

/// It returns the colour of the lights in a buffer, as hw_ClassicLight lays them out.
constexpr const char* learners_shader = R"(
    vec3 by_hand(hw_LightingMaps maps, hw_Surface surface, vec3 view) {
        vec3 n = normalize(surface.normal), v = normalize(view), total = vec3(0.0);
        for (int i = 0; i < 3; ++i) {
            hw_ClassicLight light = lights[i];
            vec3 way = i == 0 ? light.position : light.position - surface.position, l = normalize(way);
            float d = length(way), fade = i == 0 ? 1.0 : 1.0 / dot(light.attenuation, vec3(1.0, d, d * d));
            if (i == 2) fade *= clamp((dot(l, normalize(-light.aim)) - light.cos_outer) / (light.cos_inner - light.cos_outer), 0.0, 1.0);
            total += fade * ((light.ambient + light.diffuse * max(dot(n, l), 0.0)) * maps.diffuse +
                             light.specular * pow(max(dot(v, reflect(-l, n)), 0.0), maps.shininess) * maps.specular);
        }
        return total;
    }
    void main() {
        int pixel = int(gl_FragCoord.y) * 128 + int(gl_FragCoord.x);
        hw_Surface surface = hw_Surface(points[2 * pixel].xyz, points[2 * pixel + 1].xyz);
        hw_LightingMaps maps = hw_LightingMaps(vec3(0.5, 0.25, 0.75), 8.0, vec3(0.5));
        vec3 view = vec3(0.0, 0.0, 6.0) - surface.position;
        color = vec4(which == 0 ? by_hand(maps, surface, view) : hw_lighting_maps_shade(maps, surface, view, vec3(0.0), lights, 3), 1.0);
    })";

}  // namespace

TEST_CASE("for every material, from matt to mirror, the right shader passes and each wrong one fails") {
    if (skipped(missing_gl())) return;
    gl::start();
    const std::string text = file_text(HALFWAY_BY_HAND);
    const gl::Object program = gl::fullscreen_program(text.substr(text.find("#version")));
    const Ball ball;
    constexpr std::array shininesses{2.F, 32.F, 256.F, 2048.F};
    judge_material<Phong>(ball, 0, shininesses);
    judge_material<BlinnPhong>(ball, 1, shininesses);
    judge_material<NormalizedPhong>(ball, 2, shininesses);
    judge_material<NormalizedBlinnPhong>(ball, 3, shininesses);
    judge_material<FixedFunction>(ball, 4, shininesses);
    judge_material<MetallicRoughness>(ball, 5, {0.95F, 0.5F, 0.2F, 0.03F});
    judge_material<Toon>(ball, 6, shininesses);
}

TEST_CASE("OpenGL decodes sRGB as closely as is allowed") {
    if (skipped(missing_gl())) return;
    gl::start();
    const gl::Object program = gl::fullscreen_program(R"(#version 450
        layout(binding = 0) uniform sampler2D codes;
        out vec4 color;
        void main() { color = texelFetch(codes, ivec2(gl_FragCoord.xy), 0); })");
    std::array<std::uint32_t, 256> codes{};
    for (std::uint32_t code = 0; code < codes.size(); ++code) codes[code] = code * 0x01010101U;
    const gl::Object texture = gl::texture(0, 256, 1, nullptr, GL_SRGB8_ALPHA8);
    glTextureSubImage2D(texture, 0, 0, 0, 256, 1, GL_RGBA, GL_UNSIGNED_BYTE, codes.data());
    const gl::Target target(256, 1);
    gl::fill();
    const std::vector<vec4> decoded = target.read();
    double worst = 0;
    for (std::size_t code = 0; code < codes.size(); ++code)
        worst = std::fmax(worst, gap(srgb_encode(glm::dvec3(decoded[code])) * 255.0, static_cast<double>(code)));
    MESSAGE("sRGB texels are decoded to within ", worst, " of a code");
    CHECK(check_frame(Phong<Field3>{.emissive = texels(codes.data(), 256, Format::srgba8)}, {}, Scene<vec3>{},
                      strided(&decoded[0].x, 256, 16))
              .wrong == 0);
}

TEST_CASE("ClassicLight gives the learners' multiple-lights shader, on the CPU and as emitted") {
    if (skipped(missing_gl())) return;
    gl::start();
    using Lamp = ClassicLight<vec3>;
    const std::array lights{Lamp{.position = {0.2F, 1, -0.3F},
                                 .has_position = 0,
                                 .ambient = vec3(0.05F),
                                 .diffuse = vec3(0.4F),
                                 .specular = vec3(0.5F)},
                            Lamp{.position = {-2, 0.5F, -3},
                                 .ambient = {0.1F, 0, 0},
                                 .diffuse = {0, 0.8F, 0.3F},
                                 .specular = vec3(1),
                                 .attenuation = {1, 0.09F, 0.032F}},
                            Lamp{.position = eye,
                                 .ambient = vec3(0.02F),
                                 .diffuse = vec3(1),
                                 .cos_inner = std::cos(0.08F),
                                 .specular = {0, 1, 1},
                                 .cos_outer = std::cos(0.15F),
                                 .attenuation = {1, 0.09F, 0.032F},
                                 .aim = {0.1F, 0, -3}}};
    const gl::Object program =
        gl::fullscreen_program("#version 450\n" + emit(Language::glsl, {.max_lights = 3}, emitted<LightingMaps>) + R"(
        layout(std430, binding = 0) readonly buffer Points { vec4 points[]; };
        layout(std430, binding = 1) readonly buffer Lights { hw_ClassicLight lights[3]; };
        layout(location = 1) uniform int which;
        out vec4 color;)" + learners_shader);
    const Ball ball;
    const std::array packed{pack(lights[0]), pack(lights[1]), pack(lights[2])};
    const gl::Object buffer = gl::buffer(GL_SHADER_STORAGE_BUFFER, 1, std::as_bytes(std::span(packed)));
    const gl::Target target(side, side);
    for (const int which : {0, 1}) {
        const std::vector<vec4> frame = drawn(target, which);
        const FrameReport report =
            check_frame(constant_fields(LightingMaps<vec3>{{0.5F, 0.25F, 0.75F}, 8, vec3(0.5F)}), ball.surface(),
                        Scene<vec3, ClassicLight>{.eye = eye, .lights = lights}, strided(&frame[0].x, count, 16));
        CHECK_MESSAGE(report.text() == "all 16384 pixels are right", report);
    }
}

}  // namespace check_wrong_shaders_test
