// The point to be shaded, and what surrounds it.
#pragma once

#include "../lights/fixed_function_light.hpp"
#include "../lights/light.hpp"

#include <concepts>
#include <span>
#include <type_traits>
#include <utility>

namespace halfway {

template <Vec3OrField V>
struct Surface {
    V position = splat<V>(0);
    V normal = splat<V>(0);  ///< of any length

    using fields = Fields<"Surface", "position", "normal">;
};

/// A span of constant elements that cannot be made from a temporary container, which would leave it dangling.
template <class T>
struct View : std::span<const T> {
    constexpr View() = default;

    template <class Range>
        requires std::ranges::borrowed_range<Range> && std::convertible_to<Range, std::span<const T>>
    constexpr View(Range&& range) : std::span<const T>(std::forward<Range>(range)) {}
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

namespace detail {

/// The light that a material takes wherever one type must be fixed in advance: in shaders and dispatched kernels.
template <class M>
struct LightOf {
    using Type = Light<vec3f>;
};

template <class M>
    requires requires { typename M::template light_type<vec3f>; }
struct LightOf<M> {
    using Type = typename M::template light_type<vec3f>;
};

}  // namespace detail
}  // namespace halfway
