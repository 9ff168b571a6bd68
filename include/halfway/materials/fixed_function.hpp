// The lighting equation of OpenGL 2.1's fixed-function pipeline.
#pragma once

#include "../lights/fixed_function_light.hpp"
#include "../lobes/classic.hpp"
#include "material.hpp"

namespace halfway {

/// What lighting hands to texturing: gl_FrontColor and gl_FrontSecondaryColor, each clamped to [0, 1].
template <Vec3OrField V>
struct FixedFunctionColors {
    V primary = splat<V>(0);
    scalar_t<V> alpha = 1;
    V secondary = splat<V>(0);

    using fields = Fields<"FixedFunctionColors", "primary", "alpha", "secondary">;
};

namespace detail {

template <Vec3 V>
struct EitherLobe {
    using S = scalar_t<V>;
    static constexpr bool front_only = true;

    condition_t<V> is_phong;
    PhongLobe<V> mirror;
    BlinnLobe<V> blinn;

    [[nodiscard]] HALFWAY_INLINE constexpr GatedHighlight<S> eval(const V& l) const {
        const auto a = mirror.eval(l), b = blinn.eval(l);
        return {a.is_lit, math::select(is_phong, a.cosine, b.cosine), math::select(is_phong, a.exponent, b.exponent)};
    }
    [[nodiscard]] HALFWAY_INLINE constexpr V sample(const S& u1, const S& u2) const {
        return math::select(is_phong, mirror.sample(u1, u2), blinn.sample(u1, u2));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S density(const V& l) const {
        return math::select(is_phong, mirror.density(l), blinn.density(l));
    }
    [[nodiscard]] HALFWAY_INLINE constexpr S albedo() const {
        return math::select(is_phong, mirror.albedo(), blinn.albedo());
    }
};

}  // namespace detail

/// gl_FrontMaterial, with OpenGL's defaults.
template <Vec3OrField V>
struct FixedFunction {
    V ambient = splat<V>(0.2);
    V diffuse = splat<V>(0.8);
    scalar_t<V> alpha = 1;  ///< of the diffuse colour
    V specular = splat<V>(0);
    scalar_t<V> shininess = 0;
    V emissive = splat<V>(0);
    scalar_t<V> separate_specular = 0;  ///< 1 is GL_SEPARATE_SPECULAR_COLOR
    scalar_t<V> reflect_lobe = 0;       ///< 1 takes Phong's lobe in place of Blinn's, which OpenGL cannot

    using fields = Fields<"FixedFunction", "ambient", "diffuse", "alpha", "specular", "shininess", "emissive",
                          "separate_specular", "reflect_lobe">;
    template <class W>
    using light_type = FixedFunctionLight<W>;

    [[nodiscard]] constexpr auto scatter(V n, V v) const {
        detail::EitherLobe<V> lobe{reflect_lobe > 0, {n, v, shininess}, {n, v, shininess}};
        return diffuse_lobe(diffuse, CosineLobe<V>{n}) + specular_lobe(specular, lobe);
    }
    [[nodiscard]] constexpr V ambient_color() const { return ambient; }
    [[nodiscard]] constexpr V emissive_color() const { return emissive; }
    [[nodiscard]] constexpr V finish(const Components<V>& parts) const;
};

/// `parts` comes from `shade_components`. Texture the primary colour, then add the secondary.
inline constexpr auto fixed_function_colors = term<"fixed_function_colors", "material", "parts">(
    "OpenGL's clamped primary and secondary colours, and alpha.",
    []<Vec3 V>(FixedFunction<V> material, Components<V> parts) {
        const auto separate = material.separate_specular > 0;
        const V body = math::named<"body">(parts.emissive + parts.ambient + parts.diffuse);
        return FixedFunctionColors<V>{math::saturate(math::select(separate, body, body + parts.specular)),
                                      math::saturate(material.alpha),
                                      math::saturate(math::select(separate, parts.specular, 0))};
    });

template <Vec3OrField V>
constexpr V FixedFunction<V>::finish(const Components<V>& parts) const {
    const auto outputs = fixed_function_colors(*this, parts);
    return math::min(outputs.primary + outputs.secondary, 1);
}

/// One side of a polygon under two-sided lighting.
template <Vec3OrField V>
struct FixedFunctionSide {
    FixedFunction<V> material{};
    V normal = splat<V>(0);

    using fields = Fields<"FixedFunctionSide", "material", "normal">;
};

/// GL_LIGHT_MODEL_TWO_SIDE. `front_facing` is 1 or 0, from the polygon's winding.
inline constexpr auto fixed_function_side = term<"fixed_function_side", "front", "back", "normal", "front_facing">(
    "The material and normal to light a polygon with: a back face takes the back material and the reversed normal.",
    []<Vec3 V>(FixedFunction<V> front, FixedFunction<V> back, V normal, scalar_t<V> front_facing) {
        return math::select(front_facing > 0, FixedFunctionSide<V>{front, normal}, FixedFunctionSide<V>{back, -normal});
    });

}  // namespace halfway
