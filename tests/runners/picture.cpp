#include "picture.hpp"

#include "../support/random.hpp"

#include <glm/gtc/packing.hpp>

std::vector<halfway::ImageLevel> Picture::levels() const {
    std::vector<halfway::ImageLevel> all;
    all.reserve(level_count);
    for (std::size_t i = 0; i < level_count; ++i) all.emplace_back(texels[i], width >> i, height >> i);
    return all;
}

std::vector<float> Picture::floats() const {
    std::vector<float> all;
    for (const std::vector<float>& level : texels) all.insert(all.end(), level.begin(), level.end());
    return all;
}

std::vector<std::uint16_t> Picture::halves() const {
    std::vector<std::uint16_t> all;
    for (const float number : floats()) all.push_back(glm::packHalf1x16(number));
    return all;
}

Picture random_picture() {
    Random random(1);
    Picture picture;
    for (std::size_t i = 0; i < Picture::level_count; ++i) {
        for (float& number : picture.texels.emplace_back(4 * (Picture::width >> i) * (Picture::height >> i)))
            number = static_cast<float>(random.below(33)) / 8;
    }
    return picture;
}

halfway::ImageView view_of(const std::vector<halfway::ImageLevel>& levels) {
    return halfway::ImageView(levels, halfway::ImageWrap::repeat, halfway::ImageWrap::clamp);
}
