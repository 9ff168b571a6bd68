// A G-buffer lit by 1,024 lights with a range. shade_batch culls them by itself.
#include "common/g_buffer.hpp"
#include "common/picture.hpp"
#include "common/program.hpp"

#include <halfway/batch.hpp>

#include <print>
#include <random>

namespace {

using glm::vec3;
using namespace halfway;

std::vector<Light<vec3>> scattered_lights(int count) {
    std::mt19937 random(1);  // the same picture each time
    const auto in = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    std::vector<Light<vec3>> lights;
    for (int i = 0; i < count; ++i) {
        const vec3 position{in(-14, 14), in(0.15F, 1.2F), in(-14, 6)};
        const vec3 hue = max(cos(in(0, 6.283F) + vec3(0, 2.094F, 4.189F)), 0.F);
        lights.push_back(point_light(position, 0.09F * hue, inverse_square(in(1, 2.5F))));
    }
    return lights;
}

int run(const std::string& output, glm::ivec2 size) {
    const Model model = field_of_balls();
    const std::vector<Hit> hits = rasterize(model, size);
    std::vector<BlinnPhong<vec3>> materials;
    materials.reserve(hits.size());
    for (const Hit& hit : hits) materials.push_back(model.appearance_at(hit).classic);
    const std::vector<Light<vec3>> lights = scattered_lights(1024);
    const Scene<vec3> scene{.eye = model.camera.eye, .ambient = vec3(0.01F), .lights = lights};

    // halfway starts no threads: each job of the caller's takes a range of the same batch.
    std::vector<vec3> colors(hits.size());
    const double culled_time = milliseconds([&] {
        constexpr std::size_t job = 32768;
#pragma omp parallel for schedule(dynamic)
        for (std::size_t first = 0; first < colors.size(); first += job) {
            shade_batch(members(materials), member(hits, &Hit::surface), scene, colors,
                        {.begin = first, .end = first + job});
        }
    });

    std::size_t wrong = 0;
    const double plain_time = milliseconds([&] {
#pragma omp parallel for schedule(dynamic, 1024) reduction(+ : wrong)
        for (std::size_t i = 0; i < colors.size(); ++i) {
            const vec3 expected = shade(materials[i], hits[i].surface, scene);
            const vec3 error = abs(colors[i] - expected);
            if (all(lessThanEqual(error, 1e-5F * expected)))
                continue;  // well within the tolerance, which costs more to find
            const auto allowed = convert<vec3>(tolerance(accuracy::cpu, materials[i], hits[i].surface, scene));
            wrong += all(lessThanEqual(error, allowed)) ? 0U : 1U;
        }
    });
    std::println("shade_batch: {:.1f} ms. Checking every pixel against every light: {:.0f} ms. Pixels that differ: {}",
                 culled_time, plain_time, wrong);

    Picture picture(size, 1);
    picture.add("1,024 lights", tone_mapped(colors));
    picture.save(output);
    return wrong == 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    std::string output = "deferred.png";
    int height = 540;
    CLI::App app("Lights a frame with 1,024 lights, and checks it against lighting every pixel with every light.",
                 "deferred");
    app.add_option("-o,--output", output, "The PNG to write, or the JPEG if it ends so")->capture_default_str();
    app.add_option("--height", height, "Of the 16:9 frame, in pixels")
        ->check(CLI::Range(16, 2160))
        ->capture_default_str();
    return run_program(app, argc, argv, [&] { return run(output, {height * 16 / 9, height}); });
}
