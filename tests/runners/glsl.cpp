// GLSL runs on OpenGL: 330 and ES 3.00 as fragment shaders, and 450 as a compute shader.
#include "routes.hpp"

#include <gl/gl.hpp>

#include <array>
#include <iostream>
#include <mutex>
#include <stdexcept>

using std::to_string;

namespace {

std::string block_text(const Block& block, const std::string& layout) {
    return layout + " Block_" + block.name + " { " + block.type + ' ' + block.name + '[' + to_string(block.count) +
           "]; };\n";
}

std::string after_blocks(const Kernel& kernel) {
    return (kernel.picture != nullptr ? "uniform highp sampler2D picture;\n" : "") + kernel.helpers;
}

/// On unit 1, for each of the program's samplers that has "picture" in its name.
gl::Object bind_picture(const Picture& picture, GLuint program) {
    GLuint name = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &name);
    gl::Object texture(name, [](GLuint old) { glDeleteTextures(1, &old); });
    glTextureStorage2D(name, Picture::level_count, GL_RGBA16F, Picture::width, Picture::height);
    for (std::size_t i = 0; i < Picture::level_count; ++i) {
        glTextureSubImage2D(name, static_cast<GLint>(i), 0, 0, static_cast<GLsizei>(Picture::width >> i),
                            static_cast<GLsizei>(Picture::height >> i), GL_RGBA, GL_FLOAT, picture.texels[i].data());
    }
    glTextureParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTextureParameteri(name, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTextureUnit(1, name);

    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        std::array<char, 256> uniform{};
        glGetActiveUniformName(program, static_cast<GLuint>(i), uniform.size(), nullptr, uniform.data());
        if (std::string_view(uniform.data()).contains("picture"))
            glUniform1i(glGetUniformLocation(program, uniform.data()), 1);
    }
    return texture;
}

// Each pixel runs one input and keeps four of its results.
std::vector<float> run_fragments(const std::string& version, const Kernel& kernel, std::span<const float> inputs) {
    constexpr std::size_t width = 2048;
    const std::size_t count = inputs.size() / kernel.inputs;
    const std::size_t pixels = (kernel.outputs + 3) / 4;
    // The library must be right under the lowest default, and the kernel around it sets its own.
    std::string source = version + "\nprecision mediump float;\n" + kernel.library + "precision highp float;\n";
    for (const Block& block : kernel.blocks) source += block_text(block, "layout(std140) uniform");
    source += "precision highp int;\n" + after_blocks(kernel) + "const int inputs = " + to_string(kernel.inputs) +
              ", pixels = " + to_string(pixels) + R"(;
        uniform highp sampler2D arguments;
        out vec4 color;
        int pixel() { return int(gl_FragCoord.y) * 2048 + int(gl_FragCoord.x); }
        float arg(int k) {
            int i = pixel() / pixels * inputs + k;
            vec4 t = texelFetch(arguments, ivec2(i / 4 % 2048, i / 4 / 2048), 0);
            return i % 4 < 2 ? (i % 4 == 0 ? t.x : t.y) : (i % 4 == 2 ? t.z : t.w);
        }
        void main() {
            float r[4 * pixels];
            for (int i = 0; i < 4 * pixels; ++i) r[i] = 0.0;
        )" + kernel.body +
              R"(
            for (int i = 0; i < pixels; ++i) {
                if (pixel() % pixels == i) color = vec4(r[4 * i], r[4 * i + 1], r[4 * i + 2], r[4 * i + 3]);
            }
        })";

    if (version.ends_with("es")) keep_for_compilers(".frag", source);
    const gl::Object program = gl::fullscreen_program(source);
    std::vector<gl::Object> objects;
    objects.reserve(kernel.blocks.size() + 1);
    for (const Block& block : kernel.blocks) {
        objects.push_back(
            gl::uniform_block(program, "Block_" + block.name, static_cast<GLuint>(objects.size()), block.bytes));
    }
    if (kernel.picture != nullptr) objects.push_back(bind_picture(*kernel.picture, program));
    std::vector<float> padded(inputs.begin(), inputs.end());
    const std::size_t rows = padded.size() / (4 * width) + 1;
    padded.resize(rows * 4 * width);
    objects.push_back(gl::texture(0, width, static_cast<int>(rows), padded.data()));
    const gl::Target target(width, static_cast<int>(count * pixels / width + 1));
    gl::fill();

    const std::vector<glm::vec4> image = target.read();
    std::vector<float> results;
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t k = 0; k < kernel.outputs; ++k)
            results.push_back(image[i * pixels + k / 4][static_cast<int>(k % 4)]);
    }
    return results;
}

}  // namespace

