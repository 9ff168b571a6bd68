// Each language's way of being run, and the scratch files and commands that they share.
#pragma once

#include "kernel.hpp"

#include <filesystem>
#include <initializer_list>

std::string missing_gl();
std::vector<float> run_glsl_330(const Kernel& kernel, std::span<const float> inputs);
std::vector<float> run_glsl_es(const Kernel& kernel, std::span<const float> inputs);
std::vector<float> run_glsl_450(const Kernel& kernel, std::span<const float> inputs);
/// Inputs are at binding 0, results at 1 and blocks from 2.
std::vector<float> run_compute(const std::string& glsl, const Kernel& kernel, std::span<const float> inputs);

std::vector<float> run_hlsl(const Kernel& kernel, std::span<const float> inputs);
std::vector<float> run_on_dawn(const Kernel& kernel, std::span<const float> inputs);
std::vector<float> run_on_naga(const Kernel& kernel, std::span<const float> inputs);

std::string msl_source(const Kernel& kernel);
std::vector<float> run_msl_as_cpp(const Kernel& kernel, std::span<const float> inputs);
std::vector<float> run_metal(const Kernel& kernel, std::span<const float> inputs);

/// Its entry point is `launched`, which takes the buffers, any texture, and the count of threads.
std::string cuda_source(const Kernel& kernel);
std::vector<float> run_cuda_as_cpp(const Kernel& kernel, std::span<const float> inputs);
/// Throws unless it compiles with no warning, to a kernel in float that stores and calls nothing outside itself.
void judge_by_nvrtc(const Kernel& kernel);
bool has_nvidia_card();
std::vector<float> run_on_card(const Kernel& kernel, std::span<const float> inputs, bool is_fast);

/// `source` defines `run`, which takes the buffers, any picture followed by the text `sampler`, and a thread's number.
std::vector<float> run_as_cpp(const std::string& source, const std::string& sampler, const Kernel& kernel,
                              std::span<const float> inputs);

/// Whether tests/compilers/run is running.
bool compilers_are_judging();
/// Leaves a ".hlsl" compute shader or a ".frag" shader for ES where tests/compilers/run will judge it, if that is
/// running.
void keep_for_compilers(const std::string& ending, const std::string& source, const std::string& vertex_shader = {});

inline constexpr std::size_t group_size = 64;

std::string file_text(const std::string& path);

/// A temporary folder.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string path(const std::string& name) const { return (folder_ / name).string(); }
    /// Each returns the file's path.
    [[nodiscard]] std::string write(const std::string& name, const std::string& text) const;
    [[nodiscard]] std::string write(const std::string& name, std::span<const std::byte> bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const { return file_text(path(name)); }
    [[nodiscard]] std::vector<float> read_floats(const std::string& name) const;

    /// Throws with the command's output if it fails.
    void run(const std::vector<std::string>& command) const;

private:
    std::filesystem::path folder_;
};
