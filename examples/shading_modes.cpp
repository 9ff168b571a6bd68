// Flat, Gouraud and per-pixel shading of one mesh, and a colour built up from its components: each on the CPU and GPU.
#include "common/g_buffer.hpp"
#include "common/picture.hpp"
#include "common/program.hpp"

#include <halfway/batch.hpp>

#include <print>
#include <sstream>

namespace {

using glm::vec3;
using namespace halfway;

constexpr glm::ivec2 size{400};

/// The uniform block of shaders/mesh.glsl.
struct SceneBlock {
    glm::mat4 view_projection;
    vec3 eye;
    int light_count;
    vec3 ambient;
    Packed<BlinnPhong> material;
    std::array<Packed<Light>, 8> lights;
};

std::string shader_file(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(HALFWAY_SHADERS "/" + name).rdbuf();
    return text.str();
}

std::vector<vec3> draw_on_gpu(const Model& model, const Scene<vec3>& scene, const std::string& vertex,
                              const std::string& fragment) {
    const std::string head = "#version 330 core\n" + shader_file("halfway.glsl") + shader_file("mesh.glsl");
    const gl::Object program = gl::program({{GL_VERTEX_SHADER, head + vertex}, {GL_FRAGMENT_SHADER, head + fragment}});
    SceneBlock block{view_projection(model.camera, size),   scene.eye,
                     static_cast<int>(scene.lights.size()), scene.ambient,
                     pack(model.appearances[0].classic),    {}};
    std::ranges::transform(scene.lights, block.lights.begin(), [](const auto& light) { return pack(light); });
    const gl::Object uniforms = gl::uniform_block(program, "Scene", 0, std::as_bytes(std::span(&block, 1)));
    const gl::Target target(size.x, size.y);
    draw(model);
    return read_colors(target);
}

std::string components_shader(const std::string& sum) {
    return R"(
        in vec3 surface_position, surface_normal;
        out vec4 color;
        void main() {
            hw_Components parts = hw_blinn_phong_components(
                material, hw_Surface(surface_position, surface_normal), eye - surface_position, ambient, lights, light_count);
            color = vec4()" +
           sum + ", 1.0);\n}\n";
}

int run(const std::string& output) {
    const Model model = faceted_ball();
    const auto lights = model.lights_or_default();
    const Scene<vec3> scene{.eye = model.camera.eye, .ambient = vec3(0.15F), .lights = lights};
    const auto material = constant_fields(model.appearances[0].classic);
    const std::vector<Hit> hits = rasterize(model, size);

    Picture picture(size, 3);
    bool agree = true;
    const auto show = [&](const std::string& label, const std::string& mode, const std::string& fragment,
                          auto color_at) {
        const std::vector<vec3> gpu = draw_on_gpu(model, scene, shader_file(mode + ".vert"), fragment);
        std::vector<vec3> cpu(hits.size(), backdrop);
        float largest = 0;
        for (std::size_t i = 0; i < hits.size(); ++i) {
            if (hits[i].weights == vec3(0)) continue;
            cpu[i] = color_at(i);
            const float difference = distance(cpu[i], gpu[i]);
            largest = std::max(largest, difference);
            agree = agree && difference < 1e-4F;  // the peak is about 1, and the shininess 60
        }
        std::println("{:30} CPU and GPU differ by at most {:.1e}", label, largest);
        picture.add(label, cpu);
    };

    // Flat and Gouraud shading light the vertices, with the face's normal or their own.
    std::vector<vec3> lit(model.vertices.size());
    const Field3 positions = member(model.vertices, &Vertex::position);
    shade_batch(material, {positions, member(model.vertices, &Vertex::face_normal)}, scene, lit);
    show("flat", "flat", shader_file("flat.frag"), [&](std::size_t i) { return lit[3 * hits[i].triangle + 2]; });
    shade_batch(material, {positions, member(model.vertices, &Vertex::normal)}, scene, lit);
    show("Gouraud", "gouraud", shader_file("gouraud.frag"), [&](std::size_t i) {
        const vec3* corners = &lit[3 * hits[i].triangle];
        return glm::mat3(corners[0], corners[1], corners[2]) * hits[i].weights;
    });

    std::vector<vec3> colors(hits.size());
    shade_batch(material, member(hits, &Hit::surface), scene, colors);
    show("per pixel", "per_pixel", shader_file("per_pixel.frag"), [&](std::size_t i) { return colors[i]; });

    std::vector<vec3> a(hits.size()), d(hits.size()), s(hits.size());
    shade_components_batch(material, member(hits, &Hit::surface), scene, {.ambient = a, .diffuse = d, .specular = s});
    show("ambient", "per_pixel", components_shader("parts.ambient"), [&](std::size_t i) { return a[i]; });
    show("+ diffuse", "per_pixel", components_shader("parts.ambient + parts.diffuse"),
         [&](std::size_t i) { return a[i] + d[i]; });
    show("+ specular", "per_pixel", components_shader("parts.ambient + parts.diffuse + parts.specular"),
         [&](std::size_t i) { return a[i] + d[i] + s[i]; });

    picture.save(output);
    if (!agree) throw std::runtime_error("the CPU and the GPU disagree");
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    std::string output = "shading_modes.png";
    CLI::App app("Draws flat, Gouraud and per-pixel shading, and the components of a colour.", "shading_modes");
    app.add_option("-o,--output", output, "The PNG to write, or the JPEG if it ends so")->capture_default_str();
    return run_program(app, argc, argv, [&] { return run(output); });
}
