// The tone mappers and fogs against those of three.js.
#include "../support/checks.hpp"
#include "../support/random.hpp"
#include "../support/skip.hpp"
#include "peers.hpp"

#include <print>

namespace peers_three_test {

using glm::dvec3;
using glm::vec4;

namespace {

constexpr int count = 4096;
/// Of results in [0, 1]. In float, the powers of three.js's AgX curve cancel by this much.
constexpr double bound = 3e-5;

/// Runs `body` with each input as `given`, and returns what it leaves in gl_FragColor.
std::vector<vec4> run(const std::string& declarations, const std::string& body, const std::vector<vec4>& inputs) {
    // Uniforms and varyings become plain globals, so that each pixel can have its own.
    const gl::Object program = gl::fullscreen_program(R"(#version 300 es
        precision highp float;
        uniform highp sampler2D inputs;
        out vec4 color;
        #define gl_FragColor color
        #define uniform
        #define varying
        )" + declarations + "void main() { vec4 given = texelFetch(inputs, ivec2(gl_FragCoord.xy), 0);\n" +
                                                      body + "}");
    const gl::Object texture = gl::texture(0, count, 1, inputs.data());
    const gl::Target target(count, 1);
    gl::fill();
    return target.read();
}

/// `ours` must give `theirs`, and must not when its inputs are multiplied by `mistake`.
void compare(const std::string& name, const std::vector<vec4>& inputs, const std::vector<vec4>& theirs,
             dvec3 (*ours)(glm::dvec4), const glm::dvec4& mistake) {
    double worst = 0;
    int rejected = 0;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        worst = std::fmax(worst, gap(ours(inputs[i]), dvec3(theirs[i])));
        rejected += gap(ours(glm::dvec4(inputs[i]) * mistake), dvec3(theirs[i])) > bound ? 1 : 0;
    }
    std::println("three.js, {}: off by {:.1e}; a mistake of 1% shows at {}% of points", name, worst,
                 100 * rejected / count);
    CHECK_MESSAGE(worst <= bound, name);
    CHECK_MESSAGE(rejected > count / 2, name);
}

/// `ours` takes a colour and an exposure.
void compare_tone_mapper(const std::string& name, dvec3 (*ours)(glm::dvec4)) {
    Random random(1);
    std::vector<vec4> inputs(count);
    for (vec4& input : inputs) {
        const dvec3 hue = random.one_in(8) ? dvec3(1) : dvec3(random.box(0, 1));
        input = {hue * (random.one_in(4) ? random.logarithmic(1e-6, 1e5) : random.logarithmic(0.01, 16)), 1};
        if (random.one_in(4)) input[static_cast<int>(random.below(3))] = 0;
        input.w = static_cast<float>(random.logarithmic(0.25, 4));
    }
    inputs[0] = {0, 0, 0, 1};
    const std::string body = "toneMappingExposure = given.w; color = vec4(" + name + "(given.rgb), 1.0);";
    compare(name, inputs, run(peers::shader_text("tonemapping_pars_fragment"), body, inputs), ours, {1, 1, 1, 1.01});
}

/// `ours` takes a distance, a start, an end and a density. A white surface in black fog shows the share that is left.
void compare_fog(const std::string& name, const std::string& switches, const std::string& settings,
                 dvec3 (*ours)(glm::dvec4)) {
    Random random(2);
    std::vector<vec4> inputs(count);
    for (vec4& input : inputs) {
        const double size = random.logarithmic(0.1, 1e4);
        input = {size * random.in(0, 1.2), size * random.in(0, 0.3), size * random.in(0.7, 1), random.in(0, 4) / size};
    }
    const std::string declarations = "#define USE_FOG\n" + switches + peers::shader_text("fog_pars_fragment");
    const std::string body = "color = vec4(1.0); fogColor = vec3(0.0);" + settings + peers::shader_text("fog_fragment");
    compare(name, inputs, run(declarations, body, inputs), ours, {1.01, 1, 1, 1});
}

}  // namespace

TEST_CASE("tone mappers agree with three.js") {
    if (skipped(peers::missing())) return;
    compare_tone_mapper("ReinhardToneMapping",
                        [](glm::dvec4 c) { return halfway::reinhard_per_channel(dvec3(c) * c.w); });
    compare_tone_mapper("ACESFilmicToneMapping", [](glm::dvec4 c) { return halfway::aces_hill(dvec3(c) * c.w / 0.6); });
    compare_tone_mapper("AgXToneMapping", [](glm::dvec4 c) { return halfway::agx_rec2020_fit(dvec3(c) * c.w); });
    compare_tone_mapper("NeutralToneMapping", [](glm::dvec4 c) { return halfway::pbr_neutral(dvec3(c) * c.w); });
}

TEST_CASE("fogs agree with three.js") {
    if (skipped(peers::missing())) return;
    compare_fog("Fog", "", "vFogDepth = given.x; fogNear = given.y; fogFar = given.z;", [](glm::dvec4 f) {
        return dvec3(halfway::math::smoothstep(0, 1, halfway::linear_fog(f.x, f.y, f.z)));
    });
    compare_fog("FogExp2", "#define FOG_EXP2\n", "vFogDepth = given.x; fogDensity = given.w;",
                [](glm::dvec4 f) { return dvec3(halfway::exponential_squared_fog(f.x, f.w)); });
    // It has no plain exponential fog, but roots undo its squares.
    compare_fog("FogExp2 of roots", "#define FOG_EXP2\n", "vFogDepth = sqrt(given.x); fogDensity = sqrt(given.w);",
                [](glm::dvec4 f) { return dvec3(halfway::exponential_fog(f.x, f.w)); });
}

}  // namespace peers_three_test
