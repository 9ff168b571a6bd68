// Compiles a kernel with Clang, against the stand-ins for its language's library, and runs it on the CPU.
#include "routes.hpp"

using std::to_string;

std::vector<float> run_as_cpp(const std::string& source, const std::string& sampler, const Kernel& kernel,
                              std::span<const float> inputs) {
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
        call += "{buffers[" + to_string(command.size() - 1) + "]}" + sampler + ", ";
        const std::vector<float> floats = kernel.picture->floats();
        command.push_back(scratch.write("picture", std::as_bytes(std::span(floats))));
    }
    const std::string program =
        source + "#define COUNT " + to_string(count) + "\n#define CALL " + call + "id)\n#include <host_main>\n";
    const char* const level = count > 10'000 ? "-O1" : "-O0";  // whichever is done sooner
    scratch.run({HALFWAY_CLANG, "-std=c++14", level, "-nostdlib++", "-Wall", "-Wdouble-promotion",
                 "-Wimplicit-float-conversion", "-Werror", "-I", HALFWAY_RUNNERS "/stand_ins",
                 scratch.write("kernel.cpp", program), "-o", command[0]});
    scratch.run(command);
    return scratch.read_floats("results");
}
