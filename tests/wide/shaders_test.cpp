// The emitted functions for wide lights in every language, against `direct` in double.
#include "../../examples/toon.hpp"
#include "../support/coated.hpp"
#include "../support/everywhere.hpp"
#include "../support/shader_text.hpp"
#include "integrals.hpp"

#include <halfway/gltf.hpp>
#include <halfway/open_pbr.hpp>

#include <print>

namespace wide_shaders_test {

using namespace halfway;

namespace {

constexpr std::array kinds{"area", "environment", "probe"};

template <template <class> class M>
Kernel kernel_of(Language language, const std::vector<std::string>& paths, const Picture& picture) {
    Emitter emitter(language);
    const WideLightNames names = emitter.add(wide_lights_of(emitted<M>));
    std::string body = declare(language, names.material, "material") + declare(language, "hw_Surface", "surface") +
                       declare(language, vector_type(language), "view") + declare(language, names.wide, "wide");
    std::string calls = "wide = " + names.begin + "(material, surface, view);\n";
    std::vector<std::string> results;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const std::string kind = kinds[i], levels = i == 1 ? ", " + picture_argument(language) : "";
        body += declare(language, names.lights[i], kind) + declare(language, vector_type(language), "of_" + kind);
        calls += std::format("of_{0} = {1}(wide, {0}{2});\n", kind, names.functions[i], levels);
        add_paths<vec3f>("of_" + kind, results);
    }
    return {.library = emitter.text(),
            .body = body + read_arguments(paths) + calls + write_results(results),
            .inputs = paths.size(),
            .outputs = results.size(),
            .picture = &picture};
}

float member_named(const std::string& path, Random& random) {
    if (has(path, "shininess")) return random.one_in(8) ? 0 : static_cast<float>(random.logarithmic(1, 2000));
    if (has(path, "bands")) return 3;
    if (has(path, "unlit")) return 0;
    if (has(path, "thin_walled")) return random.pick({0.F, 1.F});
    if (has(path, "abbe")) return random.real(20, 60);
    if (has(path, "ior")) return random.real(1.2, 2.5);
    if (has(path, "iridescence_thickness")) return random.real(0, 800);
    return random.one_in(3) ? 0 : random.real(0, 1);
}

/// What the shaders are given, what they must give, and how nearly.
struct Trials {
    std::vector<float> inputs;
    Numbers expected, bounds;
};

template <template <class> class M>
Trials trials_of(const std::vector<std::string>& members, const ImageView& image) {
    static const Environment unused(std::array{0.F, 0.F, 0.F}, 1, 1, {.width = 256});
    Random random(1);
    Trials trials;
    for (std::size_t i = 0; i < 600; ++i) {
        std::vector<float> given;
        given.reserve(members.size());
        for (const std::string& path : members) given.push_back(member_named(path, random));
        const wide::Trial trial(random, i % 3, i % 5 == 0 ? -1 : 1);
        const vec3d x = convert<vec3d>(random.direction()), y = around_normal(x, vec3d{1, 0, 0}),
                    position = convert<vec3d>(random.box(-1, 1));
        const mat3d turn{x, y, math::cross(x, y)};
        AreaLight<vec3d> panel = trial.light;
        panel.position = turn * panel.position + position, panel.half_width = turn * panel.half_width,
        panel.half_height = turn * panel.half_height;
        panel.two_sided = random.pick({0, 1}), panel.inverse_range = random.pick({0.0, 0.5});
        flatten(Surface<vec3d>{position, turn[2] * 2}, given);
        flatten(turn * trial.v * 3, given);
        flatten(panel, given);
        flatten(EnvironmentSettings<vec3d>{{y, turn[2], x}, {1, 2, 0.5}, 2}, given);
        for (std::size_t k = 0; k < 5; ++k) flatten(random.box(0, 1), given);
        trials.inputs.insert(trials.inputs.end(), given.begin(), given.end());

        const float* next = given.data();
        const auto material = take<M<vec3d>>(next);
        const auto surface = take<Surface<vec3d>>(next);
        const auto view = take<vec3d>(next);
        const std::array areas{take<AreaLight<vec3d>>(next)};
        auto environment = environment_light<vec3d>(unused);
        environment.settings = take<EnvironmentSettings<vec3d>>(next), environment.levels = image;
        for (const WideScene<vec3d>& scene : {WideScene<vec3d>{.view = view, .area_lights = areas},
                                              {.view = view, .environment = environment},
                                              {.view = view, .probe = take<Probe<vec3d>>(next)}}) {
            const Components<vec3d> parts = shade_components(material, surface, scene);
            flatten(parts.diffuse + parts.specular, trials.expected);
            flatten(tolerance(accuracy::gpu, material, surface, scene), trials.bounds);
        }
    }
    return trials;
}

/// The tolerance must hold, and must be tight enough to show an error of 1% in an area light, at most
/// points where that returns a thousandth of its radiance.
void judge(const std::string& name, const Trials& trials, const std::vector<float>& results) {
    REQUIRE(results.size() == trials.expected.size());
    double worst = 0, lit = 0, tight = 0;
    for (std::size_t i = 0; i < results.size(); ++i) {
        worst = std::max(worst, gap(results[i], trials.expected[i]) / trials.bounds[i]);
        if (i % 9 >= 3 || trials.expected[i] < 1e-3) continue;
        ++lit, tight += trials.bounds[i] < 0.01 * trials.expected[i] ? 1 : 0;
    }
    std::println("wide lights, {}: {:.2f} of the tolerance, which is under 1% at {:.0f}% of points", name, worst,
                 100 * tight / lit);
    CHECK_MESSAGE(worst <= 1, name);
    CHECK_MESSAGE(tight > 0.7 * lit, name);
}

template <template <class> class M>
void check(Emitted<M> tag) {
    check_reads_well(emit(Language::glsl, wide_lights_of(tag)));
    const Picture picture = random_picture();
    const auto levels = picture.levels();
    std::vector<std::string> paths;
    add_paths<M<vec3f>>("material", paths);
    const Trials trials = trials_of<M>(paths, view_of(levels));
    add_paths<Surface<vec3f>>("surface", paths);
    add_paths<vec3f>("view", paths);
    add_paths<AreaLight<vec3f>>("area", paths);
    add_paths<EnvironmentSettings<vec3f>>("environment", paths);
    add_paths<Probe<vec3f>>("probe", paths);
    const auto run = [&](const Runner& runner) {
        judge(std::format("{} on {}", name_of(tag), runner.name), trials,
              runner.run(kernel_of<M>(runner.language, paths, picture), trials.inputs));
    };
    std::same_as<M<vec3f>, OpenPbr<vec3f>> ? on_each_language(run) : on_each_runner(run);
}

}  // namespace

TEST_CASE("wide lights agree in every language") {
    // Between them these have every kind of spread.
    check(emitted<NormalizedPhong>);
    check(emitted<BlinnPhong>);
    check(emitted<Coated>);
    check(emitted<Toon>);
    check(emitted<Gltf>);
    check(emitted<OpenPbr>);
}

}  // namespace wide_shaders_test
