#include "gl.hpp"

#include <epoxy/egl.h>

#include <array>
#include <stdexcept>

namespace gl {
namespace {

std::string make_context() {
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        throw std::runtime_error("no surfaceless EGL; install Mesa (libegl-mesa0 and libgl1-mesa-dri on Debian)");
    }
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           4,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           5,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT,
                                           EGL_NONE};
    const bool ready = eglInitialize(display, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE;
    EGLContext context =
        ready ? eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data()) : EGL_NO_CONTEXT;
    if (context == EGL_NO_CONTEXT || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE) {
        throw std::runtime_error("EGL gives no OpenGL 4.5 context; install Mesa's drivers (libgl1-mesa-dri on Debian)");
    }
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

}  // namespace

std::string start() {
    static const std::string renderer = make_context();
    return renderer;
}

void check(const char* doing) {
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        throw std::runtime_error(std::string("OpenGL error ") + std::to_string(error) + " while " + doing);
    }
}

Object program(std::initializer_list<std::pair<GLenum, std::string>> stages) {
    Object made(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    std::array<char, 4096> log{};
    GLint succeeded = 0;
    for (const auto& [stage, source] : stages) {
        const Object shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        if (succeeded == 0) throw std::runtime_error(std::string("a shader does not compile: ") + log.data());
        glAttachShader(made, shader);
    }
    glLinkProgram(made);
    glGetProgramiv(made, GL_LINK_STATUS, &succeeded);
    glGetProgramInfoLog(made, log.size(), nullptr, log.data());
    if (succeeded == 0) throw std::runtime_error(std::string("a program does not link: ") + log.data());
    glUseProgram(made);
    return made;
}

Object fullscreen_program(const std::string& fragment) {
    const std::string vertex = fragment.substr(0, fragment.find('\n')) + R"(
        void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); })";
    return program({{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}});
}

void fill() {
    glDisable(GL_DEPTH_TEST);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

Object buffer(GLenum target, GLuint index, std::span<const std::byte> bytes) {
    GLuint name = 0;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
    if (target != GL_ARRAY_BUFFER) glBindBufferBase(target, index, name);
    return {name, [](GLuint owned) { glDeleteBuffers(1, &owned); }};
}

Object uniform_block(GLuint program, const std::string& name, GLuint index, std::span<const std::byte> bytes) {
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, name.c_str()), index);
    return buffer(GL_UNIFORM_BUFFER, index, bytes);
}

Object texture(GLuint unit, int width, int height, const void* pixels, GLenum format) {
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &name);
    glTextureStorage2D(name, 1, format, width, height);
    if (pixels != nullptr) glTextureSubImage2D(name, 0, 0, 0, width, height, GL_RGBA, GL_FLOAT, pixels);
    glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBindTextureUnit(unit, name);
    return {name, [](GLuint owned) { glDeleteTextures(1, &owned); }};
}

Target::Target(int width, int height, const std::vector<GLenum>& formats) : width_(width), height_(height) {
    constexpr GLuint spare_unit = 15;
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    objects_.emplace_back(name, [](GLuint owned) { glDeleteFramebuffers(1, &owned); });

    std::vector<GLenum> attachments;
    for (const GLenum format : formats) {
        attachments.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachments.size()));
        objects_.push_back(texture(spare_unit, width, height, nullptr, format));
        glFramebufferTexture(GL_FRAMEBUFFER, attachments.back(), objects_.back(), 0);
    }
    glDrawBuffers(static_cast<GLsizei>(attachments.size()), attachments.data());
    objects_.push_back(texture(spare_unit, width, height, nullptr, GL_DEPTH_COMPONENT32F));
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, objects_.back(), 0);

    glEnable(GL_FRAMEBUFFER_SRGB);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    check("making a render target");
}

std::vector<glm::vec4> Target::read(GLuint plane) const {
    std::vector<glm::vec4> pixels(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, objects_.front());
    glReadBuffer(GL_COLOR_ATTACHMENT0 + plane);
    glReadPixels(0, 0, width_, height_, GL_RGBA, GL_FLOAT, pixels.data());
    check("drawing");
    return pixels;
}

std::vector<std::byte> Target::read_bytes(GLuint plane, GLenum layout, GLenum type, std::size_t size) const {
    std::vector<std::byte> bytes(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_) * size);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glGetTextureImage(objects_[1 + plane], 0, layout, type, static_cast<GLsizei>(bytes.size()), bytes.data());
    check("drawing");
    return bytes;
}

void Target::bind_textures() const {
    for (GLuint plane = 0; 1 + plane < objects_.size(); ++plane) glBindTextureUnit(plane, objects_[1 + plane]);
}

}  // namespace gl
