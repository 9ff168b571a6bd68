// Shades one model twice from the same definitions: with shade_batch on the CPU, and with the emitted GLSL.
#include "common/g_buffer.hpp"
#include "common/picture.hpp"
#include "common/program.hpp"
#include "common/showroom.hpp"
#include "common/sky.hpp"
#include "demo_checks.hpp"
#include "demo_gpu.hpp"
#include "toon.hpp"

#include <halfway/batch.hpp>
#include <halfway/emit.hpp>

#include <glm/gtc/constants.hpp>

#include <map>
#include <print>

namespace {

using glm::vec3;
using namespace halfway;

constexpr float difference_gain = 1e4F;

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
[[maybe_unused]] FixedFunctionLight<vec3> fixed_function_light(const Light<vec3>& light) {
    return {.position = light.position,
            .w = light.has_position() ? 1.F : 0.F,
            .diffuse = light.color,
            .specular = light.color,
            .spot_direction = light.aim,
            .spot_exponent = 2 * light.cone_scale,
            .attenuation = light.attenuation,
            .spot_cos_cutoff = light.cos_outer};
}

class Demo {
public:
    /// Each pixel of a small panel is the mean of four.
    Demo(Showroom room, std::optional<Environment> sky, glm::ivec2 panel)
        : room_(std::move(room)),
          sky_(std::move(sky)),
          fineness_(panel.x <= 512 ? 2 : 1),
          size_(panel * fineness_),
          hits_(rasterize(model_, size_)),
          shadows_(room_.lights.size()),
          picture_(panel, 3) {
        for (const Hit& hit : hits_) {
            surfaces_.push_back(hit.surface);
            for (std::size_t i = 0; i < shadows_.size(); ++i)
                shadows_[i].push_back(room_.visibility(room_.lights[i], hit.surface.position));
        }
        if (std::ranges::all_of(hits_, [](const Hit& hit) { return hit.weights == vec3(0); }))
            model_.left_out.insert("the whole model, whose faces are all turned away, masked out or too small");
        model_.name_what_is_left_out();
    }

    /// Adds a row of the picture. `light_scale` is pi for a BRDF, which has 1/pi, and 1 for a classic material.
    template <template <class> class M>
    void add(float light_scale) {
        const float scale = light_scale / glm::pi<float>();
        std::vector<Light<vec3>> lights = sky_ ? model_.lights : model_.lights_or_default();
        for (Light<vec3>& light : lights) light.color *= model_.lights.empty() ? light_scale : scale;
        if constexpr (std::same_as<M<vec3>, FixedFunction<vec3>>) {
            std::vector<FixedFunctionLight<vec3>> converted(lights.size());
            std::ranges::transform(lights, converted.begin(), fixed_function_light);
            compare<M>(converted, scale);
        } else {
            compare<M>(lights, scale);
        }
    }

    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] bool agrees() const { return agrees_; }

private:
    [[nodiscard]] bool is_unlit(const Hit& hit) const {
        return hit.weights != vec3(0) && model_.appearance_at(hit).physical.unlit > 0;
    }

    [[nodiscard]] std::vector<vec3> without_unlit(std::vector<vec3> colors) const {
        for (std::size_t i = 0; i < colors.size(); ++i) {
            if (is_unlit(hits_[i])) colors[i] = vec3(0);
        }
        return colors;
    }

    /// Beside other lights the sky is dimmed, so that they show.
    [[nodiscard]] EnvironmentLight<vec3> sky_light(const Environment& sky, float scale) const {
        return environment_light<vec3>(sky, scale * (model_.lights.empty() && room_.lights.empty() ? 1 : 0.35F),
                                       room_.sky_turn);
    }

    /// An unlit colour is meant for the screen as it is, whatever the shading and the exposure.
    [[nodiscard]] std::vector<vec3> shown(const std::vector<vec3>& colors, float exposure) const {
        std::vector<vec3> mapped = on_backdrop(tone_mapped(colors, exposure), hits_);
        const glm::mat4 unproject = inverse(view_projection(model_.camera, size_));
        for (int index = 0; const Hit& hit : hits_) {
            const glm::vec2 place = (glm::vec2(index % size_.x, index / size_.x) + 0.5F) / glm::vec2(size_) * 2.F - 1.F;
            vec3& color = mapped[static_cast<std::size_t>(index++)];
            if (is_unlit(hit)) color = model_.physical_at(hit).base_color;
            if (!sky_ || hit.weights != vec3(0)) continue;
            const glm::vec4 point = unproject * glm::vec4(place, 0, 1);
            color = pbr_neutral(sky_light(*sky_, 1).radiance(vec3(point) / point.w - model_.camera.eye, 0.04F));
        }
        return mapped;
    }

