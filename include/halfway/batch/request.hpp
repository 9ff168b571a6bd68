// A call of `shade_batch`, checked and in float. Nothing here depends on the instruction set.
#pragma once

#include "../fields/check.hpp"
#include "../materials/material.hpp"
#include "options.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <new>
#include <span>
#include <string>
#include <vector>

namespace halfway::detail {

template <template <class> class M, template <class> class L, class Out, class SceneType = Scene<vec3f, L>>
struct Request {
    const M<Field3>& material;
    const Surface<Field3>& surface;
    SceneType scene;
    const Out& out;
    const BatchOptions& options;
    std::size_t end;

    template <template <class> class Other>
    [[nodiscard]] Request<Other, L, Out, SceneType> with(const Other<Field3>& other) const {
        return {other, surface, scene, out, options, end};
    }
};

/// Lights in float, which are the caller's own if those are.
template <class L>
class LightsInFloat {
public:
    using Converted = Rebound<L, vec3f>;

    /// It lasts as long as this does.
    View<Converted> of(View<L> given) {
        if constexpr (std::same_as<L, Converted>) {
            return given;
        } else {
            if (given.size() > few) many_.resize(given.size());
            Converted* const copies = given.size() > few ? many_.data() : reinterpret_cast<Converted*>(few_.data());
            for (std::size_t i = 0; i < given.size(); ++i) new (copies + i) Converted(convert<vec3f>(given[i]));
            return std::span(copies, given.size());
        }
    }

private:
    static constexpr std::size_t few = 16;

    alignas(Converted) std::array<std::byte, few * sizeof(Converted)> few_;
    std::vector<Converted> many_;
};

template <class SceneType, std::size_t Outputs>
void check_options(BatchCheck<Outputs>& check, const SceneType& scene, const BatchOptions& options) {
    if (options.view) check.input(*options.view, "options.view");
    if (options.ambient) check.input(*options.ambient, "options.ambient");
    std::size_t lights = scene.lights.size();
    if constexpr (HasWideLights<SceneType>) {
        if (options.probe) check.input(*options.probe, "options.probe");
        lights += scene.area_lights.size();
    } else if (options.probe) {
        fail("options.probe needs a WideScene, from <halfway/environment.hpp>");
    }
    if (!options.visibility.empty() && options.visibility.size() != lights) {
        fail("options.visibility has " + std::to_string(options.visibility.size()) + " fields, but the scene has " +
             std::to_string(lights) + " lights");
    }
    for (const Field& shadow : options.visibility) check.input(shadow, "a field of options.visibility");
}

/// Checks the arguments, then calls `run` with a Request.
template <template <class> class M, template <class, template <class> class> class SceneType, template <class> class L,
          Vec3 V, class Out, std::size_t Outputs, class Run>
void submit(BatchCheck<Outputs>& check, const M<Field3>& material, const Surface<Field3>& surface,
            const SceneType<V, L>& scene, const Out& out, const BatchOptions& options, Run run) {
    check.input(material, "material");
    check.input(surface, "surface");
    check_options(check, scene, options);
    const std::size_t end = std::min(options.end, check.count());
    if (options.begin > end) {
        fail("options.begin is " + std::to_string(options.begin) + ", past the end at " + std::to_string(end));
    }

    LightsInFloat<L<V>> lamps;
    Request<M, L, Out, SceneType<vec3f, L>> request{
        material,
        surface,
        {convert<vec3f>(scene.eye), convert<vec3f>(scene.view), convert<vec3f>(scene.ambient), lamps.of(scene.lights),
         scene.two_sided},
        out,
        options,
        end};
    if constexpr (HasWideLights<SceneType<V, L>>) {
        LightsInFloat<typename decltype(scene.area_lights)::value_type> areas;
        request.scene.area_lights = areas.of(scene.area_lights);
        if (scene.environment) request.scene.environment.emplace(*scene.environment);
        request.scene.probe = converted<vec3f>(scene.probe);
        run(request);
    } else {
        run(request);
    }
}

template <template <class> class M, class SceneType, class Out, class Run>
void submit(const M<Field3>& material, const Surface<Field3>& surface, const SceneType& scene, const Out& out,
            const BatchOptions& options, Run run) {
    BatchCheck<numbers_in<Out>()> check(out);
    submit(check, material, surface, scene, out, options, run);
}

}  // namespace halfway::detail
