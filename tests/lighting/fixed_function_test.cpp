// Against OpenGL's own fixed-function lighting, which nobody here wrote.
#include "../runners/routes.hpp"
#include "../support/checks.hpp"
#include "../support/random.hpp"
#include "../support/skip.hpp"

#include <gl/gl.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace lighting_fixed_function_test {
namespace {

using namespace halfway;
using glm::vec3;
using glm::vec4;

struct State {
    FixedFunction<vec3> front, back;
    std::vector<FixedFunctionLight<vec3>> lights;
    Surface<vec3> surface;
    vec3 ambient{0.2F};
    bool local_viewer = false, two_sided = false, front_facing = true;
};

void set_material(GLenum face, const FixedFunction<vec3>& material) {
    glMaterialfv(face, GL_AMBIENT, value_ptr(vec4(material.ambient, 1)));
    glMaterialfv(face, GL_DIFFUSE, value_ptr(vec4(material.diffuse, material.alpha)));
    glMaterialfv(face, GL_SPECULAR, value_ptr(vec4(material.specular, 1)));
    glMaterialfv(face, GL_EMISSION, value_ptr(vec4(material.emissive, 1)));
    glMaterialf(face, GL_SHININESS, material.shininess);
}

void set_state(const State& state) {
    set_material(GL_FRONT, state.front);
    set_material(GL_BACK, state.back);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, value_ptr(vec4(state.ambient, 1)));
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, state.local_viewer ? 1 : 0);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, state.two_sided ? 1 : 0);
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL,
                  state.front.separate_specular > 0 ? GL_SEPARATE_SPECULAR_COLOR : GL_SINGLE_COLOR);
    GLenum name = GL_LIGHT0;
    for (const auto& light : state.lights) {
        glEnable(name);
        glLightfv(name, GL_POSITION, value_ptr(vec4(light.position, light.w)));
        glLightfv(name, GL_AMBIENT, value_ptr(vec4(light.ambient, 1)));
        glLightfv(name, GL_DIFFUSE, value_ptr(vec4(light.diffuse, 1)));
        glLightfv(name, GL_SPECULAR, value_ptr(vec4(light.specular, 1)));
        glLightfv(name, GL_SPOT_DIRECTION, value_ptr(light.spot_direction));
        glLightf(name, GL_SPOT_EXPONENT, light.spot_exponent);
        glLightf(name, GL_SPOT_CUTOFF,
                 light.spot_cos_cutoff <= -1 ? 180 : glm::degrees(std::acos(light.spot_cos_cutoff)));
        glLightf(name, GL_CONSTANT_ATTENUATION, light.attenuation.x);
        glLightf(name, GL_LINEAR_ATTENUATION, light.attenuation.y);
        glLightf(name++, GL_QUADRATIC_ATTENUATION, light.attenuation.z);
    }
}

/// Draws a flat triangle that covers one pixel, lit at its last vertex, and reads the two colours back.
class Pipeline {
public:
    Pipeline() { glPushAttrib(GL_ALL_ATTRIB_BITS); }
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline() { glPopAttrib(); }

    [[nodiscard]] FixedFunctionColors<vec3> draw(const State& state, bool use_defaults = false) const {
        glPushAttrib(GL_LIGHTING_BIT | GL_ENABLE_BIT);
        use_defaults ? glEnable(GL_LIGHT0) : set_state(state);
        glEnable(GL_LIGHTING);
        glEnable(GL_NORMALIZE);
        glShadeModel(GL_FLAT);
        glDisable(GL_DEPTH_TEST);
        glFrontFace(state.front_facing ? GL_CCW : GL_CW);
        const vec3 p = state.surface.position;
        glMatrixMode(GL_PROJECTION);
        glLoadIdentity();
        glOrtho(p.x, p.x + 1, p.y, p.y + 1, -100, 100);
        glBegin(GL_TRIANGLES);
        glNormal3fv(value_ptr(state.surface.normal));
        for (const vec3 corner : {p + vec3(4, 0, 0), p + vec3(0, 4, 0), p}) glVertex3fv(value_ptr(corner));
        glEnd();
        glPopAttrib();
        const vec4 primary = target_.read(0)[0];
        return {vec3(primary), primary.w, vec3(target_.read(1)[0])};
    }

private:
    gl::Target target_{1, 1, 2};
    gl::Object program_ =
        gl::program({{GL_FRAGMENT_SHADER,
                      "#version 120\nvoid main() { gl_FragData[0] = gl_Color; gl_FragData[1] = gl_SecondaryColor; }"}});
};

/// At a shininess of exactly 0, Mesa 22 loses the highlight of an attenuated light, so 0 has a test of its own.
constexpr float nearly_zero = 1e-20F;

FixedFunction<vec3> random_material(Random& random, float separate) {
    return {random.box(0, 0.5),
            random.box(0, 1),
            random.real(-0.1, 1.1),
            random.box(0, 1),
            random.one_in(8) ? nearly_zero : static_cast<float>(random.logarithmic(1, 128)),
            random.box(0, 0.2),
            separate};
}

