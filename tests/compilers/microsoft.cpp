// Usage: microsoft.exe FILE...
// Compiles each compute shader with FXC, and with DXC as HLSL 2018 and 2021. Prints a line for each that is refused or
// needs doubles, and fails if there is one. Built with MinGW, beside fxc.dll and dxcompiler.dll.
#include <d3dcompiler.h>
#include <windows.h>
#include <wrl/client.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <iostream>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>

using Microsoft::WRL::ComPtr;

// The part of DXC's interface that is needed here, which MinGW has no header for. Its blobs are laid out as ID3DBlob.
// These stay out of the unnamed namespace, where GCC would conclude that nothing implements them.
// NOLINTBEGIN(misc-use-internal-linkage)
struct DxcBuffer {
    const void* bytes;
    SIZE_T size;
    UINT encoding;
};

struct DxcResult : IUnknown {
    virtual HRESULT STDMETHODCALLTYPE GetStatus(HRESULT* status) = 0;
    virtual HRESULT STDMETHODCALLTYPE GetResult(ID3DBlob** code) = 0;
    virtual HRESULT STDMETHODCALLTYPE GetErrorBuffer(ID3DBlob** messages) = 0;
};

struct DxcCompiler : IUnknown {
    virtual HRESULT STDMETHODCALLTYPE Compile(const DxcBuffer* source, const wchar_t* const* arguments, UINT32 count,
                                              void* includes, REFIID wanted, DxcResult** result) = 0;
};
// NOLINTEND(misc-use-internal-linkage)

namespace {

constexpr GUID dxc_class{0x73e22d93, 0xe6ce, 0x47f3, {0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0}};
constexpr GUID dxc_compiler_id{0x228b4687, 0x5a6a, 0x4730, {0x90, 0x0c, 0x97, 0x02, 0xb2, 0x20, 0x3f, 0x54}};
constexpr GUID dxc_result_id{0xcedb484a, 0xd4e9, 0x445a, {0xb9, 0x91, 0xca, 0x21, 0xca, 0x15, 0x7d, 0xc2}};

template <class Function>
Function exported(const std::string& library, const char* name) {
    const FARPROC address = GetProcAddress(LoadLibraryA(library.c_str()), name);
    if (address == nullptr) throw std::runtime_error("cannot load " + library);
    return reinterpret_cast<Function>(reinterpret_cast<void (*)()>(address));
}

std::string bytes_of(const ComPtr<ID3DBlob>& blob) {
    if (blob.Get() == nullptr) return {};
    return {static_cast<const char*>(blob->GetBufferPointer()), blob->GetBufferSize()};
}

/// Both compilers write a container of named parts. Bit 0 of the part SFI0 asks the device for doubles.
bool needs_doubles(const std::string& container) {
    const auto word = [&](std::size_t offset) {
        std::uint32_t value = 0;
        std::memcpy(&value, &container.at(offset), sizeof(value));
        return std::size_t{value};
    };
    for (std::size_t i = 0; i < word(28); ++i) {
        const std::size_t part = word(32 + 4 * i);
        if (container.compare(part, 4, "SFI0") == 0) return (word(part + 8) & 1U) != 0;
    }
    return false;
}

/// Empty if all is well.
std::string complaint(HRESULT status, const ComPtr<ID3DBlob>& code, const ComPtr<ID3DBlob>& messages) {
    if (FAILED(status)) return "refused\n" + bytes_of(messages);
    return needs_doubles(bytes_of(code)) ? "needs doubles" : "";
}

std::string by_fxc(const std::string& source) {
    static const auto compile = exported<pD3DCompile>("fxc.dll", "D3DCompile");
    ComPtr<ID3DBlob> code, messages;
    const HRESULT status = compile(source.data(), source.size(), "shader", nullptr, nullptr, "main", "cs_5_0",
                                   D3DCOMPILE_ENABLE_STRICTNESS, 0, &code, &messages);
    return complaint(status, code, messages);
}

std::string by_dxc(const std::string& source, const wchar_t* version) {
    using Create = HRESULT(WINAPI*)(REFCLSID, REFIID, DxcCompiler**);
    static const auto create = exported<Create>("dxcompiler.dll", "DxcCreateInstance");
    const DxcBuffer buffer{source.data(), source.size(), CP_UTF8};
    const std::array arguments{L"-T", L"cs_6_0", L"-HV", version};
    ComPtr<DxcCompiler> compiler;
    ComPtr<DxcResult> result;
    if (FAILED(create(dxc_class, dxc_compiler_id, &compiler)) ||
        FAILED(compiler->Compile(&buffer, arguments.data(), UINT32{arguments.size()}, nullptr, dxc_result_id, &result)))
        throw std::runtime_error("DXC does not start");

    HRESULT status = E_FAIL;
    ComPtr<ID3DBlob> code, messages;
    result->GetStatus(&status);
    result->GetResult(&code);
    result->GetErrorBuffer(&messages);
    return complaint(status, code, messages);
}

}  // namespace

int main(int argc, char** argv) try {
    int failures = 0;
    for (const char* path : std::span(argv + 1, argv + argc)) {
        std::ostringstream source;
        source << std::ifstream(path, std::ios::binary).rdbuf();
        const auto report = [&](const char* compiler, const std::string& said) {
            if (said.empty()) return;
            std::cout << path << ", " << compiler << ": " << said << '\n';
            ++failures;
        };
        report("FXC", by_fxc(source.str()));
        report("DXC 2018", by_dxc(source.str(), L"2018"));
        report("DXC 2021", by_dxc(source.str(), L"2021"));
    }
    std::cout << "FXC and DXC: " << argc - 1 << " shaders, " << failures << " complaints\n";
    return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
