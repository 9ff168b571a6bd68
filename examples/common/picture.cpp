#include "picture.hpp"

#include "files.hpp"

#include <halfway/batch.hpp>

#include <stb_easy_font.h>
#include <stb_image_write.h>

#include <algorithm>
#include <iostream>

using glm::ivec2;
using glm::vec3;

Picture::Pixel& Picture::at(ivec2 place) {
    const int index = place.y * panel_.x * columns_ + place.x;
    return pixels_[static_cast<std::size_t>(index)];
}

void Picture::add(const std::string& label, std::span<const vec3> colors) {
    if (count_ % columns_ == 0)
        pixels_.resize(pixels_.size() + colors.size() * static_cast<std::size_t>(columns_), Pixel(0));
    const ivec2 corner = panel_ * ivec2(count_ % columns_, count_ / columns_);
    ++count_;

    std::vector<vec3> encoded(colors.size());
    halfway::evaluate_batch(halfway::srgb_encode, encoded, colors);
    auto next = encoded.begin();
    for (int y = panel_.y - 1; y >= 0; --y) {
        for (int x = 0; x < panel_.x; ++x) at(corner + ivec2(x, y)) = clamp(*next++, 0.F, 1.F) * 255.F + 0.5F;
    }
    draw_label(label, corner);
}

void Picture::draw_label(std::string label, ivec2 corner) {
    struct Quad {
        struct {
            glm::vec2 place;
            float unused[2];
        } corners[4];
    };
    std::vector<Quad> quads(16 * label.size());
    const int bytes = static_cast<int>(quads.size() * sizeof(Quad));
    quads.resize(static_cast<std::size_t>(stb_easy_font_print(4, 4, label.data(), nullptr, quads.data(), bytes)));
    const int zoom = std::max(1, std::min(panel_.x / 180, 2));
    // A darker strip, as the panel may be bright.
    const ivec2 strip = min(ivec2(stb_easy_font_width(label.data()) + 8, 15) * zoom, panel_);
    for (int i = 0; i < strip.x * strip.y; ++i) at(corner + ivec2(i % strip.x, i / strip.x)) /= 2;
    for (const Quad& quad : quads) {
        const ivec2 low = ivec2(quad.corners[0].place) * zoom;
        const ivec2 high = min(ivec2(quad.corners[2].place) * zoom, panel_);
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) at(corner + ivec2(x, y)) = Pixel(235);
        }
    }
}

void Picture::save(const std::string& path) const {
    std::string file;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
    };
    const int width = panel_.x * columns_;
    const int height = static_cast<int>(pixels_.size()) / width;
    if (const std::string ending = ending_of(path); ending == ".jpg" || ending == ".jpeg") {
        stbi_write_jpg_to_func(append, &file, width, height, 3, pixels_.data(), 95);
    } else {
        stbi_write_png_to_func(append, &file, width, height, 3, pixels_.data(), 0);
    }
    write_whole(path, file);
    std::cout << "wrote " << path << '\n';
}

std::vector<vec3> tone_mapped(std::vector<vec3> colors, float exposure) {
    for (vec3& color : colors) color *= exposure;
    halfway::evaluate_batch(halfway::pbr_neutral, colors, colors);
    return colors;
}

std::vector<vec3> shrunk(std::span<const vec3> colors, ivec2 size, int factor) {
    std::vector<vec3> means(colors.size() / static_cast<std::size_t>(factor) / static_cast<std::size_t>(factor),
                            vec3(0));
    for (int i = 0; const vec3& color : colors) {
        const int index = i / size.x / factor * (size.x / factor) + i % size.x / factor;
        means[static_cast<std::size_t>(index)] += color / static_cast<float>(factor * factor);
        ++i;
    }
    return means;
}

float exposure_for(std::span<const vec3> colors) {
    std::vector<float> peaks;
    for (const vec3& color : colors) {
        if (const float peak = std::max({color.r, color.g, color.b}); peak > 0) peaks.push_back(peak);
    }
    if (peaks.empty()) return 1;
    const auto bright = peaks.begin() + std::ssize(peaks) * 19 / 20;
    std::ranges::nth_element(peaks, bright);
    return 0.7F / *bright;
}