/// `choices` decides what OpenGL compiles into its shader, and `random` the numbers.
State random_state(Random choices, Random& random) {
    const float separate = choices.pick({0.F, 1.F});
    State state{random_material(random, separate),
                random_material(random, separate),
                {},
                {random.box(-2, 2), random.box(-2, 2)},
                random.box(0, 0.5),
                choices.one_in(2),
                choices.one_in(2),
                random.one_in(2)};
    for (std::size_t k = 1 + choices.below(4); k > 0; --k) {
        const float w = choices.pick({0.F, 1.F, 1.F, 2.F});
        const vec3 position = random.box(-4, 4);
        const bool is_spot = choices.one_in(2) && w != 0;
        state.lights.push_back({position * (w == 0 ? 1 : w), w, random.box(0, 0.2), random.box(0, 1), random.box(0, 1),
                                1, state.surface.position - position + random.box(-2, 2), random.real(0, 20),
                                choices.one_in(2) ? vec3(1, 0, 0) : random.box(0.02, 0.4),
                                is_spot ? random.real(0.01, 0.95) : -1});
    }
    return state;
}

}  // namespace

TEST_CASE("FixedFunction has OpenGL's defaults") {
    if (skipped(missing_gl())) return;
    const Pipeline pipeline;
    const State state{.front = {},
                      .back = {},
                      .lights = std::vector<FixedFunctionLight<vec3>>(1),
                      .surface = {{1, 2, -3}, {3, 0, 4}}};
    const vec3 ours = shade(state.front, state.surface, fixed_function_scene<vec3>(state.lights));
    CHECK(gap(pipeline.draw(state, true).primary, ours) < 1e-6);
    CHECK(gap(ours, 0.04 + 0.8 * 0.8) < 1e-6);
}

TEST_CASE("at shininess 0 OpenGL too takes 0^0 as 1") {
    if (skipped(missing_gl())) return;
    const Pipeline pipeline;
    // The light is in front and the viewer behind, so n.h is below 0.
    const State state{.front = {.diffuse = vec3(0.1F), .specular = vec3(0.5F)},
                      .back = {},
                      .lights = {FixedFunctionLight<vec3>{.position = {24, 0, -7}}},
                      .surface = {{}, {1, 0, -2}}};
    const vec3 ours = shade(state.front, state.surface, fixed_function_scene<vec3>(state.lights));
    CHECK(gap(pipeline.draw(state).primary, ours) < 1e-6);
    CHECK(shade_components(state.front, state.surface, fixed_function_scene<vec3>(state.lights)).specular ==
          vec3(0.5F));
}

TEST_CASE("FixedFunction matches OpenGL on random states") {
    if (skipped(missing_gl())) return;
    const Pipeline pipeline;
    Random random(1);
    double worst = 0;
    int highlights = 0;
    // Each shape of state is a shader for the driver to compile, so the numbers vary more often than the shape.
    for (int shape = 0; shape < 100; ++shape) {
        for (int i = 0; i < 50; ++i) {
            const State state = random_state(Random(static_cast<std::uint64_t>(shape)), random);
            auto scene = fixed_function_scene<vec3>(state.lights);
            scene.ambient = state.ambient;
            if (state.local_viewer) scene.view = vec3(0);
            const auto [material, normal] = fixed_function_side(state.front, state.back, state.surface.normal,
                                                                state.front_facing || !state.two_sided ? 1 : 0);
            const auto parts = shade_components(material, Surface<vec3>{state.surface.position, normal}, scene);
            const auto ours = fixed_function_colors(material, parts);
            const auto theirs = pipeline.draw(state);
            const double error = gap(ours.primary, theirs.primary) + gap(ours.secondary, theirs.secondary) +
                                 gap(ours.alpha, theirs.alpha);
            REQUIRE_MESSAGE(error < 1e-4, "shape ", shape, ", state ", i, ", shininess ", material.shininess);
            worst = std::fmax(worst, error);
            highlights += parts.specular.x > 0.01F ? 1 : 0;
        }
    }
    CHECK(highlights > 500);
    MESSAGE("worst error ", worst);
}

TEST_CASE("BlinnPhong matches OpenGL") {
    if (skipped(missing_gl())) return;
    const Pipeline pipeline;
    Random random(2);
    double worst = 0;
    for (int i = 0; i < 2000; ++i) {
        State state{.front = random_material(random, 0),
                    .back = {},
                    .lights = {},
                    .surface = {random.box(-2, 2), {}},
                    .local_viewer = true};
        const vec3 lamp = random.box(-4, 4), sun = random.direction(), factors = random.box(0.1, 1);
        const vec3 lamp_color = random.box(0, 0.3), sun_color = random.box(0, 0.3);
        state.surface.normal = normalize(sun - normalize(state.surface.position)) + random.box(-0.3, 0.3);
        state.lights = {
            {.position = lamp, .w = 1, .diffuse = lamp_color, .specular = lamp_color, .attenuation = factors},
            {.position = sun, .diffuse = sun_color, .specular = sun_color}};

        const auto& m = state.front;
        const std::array lights{point_light(lamp, lamp_color, attenuation(factors.x, factors.y, factors.z)),
                                directional_light(sun, sun_color)};
        const vec3 ours = shade(BlinnPhong<vec3>{m.ambient, m.diffuse, m.specular, m.shininess, m.emissive},
                                state.surface, Scene<vec3>{.ambient = state.ambient, .lights = lights});
        const double error = gap(min(ours, 1.F), pipeline.draw(state).primary);
        REQUIRE_MESSAGE(error < 1e-4, "state ", i, ", shininess ", m.shininess);
        worst = std::fmax(worst, error);
    }
    MESSAGE("worst error ", worst);
}

}  // namespace lighting_fixed_function_test
