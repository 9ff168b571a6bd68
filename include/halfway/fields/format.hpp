// The formats of render targets.
#pragma once

#include "../core/error.hpp"
#include "coding.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace halfway {

/// Whole channels are named in the order of memory, and those that share a word from its lowest bit. With no ending
/// they are normalised from 0 to 1. An sRGB format's alpha is linear.
enum class Format : unsigned char {
    r8,
    rg8,
    rgb8,
    srgb8,
    rgba8,
    srgba8,
    bgra8,
    sbgra8,
    rg8_snorm,
    rgba8_snorm,
    rgb10a2,
    rg11b10f,
    r16,
    rg16,
    rgba16,
    rg16_snorm,
    rgba16_snorm,
    r16f,
    rg16f,
    rgba16f,
    r32f,
    rg32f,
    rgb32f,
    rgba32f,
    d24s8,  ///< Direct3D's and Vulkan's depth
    s8d24,  ///< OpenGL's, and what it reads back as GL_UNSIGNED_INT
};

namespace detail {

struct TexelLayout {
    std::string_view name;
    Encoding encoding;
    std::array<unsigned char, 4> bits;  ///< of each channel in the order of memory, or 0
    bool is_bgr = false;
    unsigned char skipped = 0;  ///< bits before the first

    struct Channel {
        std::size_t offset;  ///< of its word, in bytes
        Coding coding;
    };

    [[nodiscard]] constexpr std::size_t channels() const {
        std::size_t count = 0;
        for (const unsigned char size : bits) count += size > 0 ? 1 : 0;
        return count;
    }

    [[nodiscard]] constexpr std::size_t bytes() const { return bits[0] == 24 ? 4 : bits_before(4) / 8; }

    [[nodiscard]] constexpr Channel channel(std::size_t index) const {
        const std::size_t place = is_bgr && index < 3 ? 2 - index : index;
        const std::size_t word = bytes() == 3 ? 1 : std::min<std::size_t>(bytes(), 4);
        return {
            bits_before(place) / (8 * word) * word,
            {encoding == Encoding::srgb && index == 3 ? Encoding::unorm : encoding, static_cast<unsigned char>(word),
             static_cast<unsigned char>(bits_before(place) % (8 * word)), bits[place]}};
    }

private:
    [[nodiscard]] constexpr std::size_t bits_before(std::size_t place) const {
        std::size_t sum = skipped;
        for (std::size_t i = 0; i < place; ++i) sum += bits[i];
        return sum;
    }
};

constexpr TexelLayout texel_layout(Format format) {
    using enum Encoding;
    switch (format) {
        case Format::r8: return {"r8", unorm, {8}};
        case Format::rg8: return {"rg8", unorm, {8, 8}};
        case Format::rgb8: return {"rgb8", unorm, {8, 8, 8}};
        case Format::srgb8: return {"srgb8", srgb, {8, 8, 8}};
        case Format::rgba8: return {"rgba8", unorm, {8, 8, 8, 8}};
        case Format::srgba8: return {"srgba8", srgb, {8, 8, 8, 8}};
        case Format::bgra8: return {"bgra8", unorm, {8, 8, 8, 8}, true};
        case Format::sbgra8: return {"sbgra8", srgb, {8, 8, 8, 8}, true};
        case Format::rg8_snorm: return {"rg8_snorm", snorm, {8, 8}};
        case Format::rgba8_snorm: return {"rgba8_snorm", snorm, {8, 8, 8, 8}};
        case Format::rgb10a2: return {"rgb10a2", unorm, {10, 10, 10, 2}};
        case Format::rg11b10f: return {"rg11b10f", small_float, {11, 11, 10}};
        case Format::r16: return {"r16", unorm, {16}};
        case Format::rg16: return {"rg16", unorm, {16, 16}};
        case Format::rgba16: return {"rgba16", unorm, {16, 16, 16, 16}};
        case Format::rg16_snorm: return {"rg16_snorm", snorm, {16, 16}};
        case Format::rgba16_snorm: return {"rgba16_snorm", snorm, {16, 16, 16, 16}};
        case Format::r16f: return {"r16f", small_float, {16}};
        case Format::rg16f: return {"rg16f", small_float, {16, 16}};
        case Format::rgba16f: return {"rgba16f", small_float, {16, 16, 16, 16}};
        case Format::r32f: return {"r32f", plain, {32}};
        case Format::rg32f: return {"rg32f", plain, {32, 32}};
        case Format::rgb32f: return {"rgb32f", plain, {32, 32, 32}};
        case Format::rgba32f: return {"rgba32f", plain, {32, 32, 32, 32}};
        case Format::d24s8: return {"d24s8", unorm, {24}};
        case Format::s8d24: return {"s8d24", unorm, {24}, false, 8};
    }
    fail("there is no Format numbered " + std::to_string(static_cast<int>(format)));
}

}  // namespace detail
}  // namespace halfway
