// The emitted Gltf against the shader of Khronos's sample renderer, each with only the extensions in use.
#include "../tests/peers/peers.hpp"
#include "drawing.hpp"
#include "report.hpp"
#include "workload.hpp"

#include <halfway/emit.hpp>

#include <algorithm>
#include <iostream>
#include <memory>

using drawing::height;
using drawing::width;
using peers::Material;

namespace {

struct Extension {
    std::string name;
    std::vector<std::string> switches;        ///< Khronos's, where it is on
    std::vector<halfway::FixedMember> fixed;  ///< halfway's, where it is off
};

std::vector<Extension> extensions() {
    return {{"specular", {"MATERIAL_SPECULAR", "MATERIAL_IOR"}, {{"ior", 1.5}, {"specular", 1}, {"specular_color", 1}}},
            {"clear coat", {"MATERIAL_CLEARCOAT"}, {{"clearcoat", 0}}},
            {"sheen", {"MATERIAL_SHEEN"}, {{"sheen_color", 0}}},
            {"anisotropy", {"MATERIAL_ANISOTROPY"}, {{"anisotropy_strength", 0}}},
            {"iridescence", {"MATERIAL_IRIDESCENCE"}, {{"iridescence", 0}}},
            {"diffuse transmission", {"MATERIAL_DIFFUSE_TRANSMISSION"}, {{"diffuse_transmission", 0}}},
            {"transmission",
             {"MATERIAL_TRANSMISSION", "MATERIAL_VOLUME", "MATERIAL_DISPERSION"},
             {{"transmission", 0}, {"thickness", 0}, {"dispersion", 0}}}};
}

/// Both shaders take these as uniforms, and ignore those of extensions that are off.
constexpr Material factors{.base_color = {0.8, 0.5, 0.3},
                           .metallic = 0.3,
                           .roughness = 0.6,
                           .specular = 0.9,
                           .clearcoat = 0.7,
                           .clearcoat_roughness = 0.3,
                           .sheen_color = {0.3, 0.2, 0.4},
                           .sheen_roughness = 0.5,
                           .anisotropy_strength = 0.6,
                           .anisotropy_rotation = 0.4,
                           .iridescence = 0.8,
                           .transmission = 0.2,
                           .diffuse_transmission = 0.4,
                           .thickness = 0.02,
                           .attenuation_color = {0.5, 0.8, 0.9},
                           .attenuation_distance = 0.5,
                           .dispersion = 0.5};

constexpr const char* ground = R"(#version 300 es
    out vec3 v_Position;
    out mat3 v_TBN;
    out vec2 v_texcoord_0, v_texcoord_1;
    void main() {
        vec2 at = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
        vec3 normal = vec3(0.0, 1.0, 0.5 + 0.25 * at.y), tangent = vec3(1.0, 0.0, 0.0);
        v_Position = 6.0 * vec3(at.x, 0.0, at.y);
        v_TBN = mat3(tangent, cross(normal, tangent), normal);
        v_texcoord_0 = v_texcoord_1 = at;
        gl_Position = vec4(at, 0.0, 1.0);
    })";

struct Variant {
    Material material = factors;
    std::vector<std::string> switches;
    /// Khronos's shader has none of these without a map or a switch.
    std::vector<halfway::FixedMember> fixed{
        {"energy_compensation", 0}, {"unlit", 0}, {"occlusion", 1}, {"clearcoat_normal", 0}};

    explicit Variant(const std::vector<std::string>& on) {
        for (const Extension& extension : extensions()) {
            if (std::ranges::contains(on, extension.name)) {
                switches.insert(switches.end(), extension.switches.begin(), extension.switches.end());
            } else {
                fixed.insert(fixed.end(), extension.fixed.begin(), extension.fixed.end());
            }
        }
    }
};

gl::Object emitted_program(const Variant& variant) {
    halfway::Emitter emitter(halfway::Language::glsl);
    const halfway::MaterialNames names = emitter.add(with_fixed(halfway::emitted<halfway::Gltf>, variant.fixed));
    const std::string fragment = "#version 300 es\nprecision highp float;\n" + emitter.text() + "#define Material " +
                                 names.material + "\n#define shade " + names.shade + R"(
        layout(std140) uniform Lights { hw_Light lights[8]; };
        layout(std140) uniform Factors { Material factors; };
        uniform vec3 eye;
        in vec3 v_Position;
        in mat3 v_TBN;
        out vec4 color;
        void main() {
            Material material = factors;
            material.tangent = v_TBN[0];
            color = vec4(shade(material, hw_Surface(v_Position, v_TBN[2]), eye - v_Position, vec3(0.0), lights, 8), 1.0);
        })";
    return gl::program({{GL_VERTEX_SHADER, ground}, {GL_FRAGMENT_SHADER, fragment}});
}

