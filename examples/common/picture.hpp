// A grid of labelled panels, saved as a PNG.
#pragma once

#include <glm/glm.hpp>

#include <span>
#include <string>
#include <vector>

inline constexpr glm::vec3 backdrop{0.012F, 0.013F, 0.017F};

class Picture {
public:
    Picture(glm::ivec2 panel_size, int columns) : panel_(panel_size), columns_(columns) {}

    /// Adds the next panel from linear colours, in rows from the bottom up.
    void add(const std::string& label, std::span<const glm::vec3> colors);

    void save(const std::string& path) const;

private:
    using Pixel = glm::vec<3, unsigned char>;

    Pixel& at(glm::ivec2 place);
    void draw_label(std::string label, glm::ivec2 corner);

    glm::ivec2 panel_;
    int columns_;
    int count_ = 0;
    std::vector<Pixel> pixels_;
};

/// Scales the colours, then maps them to [0, 1] with Khronos PBR Neutral.
std::vector<glm::vec3> tone_mapped(std::vector<glm::vec3> colors, float exposure = 1);

/// The mean of each square of `factor` by `factor` pixels.
std::vector<glm::vec3> shrunk(std::span<const glm::vec3> colors, glm::ivec2 size, int factor);

/// The scale that brings all but the brightest twentieth of the lit pixels under 0.7, for lights in physical units.
float exposure_for(std::span<const glm::vec3> colors);
