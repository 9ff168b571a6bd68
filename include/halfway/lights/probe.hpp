// Light from all around, as an engine's own probes give it for one point.
#pragma once

#include "../core/convert.hpp"

namespace halfway {

/// Each radiance is prefiltered for its lobe's roughness, and looked up in its `dominant_direction`.
template <Vec3OrField V>
struct Probe {
    V irradiance = splat<V>(0);  ///< on the normal: pi times the radiance of an even sky
    V radiance = splat<V>(0);
    V coat_radiance = splat<V>(0);
    V back_irradiance = splat<V>(0);  ///< on the other side, for diffuse transmission
    V back_radiance = splat<V>(0);    ///< of what is seen through the surface

    using fields = Fields<"Probe", "irradiance", "radiance", "coat_radiance", "back_irradiance", "back_radiance">;
};

/// A probe whose coat and back see what its front does. V may be `Field3`, for a batch.
template <Vec3OrField V>
constexpr Probe<V> probe_light(const V& irradiance, const V& radiance) {
    return {irradiance, radiance, radiance, irradiance, radiance};
}

}  // namespace halfway
