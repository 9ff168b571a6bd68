// `scattering` in float, in a batch and as emitted functions, against double. lighting/ holds double to the integrals.
#include "../../examples/toon.hpp"
#include "../support/coated.hpp"
#include "../support/everywhere.hpp"
#include "../support/shader_text.hpp"

#include <halfway/gltf.hpp>
#include <halfway/open_pbr.hpp>

namespace agreement_scattering_test {
namespace {

using namespace halfway;

template <class V, template <class> class M, class Number>
Numbers one_by_one(const std::vector<Number>& inputs) {
    Numbers results;
    for (const Number* next = inputs.data(); next != inputs.data() + inputs.size();) {
        const auto material = take<M<V>>(next);
        const auto [n, v, l, u] = take<std::array<V, 4>>(next);
        const auto bsdf = scattering(material, n, v);
        flatten(PathStep<V>{bsdf.eval(l), bsdf.density(l), bsdf.sample(u)}, results);
    }
    return results;
}

template <template <class> class M>
Numbers in_batch(const std::vector<float>& inputs, std::size_t width) {
    std::vector<PathStep<glm::vec3>> answers(inputs.size() / width);
    const auto fields = describing::columns(std::span(inputs), width);
    const auto* next = fields.data();
    const auto material = take<M<Field3>>(next);
    const auto [n, v, l, u] = take<std::array<Field3, 4>>(next);
    const auto out = output_members(answers);
    const auto bsdf = scattering_batch(material, n, v);
    if constexpr (detail::InSteps<M<vec3f>>) {  // a third of the time to compile
        bsdf.step(l, u, out);
    } else {
        bsdf.eval(l, out.value);
        bsdf.density(l, out.density);
        bsdf.sample(u, out.next);
    }
    Numbers results;
    for (const auto& answer : answers) flatten(answer, results);
    return results;
}

template <template <class> class M>
Kernel kernel_of(Language language, const std::vector<std::string>& paths) {
    Emitter emitter(language);
    const ScatteringNames names = emitter.add(scattering_of(emitted<M>));
    std::string body = declare(language, names.material, "material") + declare(language, names.scattering, "bsdf") +
                       declare(language, "hw_Bounce", "next");
    for (const char* name : {"n", "v", "l", "u", "value"}) body += declare(language, vector_type(language), name);
    body += read_arguments(paths) + "bsdf = " + names.begin + "(material, n, v);\nvalue = " + names.eval +
            "(bsdf, l);\nnext = " + names.sample + "(bsdf, u);\n";
    std::vector<std::string> results{"value.x", "value.y", "value.z", names.density + "(bsdf, l)"};
    add_paths<Bounce<vec3f>>("next", results);
    return {emitter.text(), body + write_results(results), paths.size(), results.size()};
}

/// Lobes are kept wide, so that one bound serves all: a highlight of shininess s magnifies rounding s times.
float member_named(const std::string& path, Random& random) {
    if (has(path, "shininess")) return random.one_in(8) ? 0 : random.real(1, 100);
    if (has(path, "bands")) return 3;
    if (has(path, "unlit")) return 0;
    if (has(path, "ior")) return random.real(1.5, 2.5);
    if (has(path, "iridescence_thickness")) return random.real(0, 800);
    if (has(path, "thin_walled") || has(path, "walk")) return random.pick({0.F, 1.F});
    if (has(path, "abbe")) return random.real(20, 60);
    if (has(path, "specular_weight")) return random.real(0.7, 1.3);  // which scales the index
    if (has(path, "roughness_anisotropy")) return random.one_in(3) ? 0 : random.real(0, 0.6);
    if (has(path, "roughness")) return random.real(0.3, 1);
    if (path.ends_with(".thickness")) return random.pick({0.F, 1.F});
    return random.one_in(8) ? 0 : random.real(0, 1);
}

template <template <class> class M>
void check(Emitted<M> /*tag*/) {
    std::vector<std::string> paths;
    add_paths<M<vec3f>>("material", paths);
    Random random(1);
    std::vector<float> inputs;
    for (int i = 0; i < 1001; ++i) {
        for (const std::string& path : paths) inputs.push_back(member_named(path, random));
        const glm::dvec3 n = random.direction();
        for (const glm::dvec3& way :
             {n * 2.0, random.off(n, random.in(0, 1.8)) * 5.0, random.off(n, random.in(0, 1.8))})
            flatten(way, inputs);
        flatten(random.box(0, 1), inputs);
    }
    for (const char* name : {"n", "v", "l", "u"}) add_paths<vec3f>(name, paths);

    const Numbers expected = one_by_one<vec3d, M>(Numbers(inputs.begin(), inputs.end()));
    const auto judge = [&](const std::string& back_end, const auto& results) {
        REQUIRE(results.size() == expected.size());
        double worst = 0;
        for (std::size_t i = 0; i < results.size(); ++i)
            worst = std::max(worst, gap(results[i], expected[i]) / std::max(std::abs(expected[i]), 1.0));
        CHECK_MESSAGE(worst < 2e-4, name_of(emitted<M>), " on ", back_end);
    };
    judge("float", one_by_one<glm::vec3, M>(inputs));
    judge("a batch", in_batch<M>(inputs, paths.size()));
    if constexpr (HALFWAY_TEST_SHADERS) {
        check_reads_well(emit(Language::glsl, scattering_of(emitted<M>)));
        for (const Runner& runner : runners()) {
            if (!skipped(runner.missing()))
                judge(runner.name, runner.run(kernel_of<M>(runner.language, paths), inputs));
        }
    }
}

}  // namespace

TEST_CASE("scattering agrees on every back end") {
    check(emitted<Coated>);
    // The builds that vary only the C++ take one material for each sampler.
    if constexpr (HALFWAY_TEST_SHADERS) {
        const auto if_material = []<class T>(const T& entry) {
            if constexpr (!AnyTerm<T>) check(entry);
        };
        visit_library([&](const auto&... entries) { (if_material(entries), ...); });
        check(emitted<Toon>);
        check(emitted<Gltf>);
        check(emitted<OpenPbr>);
    } else {
        check(emitted<FixedFunction>);
    }
}

}  // namespace agreement_scattering_test
