// Shades one model twice from the same definitions: with shade_batch on the CPU, and with the emitted GLSL.
#include "common/g_buffer.hpp"
#include "common/picture.hpp"
#include "common/program.hpp"
#include "common/studio.hpp"
#include "demo_checks.hpp"
#include "toon.hpp"

#include <halfway/batch.hpp>
#include <halfway/emit.hpp>

#include <glm/gtc/type_ptr.hpp>

#include <map>
#include <print>

namespace {

using glm::vec3;
using namespace halfway;

constexpr float difference_gain = 1e4F;
constexpr int band = 256;  // rows in one draw: OpenGL promises a buffer only 128 MiB, less than a whole frame of Gltf

template <template <class> class M>
M<vec3> material_at(const Model& model, const Hit& hit) {
    if constexpr (std::same_as<M<vec3>, Gltf<vec3>>) {
        return model.physical_at(hit);
    } else if constexpr (std::same_as<M<vec3>, MetallicRoughness<vec3>>) {
        return core_of(model.physical_at(hit));
    } else {
        const auto [ambient, diffuse, specular, shininess, emissive] = model.classic_at(hit);
        if constexpr (std::same_as<M<vec3>, Toon<vec3>>) {
            return {.color = diffuse, .gleam = specular, .shininess = shininess};
        } else {
            return {.ambient = ambient,
                    .diffuse = diffuse,
                    .specular = specular,
                    .shininess = shininess,
                    .emissive = emissive};
        }
    }
}

/// The nearest that OpenGL's fixed function comes to a light: it has no range, and a harder cone.
FixedFunctionLight<vec3> fixed_function_light(const Light<vec3>& light) {
    return {.position = light.position,
            .w = light.kind > 0 ? 1.F : 0.F,
            .diffuse = light.color,
            .specular = light.color,
            .spot_direction = light.aim,
            .spot_exponent = 2 * light.cone_scale,
            .attenuation = light.attenuation,
            .spot_cos_cutoff = light.cos_outer};
}

template <class Range>
gl::Object upload(GLuint binding, const Range& values) {
    std::vector<decltype(pack(values[0]))> packed;
    packed.reserve(values.size());
    for (const auto& value : values) packed.push_back(pack(value));
    return gl::buffer(GL_SHADER_STORAGE_BUFFER, binding, std::as_bytes(std::span(packed)));
}

class Demo {
public:
    Demo(Model model, int size)
        : model_(std::move(model)), size_(size), hits_(rasterize(model_, size_)), picture_(size_, 3) {
        for (const Hit& hit : hits_) surfaces_.push_back(hit.surface);
        if (std::ranges::all_of(hits_, [](const Hit& hit) { return hit.weights == vec3(0); }))
            model_.left_out.insert("the whole model, whose faces are all turned away, masked out or too small");
        model_.name_what_is_left_out();
    }

    /// Adds a row of the picture. `light_scale` is pi for a BRDF, which has 1/pi, and 1 for a classic material.
    template <template <class> class M>
    void add(float light_scale) {
        std::vector<Light<vec3>> lights = model_.lights_or_default();
        for (Light<vec3>& light : lights)
            light.color *= model_.lights.empty() ? light_scale : light_scale / glm::pi<float>();
        if constexpr (std::same_as<M<vec3>, FixedFunction<vec3>>) {
            std::vector<FixedFunctionLight<vec3>> converted(lights.size());
            std::ranges::transform(lights, converted.begin(), fixed_function_light);
            compare<M>(converted);
        } else {
            compare<M>(lights);
        }
    }

    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] bool agrees() const { return agrees_; }

private:
    [[nodiscard]] bool is_unlit(const Hit& hit) const { return model_.appearance_at(hit).physical.unlit > 0; }

    [[nodiscard]] std::vector<vec3> without_unlit(std::vector<vec3> colors) const {
        for (std::size_t i = 0; i < colors.size(); ++i) {
            if (is_unlit(hits_[i])) colors[i] = vec3(0);
        }
        return colors;
    }

