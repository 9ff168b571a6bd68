// CUDA's kernel, and its run as C++ on the CPU, which checks its arithmetic and its layouts with no card.
#include "routes.hpp"

#include <format>

namespace {

/// All but the last, which the body and the entry point share.
std::string parameters_of(const Kernel& kernel) {
    std::string text = "const float* arguments, float* results, ";
    for (const Block& block : kernel.blocks) text += std::format("const {}* {}, ", block.type, block.name);
    return kernel.picture != nullptr ? text + "cudaTextureObject_t picture, " : text;
}

/// The body, as a function of the buffers and of a thread's number.
std::string device_function(const Kernel& kernel) {
    return kernel.library + kernel.helpers + "__device__ void run(" + parameters_of(kernel) +
           std::format("unsigned id) {{\n#define arg(k) arguments[id * {} + k]\nfloat* r = results + id * {};\n{}}}\n",
                       kernel.inputs, kernel.outputs, kernel.body);
}

}  // namespace

std::string cuda_source(const Kernel& kernel) {
    std::string arguments = "arguments, results, ";
    for (const Block& block : kernel.blocks) arguments += block.name + ", ";
    if (kernel.picture != nullptr) arguments += "picture, ";
    return std::format(R"({}extern "C" __global__ void launched({}unsigned count) {{
            const unsigned id = blockIdx.x * blockDim.x + threadIdx.x;
            if (id < count) run({}id);
        }})",
                       device_function(kernel), parameters_of(kernel), arguments);
}

std::vector<float> run_cuda_as_cpp(const Kernel& kernel, std::span<const float> inputs) {
    if (compilers_are_judging()) judge_by_nvrtc(kernel);
    return run_as_cpp("#include <cuda_built_ins>\n" + device_function(kernel), "", kernel, inputs);
}
