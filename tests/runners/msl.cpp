// MSL is compiled by Clang as C++, against the stand-in for Metal's library in stand_ins/. That checks its arithmetic
// and its layouts, but not that Apple's compiler accepts it.
#include "routes.hpp"

using std::to_string;

std::string msl_source(const Kernel& kernel) {
    std::string source =
        kernel.library + kernel.helpers + "#define arg(k) arguments[id * " + to_string(kernel.inputs) + R"( + k]
        kernel void run(device const float* arguments [[buffer(0)]], device float* results [[buffer(1)]],
        )";
    for (std::size_t i = 0; i < kernel.blocks.size(); ++i) {
        source += (kernel.storage ? "device const " : "constant ") + kernel.blocks[i].type + "* " +
                  kernel.blocks[i].name + " [[buffer(" + to_string(i + 2) + ")]], ";
    }
    if (kernel.picture != nullptr)
        source += "texture2d<float> picture [[texture(0)]], sampler picture_sampler [[sampler(0)]], ";
    return source + "uint id [[thread_position_in_grid]]) {\ndevice float* r = results + id * " +
           to_string(kernel.outputs) + ";\n" + kernel.body + "}\n";
}

std::vector<float> run_msl_as_cpp(const Kernel& kernel, std::span<const float> inputs) {
    return run_as_cpp(msl_source(kernel), ", {}", kernel, inputs);
}
