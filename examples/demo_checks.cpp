#include "demo_checks.hpp"

#include "toon.hpp"

#include <halfway/emit.hpp>
#include <halfway/gltf.hpp>

using glm::vec3;
using namespace halfway;

template <template <class> class M, template <class> class L>
std::string Checks<M, L>::glsl() {
    Emitter emitter(Language::glsl, {.load_lights = true});
    const MaterialNames names = emitter.add(emitted<M>);
    return emitter.text() + "#define Material " + names.material + "\n#define Light " + names.light +
           "\n#define shade " + names.shade + "\n#define load_light " + names.load_light + '\n';
}

template <template <class> class M, template <class> class L>
FrameReport Checks<M, L>::judge(std::span<const M<vec3>> materials, std::span<const Surface<vec3>> surfaces,
                                const Scene<vec3, L>& scene, std::span<const vec3> frame) {
    return check_frame(members(materials), members(surfaces), scene, frame);
}

template struct Checks<Phong, Light>;
template struct Checks<BlinnPhong, Light>;
template struct Checks<NormalizedPhong, Light>;
template struct Checks<NormalizedBlinnPhong, Light>;
template struct Checks<FixedFunction, FixedFunctionLight>;
template struct Checks<MetallicRoughness, Light>;
template struct Checks<Gltf, Light>;
template struct Checks<Toon, Light>;