std::string missing_gl() {
    try {
        static std::once_flag named;
        const std::string renderer = gl::start();
        std::call_once(named, [&] { std::cout << "OpenGL runs on " << renderer << '\n'; });
        return "";
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

std::vector<float> run_glsl_330(const Kernel& kernel, std::span<const float> inputs) {
    return run_fragments("#version 330 core", kernel, inputs);
}

std::vector<float> run_glsl_es(const Kernel& kernel, std::span<const float> inputs) {
    return run_fragments("#version 300 es", kernel, inputs);
}

std::vector<float> run_glsl_450(const Kernel& kernel, std::span<const float> inputs) {
    std::string source = "#version 450\n" + kernel.library;
    for (std::size_t i = 0; i < kernel.blocks.size(); ++i) {
        const std::string binding = "layout(binding = " + to_string(i + 2);
        source += block_text(kernel.blocks[i], binding + (kernel.storage ? ", std430) buffer" : ", std140) uniform"));
    }
    source += after_blocks(kernel) + "const int inputs = " + to_string(kernel.inputs) +
              ", outputs = " + to_string(kernel.outputs) + R"(;
        layout(local_size_x = 64) in;
        layout(binding = 0, std430) readonly buffer Arguments { float arguments[]; };
        layout(binding = 1, std430) buffer Results { float results[]; };
        float arg(int k) { return arguments[int(gl_GlobalInvocationID.x) * inputs + k]; }
        void main() {
            float r[outputs];
        )" + kernel.body +
              R"(
            for (int i = 0; i < outputs; ++i) results[int(gl_GlobalInvocationID.x) * outputs + i] = r[i];
        })";
    return run_compute(source, kernel, inputs);
}

std::vector<float> run_compute(const std::string& glsl, const Kernel& kernel, std::span<const float> inputs) {
    const std::size_t count = inputs.size() / kernel.inputs;
    const std::size_t groups = (count + group_size - 1) / group_size;
    std::vector<float> padded(inputs.begin(), inputs.end());
    padded.resize(groups * group_size * kernel.inputs);
    std::vector<float> results(groups * group_size * kernel.outputs);

    const gl::Object program = gl::program({{GL_COMPUTE_SHADER, glsl}});
    std::vector<gl::Object> buffers;
    buffers.push_back(gl::buffer(GL_SHADER_STORAGE_BUFFER, 0, std::as_bytes(std::span(padded))));
    buffers.push_back(gl::buffer(GL_SHADER_STORAGE_BUFFER, 1, std::as_bytes(std::span(results))));
    for (const Block& block : kernel.blocks) {
        const GLenum target = kernel.storage ? GL_SHADER_STORAGE_BUFFER : GL_UNIFORM_BUFFER;
        buffers.push_back(gl::buffer(target, static_cast<GLuint>(buffers.size()), block.bytes));
    }
    if (kernel.picture != nullptr) buffers.push_back(bind_picture(*kernel.picture, program));
    glDispatchCompute(static_cast<GLuint>(groups), 1, 1);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    results.resize(count * kernel.outputs);
    glGetNamedBufferSubData(buffers[1], 0, std::ssize(std::as_bytes(std::span(results))), results.data());
    gl::check("running a compute shader");
    return results;
}