    template <template <class> class M, template <class> class L>
    void compare(const std::vector<L<vec3>>& lights, float scale) {
        std::vector<M<vec3>> materials;
        materials.reserve(hits_.size());
        for (const Hit& hit : hits_) {
            materials.push_back(material_at<M>(model_, hit));
            if constexpr (std::same_as<M<vec3>, Gltf<vec3>>) materials.back().occlusion *= room_.occlusion(hit.surface);
        }
        std::vector<AreaLight<vec3>> areas = room_.lights;
        for (AreaLight<vec3>& light : areas) light.radiance *= scale;
        std::vector<Field> visibility(shadows_.empty() ? 0 : lights.size(), Field(1));
        for (const auto& plane : shadows_) visibility.emplace_back(plane);

        WideScene<vec3, L> scene{.eye = model_.camera.eye,
                                 .ambient = vec3(model_.lights.empty() && !sky_ ? 0.05F : 0),
                                 .lights = lights,
                                 .area_lights = areas};
        std::vector<vec3> cpu(hits_.size());
        const auto shade_on_cpu = [&] {
            shade_batch(members(materials), members(surfaces_), scene, cpu, {.visibility = visibility});
        };
        // A file's own lights may be in any units, so they set the exposure, and the sky follows it.
        float exposure = 1;
        if (!model_.lights.empty()) shade_on_cpu(), exposure = exposure_for(without_unlit(cpu));
        if (sky_) scene.environment = sky_light(*sky_, scale / exposure);
        const double cpu_time = milliseconds(shade_on_cpu);

        double gpu_time = 0;
        const GpuFrame frame{size_, surfaces_, shadows_, sky_ ? sky_->levels() : std::span<const ImageLevel>()};
        const std::vector<vec3> gpu = frame.shade(
            Checks<M, L>::glsl(), packed(materials), packed(lights), lights.size(),
            {.eye = scene.eye, .ambient = scene.ambient, .area_lights = areas, .environment = scene.environment},
            gpu_time);

        const std::string name(name_of(emitted<M>));
        const FrameReport report = Checks<M, L>::judge(materials, surfaces_, scene, visibility, gpu);
        agrees_ = agrees_ && report.wrong == 0;
        std::println("{:21} CPU {:6.2f} ms   GPU {:7.2f} ms   {}", name, cpu_time, gpu_time, report.text());
        add_row(name, cpu, gpu, exposure);
    }

    void add_row(const std::string& name, const std::vector<vec3>& cpu, const std::vector<vec3>& gpu, float exposure) {
        std::vector<vec3> difference(cpu.size());
        for (std::size_t i = 0; i < cpu.size(); ++i)
            difference[i] = min(abs(cpu[i] - gpu[i]) * exposure * difference_gain, 1.F);
        picture_.add(name + ": CPU", shrunk(shown(cpu, exposure), size_, fineness_));
        picture_.add(name + ": GPU", shrunk(shown(gpu, exposure), size_, fineness_));
        picture_.add("difference x 10,000", shrunk(difference, size_, fineness_));
    }

    Showroom room_;
    Model& model_ = room_.model;
    std::optional<Environment> sky_;
    int fineness_;
    glm::ivec2 size_;
    std::vector<Hit> hits_;
    std::vector<Surface<vec3>> surfaces_;
    std::vector<std::vector<float>> shadows_;  ///< for each area light
    Picture picture_;
    bool agrees_ = true;
};

/// With no path, the built-in one.
Environment environment_from(const std::string& path) {
    const Sky sky = path.empty() ? built_in_sky() : load_sky(path);
    return {sky.rgb, sky.width, sky.height};
}

}  // namespace

int main(int argc, char** argv) {
    constexpr auto pi = glm::pi<float>();
    const std::map<std::string, std::pair<void (Demo::*)(float), float>> shadings{
        {"gltf", {&Demo::add<Gltf>, pi}},
        {"phong", {&Demo::add<Phong>, 1}},
        {"blinn-phong", {&Demo::add<BlinnPhong>, 1}},
#ifndef HALFWAY_DEFAULT_SHADINGS_ONLY
        {"normalized-phong", {&Demo::add<NormalizedPhong>, pi}},
        {"normalized-blinn-phong", {&Demo::add<NormalizedBlinnPhong>, pi}},
        {"fixed-function", {&Demo::add<FixedFunction>, 1}},
        {"metallic-roughness", {&Demo::add<MetallicRoughness>, pi}},
        {"toon", {&Demo::add<Toon>, 1}},
#endif
    };
    std::string path, sky_path;
    std::string output = "halfway.png";
    std::vector<std::string> chosen;
    int size = 480;

    CLI::App app("Shades a model on the CPU and with the emitted GLSL, and draws both and their difference.", "demo");
    app.add_option("model", path, "An OBJ, glTF, PLY or STL file; with none, a built-in scene")
        ->check(CLI::ExistingFile);
    app.add_option("-e,--environment", sky_path,
                   "An equirectangular Radiance or OpenEXR sky; a glTF file and the built-in scene have one by default")
        ->check(CLI::ExistingFile);
    app.add_option(
           "-s,--shading", chosen,
           "A row for each; by default gltf for a glTF file, phong,blinn-phong for others, and all three for none")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(shadings));
    app.add_option("--size", size, "The width of each panel in pixels")
        ->check(CLI::Range(16, 1024))
        ->capture_default_str();
    app.add_option("-o,--output", output, "The PNG to write, or the JPEG if it ends so")->capture_default_str();

    return run_program(app, argc, argv, [&] {
        Showroom room = path.empty() ? showroom() : Showroom{load_model(path)};
        const bool is_modern = path.empty() || room.model.is_gltf;
        if (chosen.empty()) {
            if (is_modern) chosen = {"gltf"};
            if (!room.model.is_gltf) chosen.insert(chosen.end(), {"phong", "blinn-phong"});
        }
        std::optional<Environment> sky;
        if (is_modern || !sky_path.empty()) sky = environment_from(sky_path);
        const glm::ivec2 panel(size, path.empty() ? size * 5 / 8 : size);
        const std::string renderer = gl::start();
        std::println("{} triangles, {}x{} pixels; CPU: one thread of {}; GPU: {}", room.model.appearance_of.size(),
                     panel.x, panel.y, batch_instruction_set(), renderer);
        Demo demo(std::move(room), std::move(sky), panel);
        for (const std::string& name : chosen) (demo.*shadings.at(name).first)(shadings.at(name).second);
        demo.picture().save(output);
        if (!demo.agrees()) throw std::runtime_error("the CPU and the GPU differ by more than the tolerance");
        return 0;
    });
}