    /// The same for both panels, and no part of the comparison.
    void add_room_light(const std::vector<Physical>& materials, std::vector<vec3>& cpu, std::vector<vec3>& gpu) const {
#pragma omp parallel for schedule(dynamic, 1024)
        for (std::size_t i = 0; i < materials.size(); ++i) {
            const auto& [position, normal] = surfaces_[i];
            const vec3 light = room_light(materials[i], normal, normalize(model_.camera.eye - position));
            cpu[i] += light;
            gpu[i] += light;
        }
    }

    /// An unlit colour is meant for the screen as it is, whatever the shading and the exposure.
    [[nodiscard]] std::vector<vec3> shown(const std::vector<vec3>& colors, float exposure) const {
        std::vector<vec3> mapped = tone_mapped(colors, exposure);
        for (std::size_t i = 0; i < mapped.size(); ++i) {
            if (is_unlit(hits_[i])) mapped[i] = model_.physical_at(hits_[i]).base_color;
        }
        return on_backdrop(std::move(mapped), hits_);
    }

    template <template <class> class M, template <class> class L>
    void compare(const std::vector<L<vec3>>& lights) {
        const std::string name(name_of(emitted<M>));
        const Scene<vec3, L> scene{
            .eye = model_.camera.eye, .ambient = vec3(model_.lights.empty() ? 0.05F : 0), .lights = lights};
        std::vector<M<vec3>> materials;
        materials.reserve(hits_.size());
        for (const Hit& hit : hits_) materials.push_back(material_at<M>(model_, hit));

        std::vector<vec3> cpu(hits_.size());
        const double cpu_time = milliseconds([&] { shade_batch(members(materials), members(surfaces_), scene, cpu); });
        double gpu_time = 0;
        std::vector<vec3> gpu = shade_on_gpu(materials, scene, gpu_time);

        const FrameReport report = Checks<M, L>::judge(materials, surfaces_, scene, gpu);
        agrees_ = agrees_ && report.wrong == 0;
        std::println("{:21} CPU {:6.2f} ms   GPU {:7.2f} ms   {}", name, cpu_time, gpu_time, report.text());

        const float exposure = model_.lights.empty() ? 1 : exposure_for(without_unlit(cpu));
        std::vector<vec3> difference(cpu.size());
        for (std::size_t i = 0; i < cpu.size(); ++i) difference[i] = abs(cpu[i] - gpu[i]) * exposure * difference_gain;
        if constexpr (std::same_as<M<vec3>, Gltf<vec3>>) {
            if (model_.lights.empty()) add_room_light(materials, cpu, gpu);
        }
        picture_.add(name + ": CPU", shown(cpu, exposure));
        picture_.add(name + ": GPU", shown(gpu, exposure));
        picture_.add("difference x 10,000", difference);
    }

