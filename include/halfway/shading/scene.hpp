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

template <Vec3 V>
using FixedFunctionScene = Scene<V, FixedFunctionLight>;

/// OpenGL's default light model in eye space: ambient light of 0.2, and a distant viewer along +z.
/// For a local viewer, set `view` to zero.
template <Vec3 V>
constexpr FixedFunctionScene<V> fixed_function_scene(View<FixedFunctionLight<V>> lights) {
    return {.view = detail::make_vector<V>(0, 0, 1), .ambient = splat<V>(0.2), .lights = lights};
}

}  // namespace halfway
