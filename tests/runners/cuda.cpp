// CUDA's kernel, and its run as C++ on the CPU, which checks its arithmetic and its layouts with no card.
#include "routes.hpp"

#include <format>

namespace {

/// The body, as a function of the buffers and of a thread's number.
std::string device_function(const Kernel& kernel) {
    std::string source =
        kernel.library + kernel.helpers + "__device__ void run(const float* arguments, float* results, ";
    for (const Block& block : kernel.blocks) source += std::format("const {}* {}, ", block.type, block.name);
    if (kernel.picture != nullptr) source += "cudaTextureObject_t picture, ";
    return source +
           std::format("unsigned id) {{\n#define arg(k) arguments[id * {} + k]\nfloat* r = results + id * {};\n{}}}\n",
                       kernel.inputs, kernel.outputs, kernel.body);
}

}  // namespace

std::string cuda_source(const Kernel& kernel) {
    std::string parameters = "const float* arguments, float* results, ", arguments = "arguments, results, ";
    for (const Block& block : kernel.blocks) {
        parameters += std::format("const {}* {}, ", block.type, block.name);
        arguments += block.name + ", ";
    }
    if (kernel.picture != nullptr) parameters += "cudaTextureObject_t picture, ", arguments += "picture, ";
    return std::format(R"({}extern "C" __global__ void launched({}unsigned count) {{
            const unsigned id = blockIdx.x * blockDim.x + threadIdx.x;
            if (id < count) run({}id);
        }})",
                       device_function(kernel), parameters, arguments);
}

std::vector<float> run_cuda_as_cpp(const Kernel& kernel, std::span<const float> inputs) {
    if (compilers_are_judging()) judge_by_nvrtc(kernel);
    return run_as_cpp("#include <cuda_built_ins>\n" + device_function(kernel), "", kernel, inputs);
}
