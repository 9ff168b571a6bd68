// Path traces a dozen of OpenPBR's materials, or a model with glTF's. All the lighting is halfway's.
#include "common/picture.hpp"
#include "common/program.hpp"
#include "common/sky.hpp"
#include "tracer/dozen.hpp"

namespace {

using glm::vec3;
using namespace halfway;

struct Options {
    std::string model, environment, output = "ray_tracer.png";
    int size = 540, samples = 64;
};

/// The camera's field of view spans the width.
template <template <class> class M>
std::vector<vec3> rendered(const PathTracer<M>& tracer, glm::uvec2 size, int samples) {
    const Camera& camera = tracer.model.camera;
    const vec3 forward = normalize(camera.target - camera.eye);
    const vec3 right = normalize(cross(forward, vec3(0, 1, 0))) * std::tan(camera.field_of_view / 2),
               up = cross(right, forward);
    std::vector<vec3> colors(std::size_t{size.x} * size.y, vec3(0));
    for (int sample = 0; sample < samples; ++sample) {
#pragma omp parallel for schedule(dynamic)
        for (std::size_t y = 0; y < size.y; ++y) {
            const glm::vec2 within = fract(0.5F + glm::vec2(0.75487767F, 0.56984029F) * static_cast<float>(sample));
            std::vector<Path> paths(size.x);
            for (std::size_t x = 0; x < size.x; ++x) {
                const glm::vec2 place =
                    (2.F * (glm::vec2(x, y) + within) - glm::vec2(size)) / static_cast<float>(size.x);
                paths[x] = {camera.eye, normalize(forward + place.x * right + place.y * up), y * size.x + x};
            }
            tracer.trace(std::move(paths), colors, y + size.y * static_cast<std::size_t>(sample));
        }
        std::cerr << "\rsample " << sample + 1 << " of " << samples << std::flush;
    }
    std::cerr << '\n';
    for (vec3& color : colors) color /= static_cast<float>(samples);
    return colors;
}

/// Blue above, and dim below.
Sky plain_sky() {
    Sky sky{32, 16};
    for (std::size_t i = 0; i < sky.width * sky.height; ++i) {
        const std::size_t row = i / sky.width;
        const vec3 color = vec3(0.2F, 0.24F, 0.32F) * (1 - 0.058F * static_cast<float>(row));
        sky.rgb.insert(sky.rgb.end(), {color.r, color.g, color.b});
    }
    return sky;
}

/// A glTF solid absorbs over the distance that is traced, and not over its thickness.
Matter<Gltf> matter_of(const Model& model, const Hit& hit) {
    Physical material = model.physical_at(hit);
    const float depth = std::exchange(material.attenuation_distance, 0) * model.scale;
    const bool is_solid =
        material.thickness > 0 && material.metallic < 1 && material.transmission + material.diffuse_transmission > 0;
    if (is_solid && hit.is_back) material.clearcoat_normal *= -1;  // outwards again, as the tracer turns the normal
    if (material.unlit > 0) material.emissive = material.base_color;
    const bool absorbs = material.thickness > 0 && depth > 0;
    return {material, is_solid, absorbs ? -log(max(material.attenuation_color, 1e-12F)) / depth : vec3(0)};
}

int run(const Options& options) {
    const Sky sky = options.environment.empty() ? plain_sky() : load_sky(options.environment);
    const Environment environment(sky.rgb, sky.width, sky.height, {.width = sky.width > 256 ? 1024U : 256U});
    Lighting lighting{.sky = environment_light<vec3>(environment)};
    const glm::ivec2 size(options.size, options.model.empty() ? options.size * 3 / 4 : options.size);
    Picture picture(size, 1);
    if (options.model.empty()) {
        if (options.environment.empty())
            lighting.panels = panels_of_dozen(), lighting.sky->settings.intensity = {2.4F, 2, 1.5F};
        picture.add("path traced", tone_mapped(rendered(dozen().under(lighting), size, options.samples)));
    } else {
        Model model = load_model(options.model);
        model.left_out.erase(scene_behind_glass);
        model.name_what_is_left_out();
        const bool own_lights = !model.lights.empty();
        if (own_lights || options.environment.empty()) lighting.lamps = model.lights_or_default();
        if (own_lights && options.environment.empty()) lighting.sky.reset();
        for (Light<vec3>& lamp : lighting.lamps) lamp.color *= own_lights ? 1 : std::numbers::pi_v<float>;
        const PathTracer<Gltf> tracer{model, lighting, [&](const Hit& hit) { return matter_of(model, hit); }};
        const std::vector<vec3> colors = rendered(tracer, size, options.samples);
        picture.add("path traced", tone_mapped(colors, own_lights ? exposure_for(colors) : 1));
    }
    picture.save(options.output);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    CLI::App app("Path traces a model, or a dozen materials.", "ray_tracer");
    app.add_option("model", options.model, "An OBJ, glTF, PLY or STL file; with none, a built-in scene")
        ->check(CLI::ExistingFile);
    app.add_option("--environment", options.environment, "An equirectangular Radiance or OpenEXR sky")
        ->check(CLI::ExistingFile);
    app.add_option("--size", options.size, "The width of the picture in pixels")
        ->check(CLI::Range(16, 4096))
        ->capture_default_str();
    app.add_option("--samples", options.samples, "Paths for each pixel")
        ->check(CLI::Range(1, 65536))
        ->capture_default_str();
    app.add_option("-o,--output", options.output, "The PNG to write, or the JPEG if it ends so")->capture_default_str();
    return run_program(app, argc, argv, [&] { return run(options); });
}
