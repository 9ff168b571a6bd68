// The emitted GLSL against a hand-written shader with the same lights and guards.
#include "drawing.hpp"
#include "report.hpp"
#include "workload.hpp"

#include <gl/gl.hpp>
#include <halfway/emit.hpp>

#include <cstdlib>
#include <iostream>
#include <memory>

namespace {

using drawing::height;
using drawing::width;

constexpr const char* by_hand = R"(
    vec3 unit(vec3 w) {
        float size = max(max(abs(w.x), abs(w.y)), abs(w.z));
        w *= size < 1e-12 ? 1e21 : size > 1e12 ? 1e-21 : 1.0;
        return w * inversesqrt(max(dot(w, w), 1e-34));
    }

    vec3 shade(Material material, vec3 position, vec3 normal, vec3 view) {
        vec3 n = unit(normal);
        vec3 v = unit(view);
        vec3 mirrored_view = dot(n, v) * (4.0 - 2.0 * dot(n, n)) * n - v;
        float exponent = max(material.shininess, 0.0) * (BLINN ? 0.5 : 1.0);
        float at_zero = exponent == 0.0 ? 1.0 : 0.0;
        vec3 diffuse = vec3(0.0);
        vec3 specular = vec3(0.0);
        for (int i = min(light_count, 8) - 1; i >= 0; --i) {
            vec3 to_light = lights[i].kind > 0.0 ? lights[i].position - position : lights[i].position;
            float d2 = dot(to_light, to_light);
            float inverse_d = inversesqrt(max(d2, 1e-26));
            float d = d2 * inverse_d;
            vec3 l = to_light * inverse_d;
            vec3 k = lights[i].attenuation;
            float strength = lights[i].kind > 0.0 ? inverse_d * inverse_d : 1.0;
            strength = lights[i].kind > 1.0 ? 1.0 / clamp(k.x + (k.y + k.z * d) * d, 1e-26, 8.5e37) : strength;
            float reach = min(d2 * (lights[i].inverse_range * lights[i].inverse_range), 1.0);
            vec3 chord = lights[i].aim + l;
            float inside = lights[i].cos_outer > 0.5 ? (1.0 - lights[i].cos_outer) - 0.5 * dot(chord, chord)
                                                     : -dot(lights[i].aim, l) - lights[i].cos_outer;
            float cone = clamp(inside * lights[i].cone_scale, 0.0, 1.0);
            strength *= (1.0 - reach * reach) * (lights[i].cone_scale > 0.0 ? cone * cone : 1.0) * lights[i].visibility;

            float n_l = dot(n, l);
            strength = n_l > 0.0 && d2 > 1e-26 ? strength : 0.0;
            vec3 h = l + v;
            float n_h = max(dot(n, h), 0.0);
            float base = BLINN ? n_h * n_h / max(dot(h, h), 1e-26) : dot(mirrored_view, l);
            float lobe = base > 0.0 ? exp2(exponent * min(log2(max(base, 1.1754944e-38)), 0.0)) : at_zero;
            diffuse += lights[i].color * (strength * n_l);
            specular += lights[i].color * (strength * lobe);
        }
        return material.emissive + material.ambient * ambient + material.diffuse * diffuse + material.specular * specular;
    })";

/// A G-buffer in textures, and a program that shades it.
struct Pass {
    gl::Object program;
    std::vector<gl::Object> inputs;
    gl::Target target{width, height};
};

template <template <class> class M>
std::shared_ptr<Pass> make_pass(bool emitted, int light_count) {
    halfway::Emitter emitter(halfway::Language::glsl);
    const halfway::MaterialNames names = emitter.add(halfway::emitted<M>);
    const std::string wrapper = "vec3 shade(Material material, vec3 position, vec3 normal, vec3 view) { return " +
                                names.shade +
                                "(material, hw_Surface(position, normal), view, ambient, lights, light_count); }";
    auto pass =
        std::make_shared<Pass>(Pass{gl::fullscreen_program("#version 450\n" + emitter.text() + "#define Material " +
                                                           names.material + "\n#define BLINN " +
                                                           (names.material == "hw_Phong" ? "false" : "true") + R"(
        layout(std140, binding = 0) uniform Lights { hw_Light lights[8]; };
        layout(location = 0) uniform int light_count;
        layout(location = 1) uniform vec3 eye;
        layout(location = 2) uniform vec3 ambient;
        layout(binding = 0) uniform sampler2D planes[4];
        out vec4 color;
        )" + (emitted ? wrapper : by_hand) + R"(
        void main() {
            ivec2 at = ivec2(gl_FragCoord.xy);
            vec3 position = texelFetch(planes[0], at, 0).xyz;
            vec3 diffuse = texelFetch(planes[2], at, 0).rgb;
            vec4 specular = texelFetch(planes[3], at, 0);
            Material material = Material(diffuse, diffuse, specular.rgb, specular.a, vec3(0.0));
            color = vec4(shade(material, position, texelFetch(planes[1], at, 0).xyz, eye - position), 1.0);
        })"),
                                    drawing::g_buffer()});
    glUniform1i(0, light_count);
    glUniform3fv(1, 1, &eye.x);

    std::vector<halfway::Packed<halfway::Light>> lights;
    for (const auto& light : overhead_lights(8)) lights.push_back(pack(light));
    pass->inputs.push_back(gl::buffer(GL_UNIFORM_BUFFER, 0, std::as_bytes(std::span(lights))));
    gl::fill();
    return pass;
}

template <template <class> class M>
void add(const Table& table, const std::string& name) {
    const auto ours = make_pass<M>(true, 8)->target.read();
    const auto theirs = make_pass<M>(false, 8)->target.read();
    for (std::size_t i = 0; i < ours.size(); ++i) {
        if (!(distance(ours[i], theirs[i]) < 1e-4F && ours[i].a == 1)) throw std::logic_error("the two shaders differ");
    }
    for (const int lights : {1, 8}) {
        for (const bool emitted : {true, false}) {
            table.add(std::to_string(lights) + (lights == 1 ? " light" : " lights"), name + (emitted ? "" : " by hand"),
                      [=]() -> Work {
                          return [pass = make_pass<M>(emitted, lights), draws = drawing::draws_to_time()] {
                              return drawing::draw(draws);
                          };
                      });
        }
    }
    table.compare(name + " / by hand", name, name + " by hand");
}

}  // namespace

void add_shader_benchmarks() {
    // Mesa's software renderer is steadier on one thread.
    setenv("LP_NUM_THREADS", "1", 0);
    std::string renderer;
    try {
        renderer = gl::start();
    } catch (const std::runtime_error& error) {
        std::cout << "skipped the shader benchmarks: " << error.what() << '\n';
        return;
    }
    const Table table{"shaders", "nanoseconds a pixel in GLSL on " + renderer};
    add<halfway::Phong>(table, "Phong");
    add<halfway::BlinnPhong>(table, "Blinn-Phong");
    table.compare("Phong / Blinn-Phong", "Phong", "Blinn-Phong");
    add_gltf_shader_benchmarks(renderer);
    add_pair_shader_benchmarks(renderer);
}
