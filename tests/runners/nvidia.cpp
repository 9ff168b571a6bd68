// CUDA as NVRTC compiles it, and as a card runs it.
#include "routes.hpp"

#include <cuda_runtime.h>
#include <nvrtc.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace {

void require(cudaError_t status) {
    if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

template <class Size, class Read>
std::string text_from(nvrtcProgram program, Size size_of, Read read) {
    std::size_t size = 1;
    size_of(program, &size);
    std::string text(size, '\0');
    read(program, text.data());
    return text.substr(0, size - 1);
}

std::string ptx_of(const Kernel& kernel, bool is_fast) {
    nvrtcProgram program{};
    nvrtcCreateProgram(&program, cuda_source(kernel).c_str(), "kernel.cu", 0, nullptr, nullptr);
    // Some terms divide by a constant 0 on purpose, behind a guard.
    constexpr std::array flags{"--diag-suppress=39", "--use_fast_math"};
    const nvrtcResult status = nvrtcCompileProgram(program, is_fast ? 2 : 1, flags.data());
    const std::string log = text_from(program, nvrtcGetProgramLogSize, nvrtcGetProgramLog);
    std::string ptx = text_from(program, nvrtcGetPTXSize, nvrtcGetPTX);
    nvrtcDestroyProgram(&program);
    if (status != NVRTC_SUCCESS || !log.empty()) throw std::runtime_error("NVRTC: " + log);
    return ptx;
}

using Buffer = std::unique_ptr<void, decltype(&cudaFree)>;

Buffer uploaded(std::span<const std::byte> bytes) {
    void* memory = nullptr;
    require(cudaMalloc(&memory, bytes.size()));
    Buffer buffer(memory, cudaFree);
    require(cudaMemcpy(memory, bytes.data(), bytes.size(), cudaMemcpyHostToDevice));
    return buffer;
}

class Texture {
public:
    cudaTextureObject_t handle{};

    explicit Texture(const Picture& picture) {
        const cudaChannelFormatDesc format = cudaCreateChannelDesc<float4>();
        require(
            cudaMallocMipmappedArray(&levels_, &format, {Picture::width, Picture::height, 0}, Picture::level_count));
        for (unsigned i = 0; i < Picture::level_count; ++i) {
            cudaArray_t level{};
            const std::size_t row = (Picture::width >> i) * sizeof(float4);
            require(cudaGetMipmappedArrayLevel(&level, levels_, i));
            require(cudaMemcpy2DToArray(level, 0, 0, picture.texels[i].data(), row, row, Picture::height >> i,
                                        cudaMemcpyHostToDevice));
        }
        const cudaResourceDesc resource{
            .resType = cudaResourceTypeMipmappedArray, .res = {.mipmap = {levels_}}, .flags = 0};
        cudaTextureDesc filter{};
        filter.addressMode[0] = cudaAddressModeWrap, filter.addressMode[1] = cudaAddressModeClamp;
        filter.filterMode = filter.mipmapFilterMode = cudaFilterModeLinear;
        filter.normalizedCoords = 1;
        filter.maxMipmapLevelClamp = Picture::level_count - 1;
        require(cudaCreateTextureObject(&handle, &resource, &filter, nullptr));
    }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() { cudaDestroyTextureObject(handle), cudaFreeMipmappedArray(levels_); }

private:
    cudaMipmappedArray_t levels_{};
};

}  // namespace

void judge_by_nvrtc(const Kernel& kernel) {
    const std::string ptx = ptx_of(kernel, false);
    if (!ptx.contains("st.global")) throw std::runtime_error("the kernel stores nothing:\n" + ptx);
    for (const std::string unwanted : {".extern", "trap;", ".f64"}) {
        if (ptx.contains(unwanted)) throw std::runtime_error("the kernel's PTX holds " + unwanted);
    }
}

bool has_nvidia_card() {
    int count = 0;
    return cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
}

std::vector<float> run_on_card(const Kernel& kernel, std::span<const float> inputs, bool is_fast) {
    auto count = static_cast<unsigned>(inputs.size() / kernel.inputs);
    std::vector<float> results(count * kernel.outputs);
    std::vector<Buffer> buffers;
    buffers.push_back(uploaded(std::as_bytes(inputs)));
    buffers.push_back(uploaded(std::as_bytes(std::span(results))));
    for (const Block& block : kernel.blocks) buffers.push_back(uploaded(block.bytes));

    std::vector<void*> addresses(buffers.size()), arguments(buffers.size());
    for (std::size_t i = 0; i < buffers.size(); ++i)
        arguments[i] = static_cast<void*>(&(addresses[i] = buffers[i].get()));
    const auto texture = kernel.picture != nullptr ? std::make_unique<Texture>(*kernel.picture) : nullptr;
    if (texture) arguments.push_back(&texture->handle);
    arguments.push_back(&count);

    const std::string ptx = ptx_of(kernel, is_fast);
    cudaLibrary_t library{};
    cudaKernel_t entry{};
    require(cudaLibraryLoadData(&library, ptx.c_str(), nullptr, nullptr, 0, nullptr, nullptr, 0));
    require(cudaLibraryGetKernel(&entry, library, "launched"));
    constexpr unsigned threads = group_size;
    require(cudaLaunchKernel(static_cast<const void*>(entry), (count + threads - 1) / threads, threads,
                             arguments.data(), 0, nullptr));
    require(cudaMemcpy(results.data(), addresses[1], results.size() * sizeof(float), cudaMemcpyDeviceToHost));
    require(cudaLibraryUnload(library));
    return results;
}
