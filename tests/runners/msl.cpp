// MSL is compiled by Clang as C++, against the stand-in for Metal's library in metal/. That checks its arithmetic and
// its layouts, but not that Apple's compiler accepts it.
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
    const std::size_t count = inputs.size() / kernel.inputs;
    const Scratch scratch;
    std::vector<std::string> command{
        scratch.path("kernel"), scratch.write("inputs", std::as_bytes(inputs)),
        scratch.write("results", std::string(count * kernel.outputs * sizeof(float), '\0'))};
    std::string call = "run(buffers[0], buffers[1], ";
    for (const Block& block : kernel.blocks) {
        call += "buffers[" + to_string(command.size() - 1) + "], ";
        command.push_back(scratch.write(block.name, block.bytes));
    }
    if (kernel.picture != nullptr) {
        call += "{buffers[" + to_string(command.size() - 1) + "]}, {}, ";
        const std::vector<float> floats = kernel.picture->floats();
        command.push_back(scratch.write("picture", std::as_bytes(std::span(floats))));
    }
    const std::string source = msl_source(kernel) + "#define COUNT " + to_string(count) + "\n#define CALL " + call +
                               "id)\n#include <host_main>\n";
    scratch.run({HALFWAY_CLANG, "-std=c++14", "-O1", "-Wall", "-Wdouble-promotion", "-Wimplicit-float-conversion",
                 "-Werror", "-I", HALFWAY_RUNNERS "/metal", scratch.write("kernel.cpp", source), "-o", command[0]});
    scratch.run(command);
    return scratch.read_floats("results");
}
