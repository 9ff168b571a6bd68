// An image, and the way that it lies on a surface.
#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

using UvSets = std::array<glm::vec2, 4>;

struct Image {
    glm::ivec2 size{};
    std::vector<glm::u8vec4> texels;  ///< in rows from the top down
};

/// From the bytes of a PNG, a JPEG or another file that stb reads. Null if they are none.
std::shared_ptr<const Image> decode_image(std::span<const unsigned char> bytes);

enum class Wrap : std::uint8_t { repeat, clamp, mirror };

struct Map {
    std::shared_ptr<const Image> image{};
    bool is_srgb = false;  ///< alpha never is
    bool is_nearest = false;
    std::array<Wrap, 2> wrap{};
    std::size_t uv_set = 0;
    glm::mat3x2 transform{1};

    /// From (0, 0) at the image's top left corner to (1, 1).
    [[nodiscard]] glm::vec2 place(const UvSets& uv) const { return transform * glm::vec3(uv[uv_set], 1); }

    /// Linear values. With no image, all are 1.
    [[nodiscard]] glm::vec4 at(const UvSets& uv) const;
};
