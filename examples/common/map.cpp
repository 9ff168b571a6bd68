#include "map.hpp"

#include <halfway/terms/display.hpp>

#include <stb_image.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace {

using glm::vec2;
using glm::vec4;

std::size_t wrapped(double place, int size, Wrap wrap) {
    const double period = wrap == Wrap::mirror ? 2 * size : size;
    if (wrap != Wrap::clamp) place = glm::mod(place, period);
    if (wrap == Wrap::mirror) place = std::min(place, period - 1 - place);
    return static_cast<std::size_t>(std::fmin(std::fmax(place, 0), size - 1));  // fmax drops a NaN
}

vec4 texel(const Map& map, vec2 place) {
    const auto& [size, texels] = *map.image;
    const std::size_t column = wrapped(place.x, size.x, map.wrap[0]), row = wrapped(place.y, size.y, map.wrap[1]);
    const vec4 stored = vec4(texels[row * static_cast<std::size_t>(size.x) + column]) / 255.F;
    return map.is_srgb ? vec4(halfway::srgb_decode(glm::vec3(stored)), stored.a) : stored;
}

}  // namespace

std::shared_ptr<const Image> decode_image(std::span<const unsigned char> bytes) {
    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &image.size.x, &image.size.y, nullptr, 4),
        stbi_image_free);
    if (!decoded || image.size.x == 0 || image.size.y == 0) return nullptr;
    image.texels.resize(static_cast<std::size_t>(image.size.x) * static_cast<std::size_t>(image.size.y));
    std::memcpy(&image.texels[0].r, decoded.get(), 4 * image.texels.size());
    return std::make_shared<const Image>(std::move(image));
}

vec4 Map::at(const UvSets& uv) const {
    if (!image) return vec4(1);
    const vec2 in_texels = place(uv) * vec2(image->size);
    if (is_nearest || !std::isfinite(in_texels.x + in_texels.y)) return texel(*this, floor(in_texels));
    const vec2 first = floor(in_texels - 0.5F), share = in_texels - 0.5F - first;
    const auto row = [&](float down) {
        return mix(texel(*this, first + vec2(0, down)), texel(*this, first + vec2(1, down)), share.x);
    };
    return mix(row(0), row(1), share.y);
}