/// Each pass is current once made.
struct EmittedPass {
    gl::Object program;
    std::vector<gl::Object> blocks;
    gl::Target target{width, height};

    explicit EmittedPass(const Variant& variant) : program(emitted_program(variant)) {
        glUniform3fv(glGetUniformLocation(program, "eye"), 1, &eye.x);
        std::vector<halfway::Packed<halfway::Light>> lights;
        for (const auto& light : overhead_lights(8)) lights.push_back(pack(light));
        const std::array packed{pack(variant.material)};
        blocks.push_back(gl::uniform_block(program, "Lights", 0, std::as_bytes(std::span(lights))));
        blocks.push_back(gl::uniform_block(program, "Factors", 1, std::as_bytes(std::span(packed))));
    }
};

struct KhronosPass {
    peers::KhronosShader shader;
    gl::Target target{width, height};

    explicit KhronosPass(const Variant& variant) : shader(ground, variant.switches, 8) {
        std::vector<peers::Lamp> lamps;
        for (const auto& light : overhead_lights(8))
            lamps.push_back({.position = light.position, .color = light.color});
        shader.set(lamps);
        shader.set(variant.material);
        shader.set("u_Camera", eye);

        constexpr int size = 64;
        std::vector<glm::vec4> albedos;
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                const glm::vec2 at = (glm::vec2(column, row) + 0.5F) / float{size};
                albedos.emplace_back(halfway::charlie_albedo(at.x, at.y * at.y));
            }
        }
        shader.set_image("u_SheenELUT", albedos, size);
    }
};

template <class Pass>
std::vector<glm::vec4> picture(const Variant& variant) {
    const Pass pass(variant);
    gl::fill();
    return pass.target.read();
}

/// Throws unless the two programs draw the same, with uniforms that avoid the departures which tests/peers lists.
void check_alike(Variant variant) {
    Material& m = variant.material;
    m.transmission = m.diffuse_transmission = m.thickness = 0;
    m.sheen_color = glm::dvec3(0);
    m.specular = 1;
    m.roughness = 0.9;
    const auto ours = picture<EmittedPass>(variant), theirs = picture<KhronosPass>(variant);
    double difference = 0, sum = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        difference += double{distance(ours[i], theirs[i])};
        sum += double{length(glm::vec3(theirs[i]))};
    }
    const bool alike = difference < 1e-5 * sum;
    if (!alike) throw std::logic_error("Gltf and Khronos's shader differ by " + std::to_string(difference / sum));
}

template <class Pass>
Work timed(const Variant& variant) {
    const auto pass = std::make_shared<Pass>(variant);
    return [pass, draws = drawing::draws_to_time()] { return drawing::draw(draws); };
}

void add(const Table& table, const std::string& row, const std::vector<std::string>& on) {
    const Variant variant(on);
    table.add(row, "Gltf", [=, is_checked = std::make_shared<bool>(false)] {
        if (!std::exchange(*is_checked, true)) check_alike(variant);
        return timed<EmittedPass>(variant);
    });
    table.add(row, "Khronos", [=] { return timed<KhronosPass>(variant); });
}

}  // namespace

void add_gltf_shader_benchmarks(const std::string& renderer) {
    if (const std::string reason = peers::missing(); !reason.empty()) {
        std::cout << "skipped the glTF shader benchmarks: " << reason << '\n';
        return;
    }
    const Table table{"gltf_shaders", "nanoseconds a pixel with 8 lights, in GLSL on " + renderer};
    add(table, "none", {});
    std::vector<std::string> all;
    for (const Extension& extension : extensions()) {
        add(table, extension.name, {extension.name});
        all.push_back(extension.name);
    }
    add(table, "all but transmission", {all.begin(), all.end() - 1});
    add(table, "all", all);
    table.compare("Gltf / Khronos", "Gltf", "Khronos");
}
