// A call of `shade_batch`, checked and in float. Nothing here depends on the instruction set.
#pragma once

#include "../fields/check.hpp"
#include "../materials/material.hpp"
#include "options.hpp"

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <vector>

namespace halfway::detail {

template <template <class> class M, template <class> class L, class Out>
struct Request {
    const M<Field3>& material;
    const Surface<Field3>& surface;
    Scene<vec3f, L> scene;
    const Out& out;
    const BatchOptions& options;
    std::size_t end;

    template <template <class> class Other>
    [[nodiscard]] Request<Other, L, Out> with(const Other<Field3>& other) const {
        return {other, surface, scene, out, options, end};
    }
};

/// Checks the arguments, then calls `run` with a Request.
template <template <class> class M, template <class> class L, Vec3 V, class Out, std::size_t Outputs, class Run>
void submit(BatchCheck<Outputs>& check, const M<Field3>& material, const Surface<Field3>& surface,
            const Scene<V, L>& scene, const Out& out, const BatchOptions& options, Run run) {
    check.input(material, "material");
    check.input(surface, "surface");
    if (options.view) check.input(*options.view, "options.view");
    if (options.ambient) check.input(*options.ambient, "options.ambient");
    if (!options.visibility.empty() && options.visibility.size() != scene.lights.size()) {
        fail("options.visibility has " + std::to_string(options.visibility.size()) + " fields, but the scene has " +
             std::to_string(scene.lights.size()) + " lights");
    }
    for (const Field& shadow : options.visibility) check.input(shadow, "a field of options.visibility");
    const std::size_t end = std::min(options.end, check.count());
    if (options.begin > end) {
        fail("options.begin is " + std::to_string(options.begin) + ", past the end at " + std::to_string(end));
    }

    Scene<vec3f, L> in_float{
        convert<vec3f>(scene.eye), convert<vec3f>(scene.view), convert<vec3f>(scene.ambient), {}, scene.two_sided};
    std::vector<L<vec3f>> converted;
    if constexpr (std::same_as<V, vec3f>) {
        in_float.lights = scene.lights;
    } else {
        converted.resize(scene.lights.size());
        for (std::size_t i = 0; i < converted.size(); ++i) converted[i] = convert<vec3f>(scene.lights[i]);
        in_float.lights = converted;
    }
    run(Request<M, L, Out>{material, surface, in_float, out, options, end});
}

template <template <class> class M, template <class> class L, Vec3 V, class Out, class Run>
void submit(const M<Field3>& material, const Surface<Field3>& surface, const Scene<V, L>& scene, const Out& out,
            const BatchOptions& options, Run run) {
    BatchCheck<numbers_in<Out>()> check(out);
    submit(check, material, surface, scene, out, options, run);
}

}  // namespace halfway::detail
