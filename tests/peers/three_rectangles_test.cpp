// Rectangle lights beside those of three.js: whose are nearer to the integral?
#include "../support/checks.hpp"
#include "../support/skip.hpp"
#include "../wide/integrals.hpp"
#include "peers.hpp"

#include <iterator>
#include <print>
#include <sstream>

namespace peers_three_rectangles_test {

using namespace wide;

namespace {

constexpr int count = 500;

gl::Object table(GLuint unit, const std::string& name) {
    std::istringstream text(peers::shader_text(name));
    const std::vector<float> floats(std::istream_iterator<float>(text), {});
    REQUIRE(floats.size() == 64UZ * 64 * 4);
    gl::Object texture = gl::texture(unit, 64, 64, floats.data());
    glTextureParameteri(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum axis : std::array<GLenum, 2>{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTextureParameteri(texture, axis, GL_CLAMP_TO_EDGE);
    return texture;
}

/// For each trial: the highlight of a white metal, that of a dielectric, and the light on a white matt surface.
std::vector<glm::vec4> of_three(const std::vector<Trial>& trials, double roughness) {
    const gl::Object program = gl::fullscreen_program(R"(#version 450
        #define NUM_RECT_AREA_LIGHTS 1
        #define NUM_DIR_LIGHTS 0
        #define NUM_POINT_LIGHTS 0
        #define NUM_SPOT_LIGHTS 0
        #define NUM_HEMI_LIGHTS 0
        #define texture2D texture
        layout(binding = 0) uniform sampler2D inputs;
        uniform mat4 viewMatrix;
        out vec4 color;
        )" + peers::shader_text("common") + peers::shader_text("lights_pars_begin") +
                                                      peers::shader_text("lights_physical_pars_fragment") + R"(
        vec4 given(int row) { return texelFetch(inputs, ivec2(row, gl_FragCoord.y), 0); }
        void main() {
            PhysicalMaterial material;
            material.roughness = given(0).w;
            material.specularColorBlended = vec3(1.0, 0.04, 0.0);
            material.specularF90 = 1.0;
            material.diffuseContribution = vec3(1.0);
            ReflectedLight sums = ReflectedLight(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));
            RE_Direct_RectArea_Physical(RectAreaLight(vec3(1.0), given(1).xyz, given(2).xyz, given(3).xyz), vec3(0.0),
                                        vec3(0.0, 0.0, 1.0), given(0).xyz, vec3(0.0), material, sums);
            color = vec4(sums.directSpecular.xy, sums.directDiffuse.x, 1.0);
        })");
    std::vector<glm::vec4> inputs;
    for (const Trial& trial : trials) {
        // Its lights shine the other way.
        for (const vec3d& vector : {trial.v, trial.light.position, trial.light.half_height, trial.light.half_width})
            inputs.emplace_back(convert<glm::vec3>(vector), roughness);
    }
    const std::array textures{gl::texture(0, 4, count, inputs.data()), table(1, "ltc_1"), table(2, "ltc_2")};
    glUniform1i(glGetUniformLocation(program, "ltc_1"), 1);
    glUniform1i(glGetUniformLocation(program, "ltc_2"), 2);
    const gl::Target target(1, count);
    gl::fill();
    return target.read();
}

template <template <class> class M>
void compare(const std::string& name, const M<vec3d>& material, const std::vector<Trial>& trials,
             const std::vector<glm::vec4>& results, int channel) {
    Errors ours, theirs;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        const Trial& trial = trials[i];
        const vec3d truth = integral(Bsdf(material, Trial::n, trial.v), source_of(trial.light), 2048);
        ours.add(direct(material, Surface<vec3d>{.normal = Trial::n}, trial.v, trial.light), truth,
                 trial.facing_matt());
        theirs.add(splat<vec3d>(results[i][channel]), truth, trial.facing_matt());
    }
    std::println("rectangles, {}: halfway {:.1f}, {:.0f}; three.js {:.1f}, {:.0f}", name, 100 * ours.mean(),
                 100 * ours.worst, 100 * theirs.mean(), 100 * theirs.worst);
    CHECK_MESSAGE(ours.mean() <= theirs.mean(), name);
    CHECK_MESSAGE(ours.worst <= theirs.worst, name);
    CHECK_MESSAGE(theirs.mean() < 0.08, "three.js is given the same light: ", name);
}

}  // namespace

TEST_CASE("rectangle lights are no further from the integral than three.js's") {
    if (skipped(peers::missing())) return;
    Random random(1);
    std::vector<Trial> trials;
    trials.reserve(count);
    for (int i = 0; i < count; ++i) trials.emplace_back(random, 0);
    for (const double roughness : {0.1, 0.3, 0.5, 0.75, 1.0}) {
        const auto results = of_three(trials, roughness);
        compare(std::format("metal at {}", roughness), MetallicRoughness<vec3d>{{1, 1, 1}, 1, roughness}, trials,
                results, 0);
        compare(std::format("dielectric at {}", roughness), MetallicRoughness<vec3d>{{0, 0, 0}, 0, roughness}, trials,
                results, 1);
    }
    compare("matt", NormalizedPhong<vec3d>{.diffuse = {1, 1, 1}}, trials, of_three(trials, 1), 2);
}

}  // namespace peers_three_rectangles_test