    template <template <class> class M, template <class> class L>
    std::vector<vec3> shade_on_gpu(const std::vector<M<vec3>>& materials, const Scene<vec3, L>& scene,
                                   double& time) const {
        const gl::Object program = gl::fullscreen_program(
            "#version 450\n" + Checks<M, L>::glsl() + "const int light_count = " + std::to_string(scene.lights.size()) +
            ", width = " + std::to_string(size_.x) + R"(;
            layout(std430, binding = 0) readonly buffer Materials { Material materials[]; };
            layout(std430, binding = 1) readonly buffer Surfaces { hw_Surface surfaces[]; };
            layout(std430, binding = 2) readonly buffer Lights { Light lights[]; };
            layout(location = 0) uniform vec3 eye;
            layout(location = 1) uniform vec3 ambient;
            layout(location = 2) uniform int first_row;
            out vec4 color;
            Light load_light(int index, vec3 position) { return lights[index]; }
            void main() {
                int pixel = (int(gl_FragCoord.y) - first_row) * width + int(gl_FragCoord.x);
                hw_Surface surface = surfaces[pixel];
                color = vec4(shade(materials[pixel], surface, eye - surface.position, ambient, light_count), 1.0);
            })");
        glUniform3fv(0, 1, value_ptr(scene.eye));
        glUniform3fv(1, 1, value_ptr(scene.ambient));
        const gl::Object lights = upload(2, scene.lights);
        const gl::Target target(size_.x, size_.y);
        const auto draw_band = [&](int first_row, int rows) {
            const auto first = static_cast<std::size_t>(first_row) * static_cast<std::size_t>(size_.x);
            const auto count = static_cast<std::size_t>(rows) * static_cast<std::size_t>(size_.x);
            const std::array buffers{upload(0, std::span(materials).subspan(first, count)),
                                     upload(1, std::span(surfaces_).subspan(first, count))};
            glUniform1i(2, first_row);
            glViewport(0, first_row, size_.x, rows);
            return milliseconds([] {
                gl::fill();
                glFinish();
            });
        };
        draw_band(0, 1);  // the first draw compiles
        for (int row = 0; row < size_.y; row += band) time += draw_band(row, std::min(band, size_.y - row));
        return read_colors(target);
    }

    Model model_;
    glm::ivec2 size_;
    std::vector<Hit> hits_;
    std::vector<Surface<vec3>> surfaces_;
    Picture picture_;
    bool agrees_ = true;
};

}  // namespace

int main(int argc, char** argv) {
    constexpr auto pi = glm::pi<float>();
    const std::map<std::string, std::pair<void (Demo::*)(float), float>> shadings{
        {"phong", {&Demo::add<Phong>, 1}},
        {"blinn-phong", {&Demo::add<BlinnPhong>, 1}},
        {"normalized-phong", {&Demo::add<NormalizedPhong>, pi}},
        {"normalized-blinn-phong", {&Demo::add<NormalizedBlinnPhong>, pi}},
        {"fixed-function", {&Demo::add<FixedFunction>, 1}},
        {"metallic-roughness", {&Demo::add<MetallicRoughness>, pi}},
        {"gltf", {&Demo::add<Gltf>, pi}},
        {"toon", {&Demo::add<Toon>, 1}}};
    std::string path;
    std::string output = "halfway.png";
    std::vector<std::string> chosen;
    int size = 480;

    CLI::App app("Shades a model on the CPU and with the emitted GLSL, and draws both and their difference.", "demo");
    app.add_option("model", path, "An OBJ, glTF, PLY or STL file; with none, a built-in scene")
        ->check(CLI::ExistingFile);
    app.add_option("-s,--shading", chosen,
                   "A row for each; by default gltf for a glTF file, and phong,blinn-phong for others")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(shadings));
    app.add_option("--size", size, "The side of each panel in pixels")
        ->check(CLI::Range(16, 1024))
        ->capture_default_str();
    app.add_option("-o,--output", output, "The PNG to write, or the JPEG if it ends so")->capture_default_str();

    return run_program(app, argc, argv, [&] {
        Model model = path.empty() ? built_in_scene() : load_model(path);
        if (chosen.empty())
            chosen = model.is_gltf ? decltype(chosen){"gltf"} : decltype(chosen){"phong", "blinn-phong"};
        const std::string renderer = gl::start();
        std::cout << model.appearance_of.size() << " triangles, " << size << 'x' << size
                  << " pixels; CPU: one thread of " << batch_instruction_set() << "; GPU: " << renderer << '\n';
        Demo demo(std::move(model), size);
        for (const std::string& name : chosen) (demo.*shadings.at(name).first)(shadings.at(name).second);
        demo.picture().save(output);
        if (!demo.agrees()) throw std::runtime_error("the CPU and the GPU differ by more than the tolerance");
        return 0;
    });
}
