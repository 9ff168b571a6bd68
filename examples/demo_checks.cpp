#include "demo_checks.hpp"

#include "toon.hpp"

#include <halfway/emit.hpp>
#include <halfway/gltf.hpp>

#include <map>

using glm::vec3;
using namespace halfway;

template <template <class> class M, template <class> class L>
std::string Checks<M, L>::glsl() {
    Emitter emitter(Language::glsl, {.load_lights = true});
    const MaterialNames names = emitter.add(emitted<M>);
    const WideLightNames wide = emitter.add(wide_lights_of(emitted<M>));
    const std::map<std::string, std::string> macros{
        {"Material", names.material},
        {"Light", names.light},
        {"load_light", names.load_light},
        {"Shading", names.shading},
        {"begin", names.begin},
        {"add_lights", names.add_lights},
        {"finish", names.finish},
        {"Wide", wide.wide},
        {"begin_wide", wide.begin},
        {"lit_by_area", wide.functions[0]},
        {"lit_by_environment", wide.functions[1]},
        {"is_clamped", std::same_as<M<vec3>, FixedFunction<vec3>> ? "true" : "false"}};
    std::string text = emitter.text();
    for (const auto& [macro, name] : macros)
        text.append("#define ").append(macro).append(" ").append(name).append("\n");
    return text;
}

template <template <class> class M, template <class> class L>
FrameReport Checks<M, L>::judge(std::span<const M<vec3>> materials, std::span<const Surface<vec3>> surfaces,
                                const WideScene<vec3, L>& scene, View<Field> visibility, std::span<const vec3> frame) {
    return check_frame(members(materials), members(surfaces), scene, frame, {.visibility = visibility});
}

template struct Checks<Gltf, Light>;
template struct Checks<Phong, Light>;
template struct Checks<BlinnPhong, Light>;
#ifndef HALFWAY_DEFAULT_SHADINGS_ONLY
template struct Checks<NormalizedPhong, Light>;
template struct Checks<NormalizedBlinnPhong, Light>;
template struct Checks<FixedFunction, FixedFunctionLight>;
template struct Checks<MetallicRoughness, Light>;
template struct Checks<Toon, Light>;
#endif
