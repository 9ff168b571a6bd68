// What every kind of light tells the shading loop.
#pragma once

#include "../math/geometry.hpp"

#include <concepts>

namespace halfway {

/// A light as one point receives it.
template <Vec3OrField V>
struct Incidence {
    V direction = splat<V>(0);  ///< l: the unit vector towards the light
    scalar_t<V> strength = 0;   ///< falloff times cone, before shadows

    using fields = Fields<"Incidence", "direction", "strength">;
};

/// The space outside which a light gives nothing. A batch culls by it.
struct Reach {
    vec3f position{};
    float range = 0;  ///< 0 is unlimited
    vec3f aim{};      ///< a unit vector
    float cos_outer = -1;
};

/// A light offers its incidence on a point, its colours and a `visibility`. It may add `ambient_color()`, `reach()`
/// and simple forms.
///
/// `at` is a template because a batch asks one float light about many lanes of points: the light's own conditions
/// are then plain bools, and `math::when` skips what its kind does not need.
template <class L>
concept LightSource = Struct<L> && requires(const detail::Rebound<L, vec3f> light, vec3f point) {
    { light.at(point) } -> std::same_as<Incidence<vec3f>>;
    { light.diffuse_color() } -> std::same_as<vec3f>;
    { light.specular_color() } -> std::same_as<vec3f>;
    { light.visibility } -> std::convertible_to<float>;
};

namespace detail {

template <class L>
inline constexpr int simple_forms = 0;
template <class L>
    requires requires { L::simple_forms; }
inline constexpr int simple_forms<L> = L::simple_forms;

/// A light that is known to have at most the form `Form`.
template <int Form, class L>
HALFWAY_INLINE constexpr L in_form(const L& light) {
    if constexpr (Form < simple_forms<L>) {
        return light.template in_form<Form>();
    } else {
        return light;
    }
}

/// In a shader it is a function of its own.
template <class L, Vec3 W>
HALFWAY_INLINE constexpr Incidence<W> incidence_of(const L& light, const W& point) {
    if constexpr (Symbolic<scalar_t<W>>) {
        return scalar_t<W>::record_incidence(light, point);
    } else {
        return light.at(point);
    }
}

}  // namespace detail
}  // namespace halfway
