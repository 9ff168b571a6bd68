// A panorama's spherical harmonics.
#pragma once

#include "../terms/panorama.hpp"
#include "panorama.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace halfway::detail {

/// Each texel is radiance times solid angle.
HALFWAY_FLATTEN inline std::array<vec3f, 9> harmonics_of(const Panorama<vec4d>& powers) {
    std::vector<vec3d> around(powers.width);
    for (std::size_t x = 0; x < powers.width; ++x) around[x] = direction_at(powers.u(x), 0.5);
    std::array<vec3d, 9> sums{};
    for (std::size_t y = 0; y < powers.height; ++y) {
        const vec3d slope = direction_at(0.5, powers.v(y));
        for (std::size_t x = 0; x < powers.width; ++x) {
            const auto basis = spherical_harmonics(raised(around[x], slope));
            for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += powers.row(y)[x].xyz() * basis[k];
        }
    }
    return convert<vec3f>(sums);
}

}  // namespace halfway::detail
