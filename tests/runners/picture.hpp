// A texture for a kernel to look up.
#pragma once

#include <halfway/image.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

/// RGBA levels that halve down to one texel across. It repeats in u, and is clamped in v. The texels must be exact
/// in 16 bits, as every runner can filter those.
struct Picture {
    static constexpr std::size_t width = 8, height = 4, level_count = 3;

    std::vector<std::vector<float>> texels;  ///< of each level

    [[nodiscard]] std::vector<halfway::ImageLevel> levels() const;
    /// All the levels in a row, in 16-bit floats or in floats.
    [[nodiscard]] std::vector<std::uint16_t> halves() const;
    [[nodiscard]] std::vector<float> floats() const;
};

/// Multiples of 1/8 from 0 to 4.
Picture random_picture();
halfway::ImageView view_of(const std::vector<halfway::ImageLevel>& levels);
