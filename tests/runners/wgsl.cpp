// WGSL runs on Dawn, through Node.js, and on naga and wgpu, through Deno.
#include "routes.hpp"

using std::to_string;

namespace {

/// `command` starts a JavaScript runtime.
std::vector<float> run_wgsl(std::vector<std::string> command, const Kernel& kernel, std::span<const float> inputs) {
    const std::size_t count = inputs.size() / kernel.inputs;
    std::string source = kernel.library;
    for (std::size_t i = 0; i < kernel.blocks.size(); ++i) {
        const Block& block = kernel.blocks[i];
        source += "@group(0) @binding(" + to_string(i + 2) + (kernel.storage ? ") var<storage> " : ") var<uniform> ") +
                  block.name + ": array<" + block.type + ", " + to_string(block.count) + ">;\n";
    }
    if (kernel.picture != nullptr)
        source +=
            "@group(0) @binding(14) var picture: texture_2d<f32>;\n@group(0) @binding(15) var picture_sampler: "
            "sampler;\n";
    source += kernel.helpers + "const inputs = " + to_string(kernel.inputs) +
              "; const outputs = " + to_string(kernel.outputs) + R"(;
        @group(0) @binding(0) var<storage> arguments: array<f32>;
        @group(0) @binding(1) var<storage, read_write> results: array<f32>;
        var<private> index: u32;
        fn arg(k: u32) -> f32 { return arguments[index * inputs + k]; }
        @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
            index = id.x;
            if (index * inputs >= arrayLength(&arguments)) { return; }
            var r: array<f32, outputs>;
        )" + kernel.body +
              R"(
            for (var i = 0u; i < outputs; i++) { results[index * outputs + i] = r[i]; }
        })";

    const Scratch scratch;
    command.insert(command.end(),
                   {HALFWAY_RUNNERS "/webgpu/run.mjs", scratch.write("kernel.wgsl", source),
                    to_string((count + group_size - 1) / group_size), scratch.write("inputs", std::as_bytes(inputs)),
                    scratch.write("results", std::string(count * kernel.outputs * sizeof(float), '\0'))});
    for (const Block& block : kernel.blocks) command.push_back(scratch.write(block.name, block.bytes));
    if (kernel.picture != nullptr) {
        const std::vector<std::uint16_t> halves = kernel.picture->halves();
        command.push_back(scratch.write("texels.picture", std::as_bytes(std::span(halves))));
    }
    scratch.run(command);
    return scratch.read_floats("results");
}

}  // namespace

std::vector<float> run_on_dawn(const Kernel& kernel, std::span<const float> inputs) {
    return run_wgsl({HALFWAY_NODE}, kernel, inputs);
}

std::vector<float> run_on_naga(const Kernel& kernel, std::span<const float> inputs) {
    return run_wgsl({"env", "DENO_WEBGPU_BACKEND=vulkan", "DENO_NO_UPDATE_CHECK=1", "deno", "run", "--no-lock",
                     "--allow-read", "--allow-write"},
                    kernel, inputs);
}
