// An environment's levels, turned and scaled.
#pragma once

#include "../math/look_up.hpp"
#include "../math/matrix.hpp"
#include "../terms/panorama.hpp"

namespace halfway {

/// All that a shader needs of an environment besides its levels.
template <Vec3OrField V>
struct EnvironmentSettings {
    mat3_t<V> rotation;  ///< from the image's space to the scene's
    V intensity;
    scalar_t<V> last_level;

    using fields = Fields<"Environment", "rotation", "intensity", "last_level">;
};

namespace detail {

/// The height of an environment's last level.
inline constexpr int coarsest_rows = 16;

}  // namespace detail

/// `levels` repeats in u and is clamped in v. Clamping would leave a pinch within half a texel of a pole, so there the
/// far side of the pole is mixed in. At a roughness of 1 the result is the irradiance over pi.
inline constexpr auto environment_radiance =
    term<"environment_radiance", "settings", "levels", "direction", "roughness">(
        "The light that comes from a direction of any length, blurred as a mirror of this roughness shows it.",
        []<Vec3 V>(EnvironmentSettings<V> settings, image_t<V> levels, V direction, scalar_t<V> roughness) {
            using S = scalar_t<V>;
            const auto place =
                math::named<"place">(equirectangular_place(math::transpose(settings.rotation) * direction));
            const S level = math::named<"level">(level_of_roughness(roughness, settings.last_level));
            const S rows = detail::coarsest_rows * math::exp2(settings.last_level - level);
            const S beyond = math::named<"beyond">(S(0.5) - math::min(place.y, 1 - place.y) * rows);
            const auto near_side = math::named<"near_side">(math::look_up(levels, place, level));
            const auto over_pole = [&] {
                return math::mix(near_side, math::look_up(levels, vec2_t<V>{place.x + S(0.5), place.y}, level), beyond);
            };
            const auto texel = math::named<"texel">(math::when(beyond > 0, over_pole, near_side));
            return V{texel.x, texel.y, texel.z} * settings.intensity;
        });

}  // namespace halfway
