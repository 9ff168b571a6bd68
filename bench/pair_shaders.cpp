// The emitted GLSL of every material, under every kind of light and for a step of a path.
#include "drawing.hpp"
#include "pairs.hpp"

#include <gl/levels.hpp>
#include <gl/packed.hpp>
#include <halfway/emit.hpp>

#include <format>

namespace {

using glm::vec3;
using namespace halfway;

/// Small, as a software renderer takes microseconds over a pixel of the largest.
constexpr int rows = 72, columns = 128;

/// What a shader needs of a material, with its types erased.
struct Source {
    std::string library;
    std::string uniforms;    ///< the members of the block `Given`
    std::string statements;  ///< from `material`, `surface` and `view`, they set `result`
    Bytes given{};
};

template <template <class> class M>
Emitter emitter_with_material() {
    Emitter emitter(Language::glsl);
    emitter.add(term<"material_at", "diffuse", "specular", "shininess">(
        []<Vec3 V>(V diffuse, V specular, scalar_t<V> shininess) {
            return material_from<M>(diffuse, specular, shininess, specular.x, specular.y);
        }));
    return emitter;
}

template <template <class> class M>
Source under(const Lighting& lighting) {
    Emitter emitter = emitter_with_material<M>();
    if (!lighting.lamps.empty()) {
        const MaterialNames names = emitter.add(emitted<M>);
        return {emitter.text(), names.light + " lights[8];",
                std::format("result = {}(material, surface, view, vec3(0.0), lights, count);", names.shade),
                packed(lamps_for<M>(lighting.lamps))};
    }
    const WideLightNames names = emitter.add(wide_lights_of(emitted<M>));
    const auto of_kind = [&](std::size_t kind, Bytes light) {
        return Source{emitter.text(), names.lights[kind] + " light;",
                      std::format("result = {}({}(material, surface, view), light{});", names.functions[kind],
                                  names.begin, lighting.has_sky ? ", levels" : ""),
                      std::move(light)};
    };
    if (lighting.has_sky) return of_kind(1, packed(std::array{environment_light<vec3>(speckled_sky()).settings}));
    return lighting.probe ? of_kind(2, packed(std::array{*lighting.probe})) : of_kind(0, packed(lighting.areas));
}

template <template <class> class M>
Source path_step() {
    Emitter emitter = emitter_with_material<M>();
    emitter.add(emitted<M>);  // for hw_Surface
    const ScatteringNames names = emitter.add(scattering_of(emitted<M>));
    return {emitter.text(), "hw_Surface lamp;",
            std::format(R"({} bsdf = {}(material, surface.normal, view);
                vec3 l = lamp.position - surface.position;
                hw_Bounce next = {}(bsdf, fract(surface.position * 97.0));
                result = {}(bsdf, l) * {}(bsdf, l) + next.weight * next.density + next.direction;)",
                        names.scattering, names.begin, names.sample, names.eval, names.density),
            packed(std::array{Surface<vec3>{.position = {2, 5, -3}}})};
}

gl::Object program_of(const std::string& material, const Source& source) {
    return gl::fullscreen_program(std::format(R"(#version 450
        {}
        layout(std140, binding = 0) uniform Given {{ {} }};
        layout(binding = 0) uniform sampler2D planes[4];
        layout(binding = 4) uniform sampler2D levels;
        uniform int count = 8;
        const vec3 eye = vec3({}, {}, {});
        out vec4 color;
        void main() {{
            ivec2 at = ivec2(gl_FragCoord.xy);
            hw_Surface surface = hw_Surface(texelFetch(planes[0], at, 0).xyz, texelFetch(planes[1], at, 0).xyz);
            vec4 specular = texelFetch(planes[3], at, 0);
            hw_{} material = hw_material_at(texelFetch(planes[2], at, 0).rgb, specular.rgb, specular.a);
            vec3 view = eye - surface.position, result;
            {}
            color = vec4(result, 1.0);
        }})",
                                              source.library, source.uniforms, eye.x, eye.y, eye.z, material,
                                              source.statements));
}

struct Pass {
    gl::Object program;
    Bytes given;
};

/// Throws unless the picture is the batch's, to 0.1% of its sum.
void check(const std::vector<glm::vec4>& picture, const std::string& material, const Lighting& lighting) {
    const float most =
        material == "FixedFunction" ? 1 : INFINITY;  // a shader's wide lights leave the clamp to the caller
    double error = 0, sum = 0;
    for (std::size_t i = 0; const vec3& color : colors_of(material, lighting, frame(rows)))
        error += double{distance(min(vec3(picture[i++]), most), color)}, sum += double{length(color)};
    if (!(error < 1e-3 * sum))
        throw std::logic_error(std::format("{} under {} differs by {}", material, lighting.name, error / sum));
}

/// A program is compiled and checked once, for all its repetitions. A step of a path has no lighting.
void add(const Table& table, const std::string& material, const Lighting* lighting, std::function<Source()> source) {
    const auto pass = std::make_shared<std::optional<Pass>>();
    table.add(material, lighting != nullptr ? lighting->name : "path step", [=]() -> Work {
        const bool is_new = !pass->has_value();
        if (is_new) {
            const Source text = source();
            pass->emplace(program_of(material, text), text.given);
        }
        glUseProgram((*pass)->program);
        const auto inputs = std::make_shared<std::vector<gl::Object>>(drawing::g_buffer(rows, columns));
        inputs->push_back(gl::buffer(GL_UNIFORM_BUFFER, 0, (*pass)->given));
        if (lighting != nullptr && lighting->has_sky) inputs->push_back(gl::texture(4, speckled_sky().levels()));
        const auto target = std::make_shared<gl::Target>(columns, rows);
        const std::size_t draws = drawing::draws_to_time();
        if (is_new && lighting != nullptr) check(target->read(), material, *lighting);
        return [inputs, target, draws] { return drawing::draw(draws, std::size_t{rows} * columns); };
    });
}

}  // namespace

void add_pair_shader_benchmarks(const std::string& renderer) {
    const Table table{"pairs_glsl", "nanoseconds a pixel in GLSL on " + renderer};
    for_each_material([&]<template <class> class M>(Emitted<M> tag) {
        const std::string name(name_of(tag));
        for (const Lighting& lighting : lightings()) add(table, name, &lighting, [&] { return under<M>(lighting); });
        add(table, name, nullptr, path_step<M>);
    });
}
