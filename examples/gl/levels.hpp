// An environment's levels as a texture.
#pragma once

#include "gl.hpp"

#include <halfway/image.hpp>

namespace gl {

/// A texture, bound to `unit`. The levels go up as they are.
inline Object texture(GLuint unit, std::span<const halfway::ImageLevel> levels) {
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &name);
    for (GLint index = 0; const halfway::ImageLevel& level : levels) {
        const glm::ivec2 size(level.width(), level.height());
        if (index == 0) glTextureStorage2D(name, static_cast<GLsizei>(levels.size()), GL_RGBA32F, size.x, size.y);
        glTextureSubImage2D(name, index++, 0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, level.floats().data());
    }
    glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTextureParameteri(name, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTextureUnit(unit, name);
    return {name, [](GLuint owned) { glDeleteTextures(1, &owned); }};
}

}  // namespace gl
