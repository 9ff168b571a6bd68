// A deferred renderer in OpenGL, with a packed G-buffer and an 8-bit target, and its test: once as it is, and once
// with a fault put in.
#include "common/g_buffer.hpp"
#include "common/picture.hpp"
#include "common/program.hpp"

#include <halfway/batch.hpp>
#include <halfway/emit.hpp>

#include <glm/gtc/type_ptr.hpp>

#include <print>

namespace {

using glm::vec3;
using namespace halfway;

constexpr std::size_t light_count = 3;

constexpr const char* vertex_shader = R"(#version 450
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 0) uniform mat4 view_projection;
    out vec3 place, facing;
    void main() {
        place = position;
        facing = normal;
        gl_Position = view_projection * vec4(position, 1.0);
    })";

constexpr const char* geometry_pass = R"(
    in vec3 place, facing;
    layout(location = 0) out vec4 albedo_and_roughness;
    layout(location = 1) out vec2 normal;
    layout(location = 2) out float metallic;
    void main() {
        bool is_floor = place.y < -0.419;
        albedo_and_roughness = is_floor ? vec4(vec3(0.2), 0.7) : vec4(0.45 + 0.35 * cos(3.0 * place.x + vec3(0, 2, 4)), 0.3);
        normal = hw_octahedral_encode(facing);
        metallic = float(place.y > 0.15);
    })";

constexpr const char* lighting_pass = R"(
    layout(binding = 0) uniform sampler2D targets[4];
    layout(std430, binding = 0) readonly buffer Lights { hw_Light lights[3]; };
    layout(location = 0) uniform mat4 m;
    layout(location = 4) uniform vec3 eye;
    layout(location = 5) uniform vec3 ambient;
    layout(location = 6) uniform float fault;
    out vec4 color;
    vec4 stored(int target) { return texelFetch(targets[target], ivec2(gl_FragCoord.xy), 0); }
    void main() {
        vec2 uv = gl_FragCoord.xy / vec2(textureSize(targets[0], 0));
        vec3 position = hw_position_from_gl_depth(hw_Unprojection(m[0], m[1], m[2], m[3]), uv, stored(3).x);
        hw_Components parts = hw_metallic_roughness_components(
            hw_MetallicRoughness(stored(0).rgb, stored(2).x, stored(0).a, vec3(0.0)),
            hw_Surface(position, hw_octahedral_decode(stored(1).xy)), eye - position, ambient, lights, 3);
        vec3 lit = hw_pbr_neutral(parts.ambient + fault * parts.diffuse + parts.specular);
        color = vec4(stored(3).x < 1.0 ? lit : vec3(0.013), 1.0);
    })";

class Renderer {
public:
    Renderer(const Model& model, const Scene<vec3>& scene, int size)
        : size_(size), scene_(scene), to_world_(inverse(view_projection(model.camera, {size, size}))) {
        const gl::Object program = gl::program(
            {{GL_VERTEX_SHADER, vertex_shader},
             {GL_FRAGMENT_SHADER, "#version 450\n" + emit(Language::glsl, octahedral_encode) + geometry_pass}});
        glUniformMatrix4fv(0, 1, GL_FALSE, value_ptr(view_projection(model.camera, {size, size})));
        draw(model);
    }

    /// Returns sRGB texels. A `fault` of 1 is none.
    [[nodiscard]] std::vector<std::byte> light(float fault) const {
        const gl::Object program =
            gl::fullscreen_program("#version 450\n" +
                                   emit(Language::glsl, {.max_lights = light_count}, emitted<MetallicRoughness>,
                                        octahedral_decode, position_from_gl_depth, pbr_neutral) +
                                   lighting_pass);
        const std::array lights{pack(scene_.lights[0]), pack(scene_.lights[1]), pack(scene_.lights[2])};
        const gl::Object buffer = gl::buffer(GL_SHADER_STORAGE_BUFFER, 0, std::as_bytes(std::span(lights)));
        glUniformMatrix4fv(0, 1, GL_FALSE, value_ptr(to_world_));
        glUniform3fv(4, 1, value_ptr(scene_.eye));
        glUniform3fv(5, 1, value_ptr(scene_.ambient));
        glUniform1f(6, fault);
        const gl::Target target(size_, size_, std::vector<GLenum>{GL_SRGB8_ALPHA8});
        g_buffer_.bind_textures();
        gl::fill();
        return target.read_bytes(0, GL_RGBA, GL_UNSIGNED_BYTE, 4);
    }

