// HLSL goes through glslang to SPIR-V, and through SPIRV-Cross to a compute shader on OpenGL.
#include "routes.hpp"

using std::to_string;

std::vector<float> run_hlsl(const Kernel& kernel, std::span<const float> inputs) {
    std::string source = kernel.library;
    for (std::size_t i = 0; i < kernel.blocks.size(); ++i) {
        const Block& block = kernel.blocks[i];
        const std::string slot = to_string(i + 2);
        source += kernel.storage
                      ? "StructuredBuffer<" + block.type + "> " + block.name + " : register(t" + slot + ");\n"
                      : "cbuffer Block_" + block.name + " : register(b" + slot + ") { " +
                            declare(halfway::Language::hlsl, block.type, block.name, block.count) + "};\n";
    }
    if (kernel.picture != nullptr)
        source += "Texture2D<float4> picture : register(t14);\nSamplerState picture_sampler : register(s15);\n";
    source += kernel.helpers + "static const uint inputs = " + to_string(kernel.inputs) +
              ", outputs = " + to_string(kernel.outputs) + R"(;
        StructuredBuffer<float> arguments : register(t0);
        RWStructuredBuffer<float> results : register(u1);
        #define arg(k) arguments[id.x * inputs + k]
        [numthreads(64, 1, 1)] void main(uint3 id : SV_DispatchThreadID) {
            float r[outputs];
        )";
    source += kernel.body + "for (uint i = 0; i < outputs; ++i) results[id.x * outputs + i] = r[i];\n}\n";

    keep_for_compilers(".hlsl", source);
    const Scratch scratch;
    scratch.run({HALFWAY_GLSLANG, "-D", "-V", "-S", "comp", "-e", "main", scratch.write("kernel.hlsl", source), "-o",
                 scratch.path("kernel.spv")});
    scratch.run(
        {HALFWAY_SPIRV_CROSS, scratch.path("kernel.spv"), "--version", "450", "--output", scratch.path("kernel.glsl")});
    return run_compute(scratch.read("kernel.glsl"), kernel, inputs);
}
