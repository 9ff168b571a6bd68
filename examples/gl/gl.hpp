// The little OpenGL that the examples, tests and benchmarks need. Errors throw std::runtime_error.
#pragma once

#include <epoxy/gl.h>
#include <glm/glm.hpp>

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace gl {

/// Makes a compatibility context current through surfaceless EGL, once. Returns the renderer's name.
std::string start();

void check(const char* doing);

/// Owns one OpenGL object.
class Object {
public:
    Object(GLuint name, std::function<void(GLuint)> destroy) : name_(name), destroy_(std::move(destroy)) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)), destroy_(std::move(other.destroy_)) {}
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    Object& operator=(Object&&) = delete;
    ~Object() {
        if (name_ != 0) destroy_(name_);
    }

    operator GLuint() const { return name_; }

private:
    GLuint name_;
    std::function<void(GLuint)> destroy_;
};

/// Compiles and links the stages, and makes the program current.
Object program(std::initializer_list<std::pair<GLenum, std::string>> stages);

/// A program that runs `fragment` on each pixel when `fill` is called. Its first line is the #version.
Object fullscreen_program(const std::string& fragment);
void fill();

/// A buffer with these bytes, bound to `target` and, if that has indices, to `index`.
Object buffer(GLenum target, GLuint index, std::span<const std::byte> bytes);

/// The same, for the program's uniform block of this name.
Object uniform_block(GLuint program, const std::string& name, GLuint index, std::span<const std::byte> bytes);

/// A texture, bound to `unit`. `pixels` are RGBA floats, or null.
Object texture(GLuint unit, int width, int height, const void* pixels, GLenum format = GL_RGBA32F);

/// Colour planes and a float depth buffer, bound for drawing. The planes are cleared to zero, and the depth to 1.
class Target {
public:
    Target(int width, int height, const std::vector<GLenum>& formats);
    Target(int width, int height, GLuint planes = 1) : Target(width, height, std::vector<GLenum>(planes, GL_RGBA32F)) {}

    /// Rows run from the bottom up.
    [[nodiscard]] std::vector<glm::vec4> read(GLuint plane = 0) const;

    /// A plane as it is stored, in texels of `size` bytes. The depth comes after the colours.
    [[nodiscard]] std::vector<std::byte> read_bytes(GLuint plane, GLenum layout, GLenum type, std::size_t size) const;

    /// Binds each plane, and then the depth, to the texture unit of its number.
    void bind_textures() const;

private:
    int width_, height_;
    std::vector<Object> objects_;  ///< the framebuffer, and then its textures
};

}  // namespace gl
