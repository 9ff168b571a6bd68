// The light of the multiple-lights shader that learners of OpenGL write.
#pragma once

#include "../terms/falloff.hpp"
#include "path.hpp"

namespace halfway {

/// Three colours, attenuation by three factors, and a cone that fades in a straight line with the cosine. Distance and
/// the cone dim the ambient colour too.
template <Vec3OrField V>
struct ClassicLight {
    V position = splat<V>(0);      ///< for a directional light, the direction towards it
    scalar_t<V> has_position = 1;  ///< 0 for a directional light
    V ambient = splat<V>(0);
    scalar_t<V> visibility = 1;  ///< the caller's shadow factor; it spares the ambient colour
    V diffuse = splat<V>(0);
    scalar_t<V> cos_inner = -1;
    V specular = splat<V>(0);
    scalar_t<V> cos_outer = -1;                       ///< -1 is no cone
    V attenuation = detail::make_vector<V>(1, 0, 0);  ///< constant, linear and quadratic factors
    V aim = detail::make_vector<V>(0, 0, -1);         ///< of any length

    using fields = Fields<"ClassicLight", "position", "has_position", "ambient", "visibility", "diffuse", "cos_inner",
                          "specular", "cos_outer", "attenuation", "aim">;

    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr Incidence<W> at(const W& point) const {
        using S = scalar_t<W>;
        const auto is_near = math::named<"is_near">(has_position > 0);
        const W source = convert<W>(position);
        const LightPath path(math::named<"to_light">(math::when(is_near, [&] { return source - point; }, source)));
        const S falloff = math::named<"falloff">(
            math::when(is_near, [&] { return distance_attenuation(attenuation, path.length()); }, 1));
        const auto in_cone = [&] {
            const S cosine = math::named<"cosine">(-math::dot(math::normalize(aim), path.direction));
            // With the inner angle at or past the outer, the edge is hard.
            const S width = math::named<"width">(math::max(cos_inner - cos_outer, scalar_t<V>(1e-18)));
            return falloff * math::saturate((cosine - cos_outer) / width);
        };
        return {path.direction, path.unless_on_point(math::when(cos_outer > -1, in_cone, falloff))};
    }

    [[nodiscard]] constexpr V ambient_color() const { return ambient; }
    [[nodiscard]] constexpr V diffuse_color() const { return diffuse; }
    [[nodiscard]] constexpr V specular_color() const { return specular; }

    [[nodiscard]] constexpr Reach reach() const
        requires std::same_as<V, vec3f>
    {
        if (!(has_position > 0) || cos_outer <= -1) return {};
        return {position, 0, math::normalize(aim), cos_outer};
    }
};

}  // namespace halfway
