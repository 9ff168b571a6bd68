// The light of OpenGL 2.1's fixed-function pipeline.
#pragma once

#include "../math/highlight.hpp"
#include "../terms/falloff.hpp"
#include "path.hpp"

namespace halfway {

/// gl_LightSource[i]. The defaults are those of GL_LIGHT0.
template <Vec3OrField V>
struct FixedFunctionLight {
    V position = detail::make_vector<V>(0, 0, 1);
    scalar_t<V> w = 0;  ///< the position's fourth coordinate: 0 for a directional light, usually 1 otherwise
    V ambient = splat<V>(0);
    V diffuse = splat<V>(1);
    V specular = splat<V>(1);
    scalar_t<V> visibility = 1;  ///< the caller's shadow factor; it spares the light's ambient colour
    V spot_direction = detail::make_vector<V>(0, 0, -1);
    scalar_t<V> spot_exponent = 0;
    V attenuation = detail::make_vector<V>(1, 0, 0);  ///< constant, linear and quadratic factors
    scalar_t<V> spot_cos_cutoff = -1;                 ///< -1, a cutoff of 180 degrees, is no spot

    using fields = Fields<"FixedFunctionLight", "position", "w", "ambient", "diffuse", "specular", "visibility",
                          "spot_direction", "spot_exponent", "attenuation", "spot_cos_cutoff">;

    template <Vec3 W>
    [[nodiscard]] HALFWAY_INLINE constexpr Incidence<W> at(const W& point) const {
        using S = scalar_t<W>;
        const auto positional = w != 0;
        // Divided last, so that a light on the point stays there under a division by estimate.
        const auto scale = math::named<"scale">(1 / math::select(positional, w, 1));
        const auto from_point = [&] { return math::named<"offset">(convert<W>(position) - point * w) * scale; };
        const LightPath path(math::named<"to_light">(math::when(positional, from_point, convert<W>(position))));

        const S falloff = math::named<"falloff">(
            math::when(positional, [&] { return distance_attenuation(attenuation, path.length()); }, 1));
        const auto in_cone = [&] {
            const S cosine = math::named<"cosine">(-math::dot(math::normalize(spot_direction), path.direction));
            const S inside = math::named<"inside">(math::select(cosine >= spot_cos_cutoff, falloff, 0));
            return Highlight<S>{inside, cosine, spot_exponent}.evaluate();
        };
        return {path.direction, path.unless_on_point(math::when(spot_cos_cutoff > -1, in_cone, falloff))};
    }

    [[nodiscard]] constexpr V ambient_color() const { return ambient; }
    [[nodiscard]] constexpr V diffuse_color() const { return diffuse; }
    [[nodiscard]] constexpr V specular_color() const { return specular; }

    [[nodiscard]] constexpr Reach reach() const
        requires std::same_as<V, vec3f>
    {
        if (w == 0 || spot_cos_cutoff <= -1) return {};
        return {position / w, 0, math::normalize(spot_direction), spot_cos_cutoff};
    }
};

}  // namespace halfway