    /// The test. Each buffer is read back as it is stored.
    [[nodiscard]] FrameReport check(const std::vector<std::byte>& frame, Output errors = {}) const {
        const auto albedos = g_buffer_.read_bytes(0, GL_RGBA, GL_UNSIGNED_BYTE, 4);
        const auto packed_normals = g_buffer_.read_bytes(1, GL_RG, GL_SHORT, 4);
        const auto metals = g_buffer_.read_bytes(2, GL_RED, GL_UNSIGNED_BYTE, 1);
        const auto depths = g_buffer_.read_bytes(3, GL_DEPTH_COMPONENT, GL_FLOAT, 4);

        const auto albedo = texels(albedos, rows(), Format::srgba8);
        const Field depth = texels(depths, rows(), Format::r32f);
        const auto positions = applied(position_from_gl_depth, unprojection(to_world_), pixel_centers(rows()), depth);
        const auto normals = applied(octahedral_decode, texels(packed_normals, rows(), Format::rg16_snorm));
        return check_frame(MetallicRoughness<Field3>{albedo, texels(metals, rows(), Format::r8), albedo.channel(3)},
                           {positions, normals}, scene_, texels(frame, rows(), Format::srgba8), pbr_neutral,
                           {.background = {depth, 1}, .errors = errors});
    }

    [[nodiscard]] Rows rows() const { return {static_cast<std::size_t>(size_), static_cast<std::size_t>(size_)}; }

private:
    int size_;
    Scene<vec3> scene_;
    glm::mat4 to_world_;
    gl::Target g_buffer_{size_, size_, {GL_SRGB8_ALPHA8, GL_RG16_SNORM, GL_R8}};
};

int run(const std::string& output, int size) {
    const Model model = built_in_scene();
    std::vector<Light<vec3>> lights = model.lights_or_default();
    for (Light<vec3>& light : lights) light.color *= 2.5F;
    std::println("OpenGL runs on {}", gl::start());
    const Renderer renderer(model, {.eye = model.camera.eye, .ambient = vec3(0.1F), .lights = lights}, size);

    const std::vector<std::byte> right = renderer.light(1), faulty = renderer.light(glm::pi<float>());
    std::vector<float> errors(right.size() / 4);
    const FrameReport as_it_is = renderer.check(right), with_fault = renderer.check(faulty, errors);
    std::println("As it is: {}\nWith the 1/pi of the diffuse lobe left out: {}", as_it_is.text(), with_fault.text());

    Picture picture({size, size}, 3);
    std::vector<vec3> colors(errors.size());
    const auto add_frame = [&](const std::string& label, const std::vector<std::byte>& frame) {
        evaluate_batch(srgb_decode, colors, texels(frame, renderer.rows(), Format::rgba8));
        picture.add(label, colors);
    };
    add_frame("as it is", right);
    add_frame("with a fault", faulty);
    for (std::size_t i = 0; i < colors.size(); ++i)
        colors[i] = errors[i] > 1 ? vec3(0.05F + errors[i] / static_cast<float>(with_fault.worst_share), 0, 0)
                                  : vec3(0.05F * errors[i]);
    picture.add("its errors", colors);
    picture.save(output);
    return as_it_is.wrong == 0 && with_fault.wrong > 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    std::string output = "checked_renderer.png";
    int size = 400;
    CLI::App app("Checks a deferred renderer's frame against the CPU, and then one with a fault.", "checked_renderer");
    app.add_option("-o,--output", output, "The PNG to write, or the JPEG if it ends so")->capture_default_str();
    app.add_option("--size", size, "The side of the frame in pixels")
        ->check(CLI::Range(16, 2048))
        ->capture_default_str();
    return run_program(app, argc, argv, [&] { return run(output, size); });
}
