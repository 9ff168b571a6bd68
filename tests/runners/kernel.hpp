// A small shader program, in a form that each language's runner can wrap and run.
#pragma once

#include "picture.hpp"

#include <halfway/emit.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

/// An array of structs that a kernel reads from a buffer. The bytes come from `halfway::pack`.
struct Block {
    std::string type, name;
    std::size_t count;
    std::vector<std::byte> bytes;
};

template <template <class> class T>
Block block_of(const std::string& name, const std::vector<halfway::Packed<T>>& elements) {
    const auto bytes = std::as_bytes(std::span(elements));
    return {"hw_" + std::string(T<halfway::vec3f>::fields::name.view()),
            name,
            elements.size(),
            {bytes.begin(), bytes.end()}};
}

struct Kernel {
    std::string library;
    /// Statements that read `arg(0)`, `arg(1)`... and set `r[0]`, `r[1]`...
    std::string body;
    std::size_t inputs = 1, outputs = 1;
    std::vector<Block> blocks{};
    /// Blocks are storage buffers, and not uniform ones, where the runner has them.
    bool storage = false;
    /// The body passes it to a term as `picture_argument(language)`.
    const Picture* picture = nullptr;
    /// Definitions that come after the blocks, and may read them.
    std::string helpers{};
};

struct Runner {
    std::string name;
    halfway::Language language;
    /// What it lacks on this machine; empty if it can run.
    std::string (*missing)();
    /// Runs the kernel once for each `kernel.inputs` floats. A shader that does not compile throws.
    std::vector<float> (*run)(const Kernel& kernel, std::span<const float> inputs);
};

/// GLSL 330, GLSL ES 300, GLSL 450, HLSL, WGSL, and MSL and CUDA as C++. On macOS Metal too, with an NVIDIA card CUDA
/// itself, and under tests/compilers/run naga.
/// `HALFWAY_ONLY=CUDA` in the environment keeps those whose names start so.
std::vector<Runner> runners();

/// Throws unless glslang accepts the text for Vulkan.
void compile_for_vulkan(const std::string& glsl);
std::string missing_glslang();

/// "float", "vec3" or their like, and a statement that declares a variable or array.
std::string scalar_type(halfway::Language language);
std::string vector_type(halfway::Language language);
std::string integer_type(halfway::Language language);
std::string picture_argument(halfway::Language language);
std::string declare(halfway::Language language, const std::string& type, const std::string& name,
                    std::size_t count = 0);

/// Statements that set each path from an argument, or a result from each path.
std::string read_arguments(const std::vector<std::string>& paths);
std::string write_results(const std::vector<std::string>& paths);
