// Equirectangular skies: from a file, or built in.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

struct Sky {
    std::size_t width = 0, height = 0;
    std::vector<float> rgb{};  ///< linear, from the top row down
};

/// A Radiance or OpenEXR file. A missing or broken one throws std::runtime_error, and so does one
/// whose width is not `aspect` times its height.
Sky load_sky(const std::string& path, int aspect = 2);

/// A low sun over dark hills, under streaks of cloud.
Sky built_in_sky();
