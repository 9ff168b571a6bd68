#include "demo_gpu.hpp"

#include "common/g_buffer.hpp"
#include "common/program.hpp"
#include "gl/levels.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <format>

namespace {

constexpr int band = 256;  // rows in one draw: OpenGL promises a buffer only 128 MiB, less than a whole frame of Gltf

constexpr std::string_view shader = R"(
    layout(std430, binding = 0) readonly buffer Materials { Material materials[]; };
    layout(std430, binding = 1) readonly buffer Surfaces { hw_Surface surfaces[]; };
    layout(std430, binding = 2) readonly buffer Lights { Light lights[]; };
    layout(std430, binding = 3) readonly buffer AreaLights { hw_AreaLight area_lights[]; };
    layout(std430, binding = 4) readonly buffer Shadows { float shadows[]; };
    layout(std430, binding = 5) readonly buffer Sky { hw_Environment environment; };
    layout(binding = 0) uniform sampler2D levels;
    layout(location = 0) uniform vec3 eye;
    layout(location = 1) uniform vec3 ambient;
    layout(location = 2) uniform int first_row;
    out vec4 color;
    Light load_light(int index, vec3 position) { return lights[index]; }
    void main() {
        int pixel = int(gl_FragCoord.y) * width + int(gl_FragCoord.x), in_band = pixel - first_row * width;
        hw_Surface surface = surfaces[in_band];
        vec3 view = eye - surface.position;
        Shading shading = add_lights(begin(materials[in_band], surface, view), light_count);
        Wide wide = begin_wide(materials[in_band], surface, view);
        vec3 of_wide_lights = has_environment ? lit_by_environment(wide, environment, levels) : vec3(0.0);
        for (int i = 0; i < area_light_count; i++)
            of_wide_lights += lit_by_area(wide, area_lights[i]) * shadows[i * pixel_count + pixel];
        color = vec4(finish(shading, ambient) + of_wide_lights, 1.0);
        if (is_clamped) color = min(color, 1.0);
    })";

gl::Object storage(GLuint binding, std::span<const std::byte> bytes) {
    return gl::buffer(GL_SHADER_STORAGE_BUFFER, binding, bytes);
}

}  // namespace

std::vector<glm::vec3> GpuFrame::shade(const std::string& library, const Bytes& materials, const Bytes& lamps,
                                       std::size_t lamp_count, const halfway::WideScene<glm::vec3>& scene,
                                       double& time) const {
    const gl::Object program = gl::fullscreen_program(std::format(
        "#version 450\n{}const int light_count = {}, area_light_count = {}, width = {}, pixel_count = {};\nconst bool "
        "has_environment = {};{}",
        library, lamp_count, scene.area_lights.size(), size.x, surfaces.size(), scene.environment.has_value(), shader));
    glUniform3fv(0, 1, value_ptr(scene.eye));
    glUniform3fv(1, 1, value_ptr(scene.ambient));
    std::vector<float> all_shadows;
    for (const auto& plane : shadows) all_shadows.append_range(plane);
    const std::array lights{storage(2, lamps), storage(3, packed(scene.area_lights)),
                            storage(4, std::as_bytes(std::span(all_shadows))),
                            storage(5, scene.environment ? packed(std::array{scene.environment->settings}) : Bytes{}),
                            gl::texture(0, levels)};

    const gl::Target target(size.x, size.y);
    const std::size_t material_size = materials.size() / surfaces.size();
    const auto draw_band = [&](int first_row, int rows) {
        const auto first = static_cast<std::size_t>(first_row) * static_cast<std::size_t>(size.x);
        const auto count = static_cast<std::size_t>(rows) * static_cast<std::size_t>(size.x);
        const std::array buffers{storage(0, std::span(materials).subspan(first * material_size, count * material_size)),
                                 storage(1, packed(surfaces.subspan(first, count)))};
        glUniform1i(2, first_row);
        glViewport(0, first_row, size.x, rows);
        return milliseconds([] {
            gl::fill();
            glFinish();
        });
    };
    draw_band(0, 1);  // the first draw compiles
    for (int row = 0; row < size.y; row += band) time += draw_band(row, std::min(band, size.y - row));
    return read_colors(target);
}
