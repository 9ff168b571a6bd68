// The point to be shaded, and what surrounds it.
#pragma once

#include "../core/view.hpp"
#include "../lights/fixed_function_light.hpp"
#include "../lights/makers.hpp"

namespace halfway {

template <Vec3OrField V>
struct Surface {
    V position = splat<V>(0);
    V normal = splat<V>(0);  ///< of any length

    using fields = Fields<"Surface", "position", "normal">;
};

template <Vec3 V, template <class> class LightType = Light>
struct Scene {
    V eye = splat<V>(0);
    V view = splat<V>(0);  ///< if not zero, the direction to a distant viewer, which stands in for the eye
    V ambient = splat<V>(0);
    View<LightType<V>> lights{};
    bool two_sided = false;  ///< light the side of each surface that the viewer sees
};

namespace detail {

/// The WideScene of <halfway/environment.hpp>. Batches and checks take it without that header, so that other programs
/// do not compile it.
template <class SceneType>
concept HasWideLights = requires(const SceneType& scene) { scene.area_lights; };

template <template <class, template <class> class> class SceneType, Vec3 V, template <class> class L>
constexpr Scene<V, L> lamps_of(const SceneType<V, L>& scene) {
    return {scene.eye, scene.view, scene.ambient, scene.lights, scene.two_sided};
}

/// An optional value in another vector type.
template <Vec3 W, template <class> class Optional, class T>
constexpr Optional<Rebound<T, W>> converted(const Optional<T>& value) {
    if (!value) return {};
    return convert<W>(*value);
}

}  // namespace detail

template <Vec3 V>
using FixedFunctionScene = Scene<V, FixedFunctionLight>;

/// OpenGL's default light model in eye space: ambient light of 0.2, and a distant viewer along +z.
/// For a local viewer, set `view` to zero.
template <Vec3 V>
constexpr FixedFunctionScene<V> fixed_function_scene(View<FixedFunctionLight<V>> lights) {
    return {.view = detail::make_vector<V>(0, 0, 1), .ambient = splat<V>(0.2), .lights = lights};
}

}  // namespace halfway
