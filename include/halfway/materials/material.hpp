// What a material is. halfway's own materials use nothing more than this.
#pragma once

#include "../core/convert.hpp"

#include <concepts>

namespace halfway {

/// The four parts of a colour: of a material, of the light that a point receives, or of the result.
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

/// A struct with a field list and two member functions:
///
///     Components<V> colors() const;         // multiplies the sums over all lights
///     auto lobes(V n, V l, V v) const;      // Lobes, for one light
///
/// It may add `V finish(Components<V>) const` in place of the plain sum, and an alias template `light_type` for the
/// lights that its shaders take in place of Light.
template <class M>
concept Material = Struct<M> && requires(const detail::Rebound<M, vec3f> material, vec3f direction) {
    { material.colors() } -> std::same_as<Components<vec3f>>;
    material.lobes(direction, direction, direction).diffuse;
    material.lobes(direction, direction, direction).specular;
};

}  // namespace halfway
