// What a material is. halfway's own materials use nothing more than this.
#pragma once

#include "../lights/light.hpp"
#include "../lobes/steps.hpp"

#include <concepts>

namespace halfway {

/// The four parts of a colour.
template <Vec3OrField V>
struct Components {
    V ambient = splat<V>(0);
    V diffuse = splat<V>(0);
    V specular = splat<V>(0);
    V emissive = splat<V>(0);

    using fields = Fields<"Components", "ambient", "diffuse", "specular", "emissive">;
};

/// How much of one light a surface passes to the viewer, with n.l included where the model wants it. Each lobe is a
/// scalar or a colour; the specular one may be a Highlight.
template <class Diffuse, class Specular>
struct Lobes {
    Diffuse diffuse;
    // Past 16 bytes, or Clang repacks the floats for registers through the stack, where the loads stall.
    alignas(16) alignas(Specular) Specular specular;
};

template <class Diffuse, class Specular>
Lobes(Diffuse, Specular) -> Lobes<Diffuse, Specular>;

namespace detail {

template <class M, class V>
concept Scatters = requires(const M& material, const V& direction) {
    { material.scatter(direction, direction) } -> LobeSum;
};

template <class M, class V>
concept HasTwoLobes = requires(const M& material, const V& direction) {
    { material.colors() } -> std::same_as<Components<V>>;
    material.lobes(direction, direction, direction).diffuse;
    material.lobes(direction, direction, direction).specular;
};

}  // namespace detail

/// A struct with a field list and
///
///     auto scatter(V n, V v) const;         // a sum of lobes
///     V ambient_color() const;              // optional: multiplies ambient light
///     S ambient_occlusion() const;          // optional: multiplies what environments and probes give
///     V emissive_color() const;             // optional; `shade` prefers one that takes n and v
///
/// or, as the short way to write a sum of two,
///
///     auto lobes(V n, V l, V v) const;      // Lobes, for one light
///     Components<V> colors() const;         // their colours, and the other two
///
/// It may add `V finish(Components<V>) const` in place of the plain sum, and an alias template `light_type` for the
/// lights that its shaders take in place of Light.
template <class M>
concept Material = Struct<M> && (detail::Scatters<detail::Rebound<M, vec3f>, vec3f> ||
                                 detail::HasTwoLobes<detail::Rebound<M, vec3f>, vec3f>);

namespace detail {

template <class M, Vec3 V>
struct TwoLobes {
    M material;
    V n, v;

    [[nodiscard]] HALFWAY_INLINE constexpr auto eval(const V& l) const { return material.lobes(n, l, v); }
};

/// n and v are unit vectors.
template <template <class> class M, Vec3 V>
HALFWAY_INLINE constexpr auto lobes_of(const M<V>& material, const V& n, const V& v) {
    if constexpr (Scatters<M<V>, V>) {
        return material.scatter(n, v);
    } else {
        const Components<V> colors = material.colors();
        return Tinted<V, TwoLobes<M<V>, V>, Part::diffuse, Part::specular>{{material, n, v},
                                                                           {colors.diffuse, colors.specular}};
    }
}

template <template <class> class M, Vec3 V>
using LobesOf = decltype(lobes_of(std::declval<M<V>>(), std::declval<V>(), std::declval<V>()));

/// Nothing, unless the material gives its lobes in steps.
template <template <class> class M, Vec3 V>
HALFWAY_INLINE constexpr auto steps_of([[maybe_unused]] const M<V>& material, [[maybe_unused]] const V& n,
                                       [[maybe_unused]] const V& v) {
    if constexpr (InSteps<M<V>>) {
        return material.lobe_steps(n, v);
    } else {
        return nullptr;
    }
}

template <template <class> class M, Vec3 V, class Steps>
HALFWAY_INLINE constexpr auto lobes_for_loop([[maybe_unused]] const M<V>& material, [[maybe_unused]] const Steps& steps,
                                             [[maybe_unused]] const V& n, [[maybe_unused]] const V& v) {
    if constexpr (InSteps<M<V>>) {
        return one_by_one(steps);
    } else {
        return lobes_of(material, n, v);
    }
}

/// The parts of a colour that need no lobe.
template <template <class> class M, Vec3 V>
HALFWAY_INLINE constexpr Components<V> unlit(const M<V>& material, const V& ambient_light) {
    Components<V> parts;
    if constexpr (!Scatters<M<V>, V>) {
        const Components<V> colors = material.colors();
        parts = {.ambient = ambient_light * colors.ambient, .emissive = colors.emissive};
    }
    if constexpr (requires { material.ambient_color(); }) parts.ambient = ambient_light * material.ambient_color();
    if constexpr (requires { material.emissive_color(); }) parts.emissive = material.emissive_color();
    return parts;
}

template <Vec3 V>
HALFWAY_INLINE constexpr Components<V> sum_of_parts(const Components<V>& a, const Components<V>& b) {
    return {a.ambient + b.ambient, a.diffuse + b.diffuse, a.specular + b.specular, a.emissive + b.emissive};
}

template <template <class> class M, Vec3 V>
HALFWAY_INLINE constexpr V final_color([[maybe_unused]] const M<V>& material, const Components<V>& parts) {
    if constexpr (requires { material.finish(parts); }) {
        return material.finish(parts);
    } else {
        return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
    }
}

/// The light that a material takes wherever one type must be fixed in advance: in shaders and dispatched kernels.
template <class M>
struct LightOf {
    using Type = Light<vec3f>;
};

template <class M>
    requires requires { typename M::template light_type<vec3f>; }
struct LightOf<M> {
    using Type = M::template light_type<vec3f>;
};

}  // namespace detail
}  // namespace halfway
