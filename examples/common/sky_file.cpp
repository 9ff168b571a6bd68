#include "sky.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfTestFile.h>
#include <stb_image.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <fstream>
#include <memory>
#include <stdexcept>

namespace {

/// Before any memory is taken.
void require_size(long long width, long long height, int aspect) {
    if (height < 1) throw std::runtime_error("it is empty");
    if (width != aspect * height)
        throw std::runtime_error(
            std::format("it is {} by {}, but must be {} times as wide as it is high", width, height, aspect));
    if (width > 16384) throw std::runtime_error(std::format("it is {} wide, but may be at most 16384", width));
}

/// Past the end of a file stb would read zeros, and make texels of them or never stop.
constexpr stbi_io_callbacks reader{
    .read =
        [](void* file, char* bytes, int count) {
            const std::streamsize got = static_cast<std::ifstream*>(file)->read(bytes, count).gcount();
            if (got == 0) throw std::runtime_error("it ends too soon");
            return static_cast<int>(got);
        },
    .skip = [](void* file, int count) { static_cast<std::ifstream*>(file)->ignore(count); },
    .eof = [](void* file) { return static_cast<std::ifstream*>(file)->eof() ? 1 : 0; }};

Sky load_radiance(const std::string& path, int aspect) {
    int width = 0, height = 0;
    if (stbi_is_hdr(path.c_str()) == 0 || stbi_info(path.c_str(), &width, &height, nullptr) == 0)
        throw std::runtime_error("it is neither an OpenEXR file nor a Radiance file with rows from the top down");
    require_size(width, height, aspect);
    std::ifstream file(path, std::ios::binary);
    const std::unique_ptr<float, void (*)(void*)> rgb(
        stbi_loadf_from_callbacks(&reader, &file, &width, &height, nullptr, 3), stbi_image_free);
    if (!rgb) throw std::runtime_error(stbi_failure_reason());
    Sky sky{static_cast<std::size_t>(width), static_cast<std::size_t>(height)};
    sky.rgb.assign(rgb.get(), rgb.get() + 3 * sky.width * sky.height);
    return sky;
}

/// In floats, as a sun overflows a half.
Sky load_exr(const std::string& path, int aspect) {
    Imf::InputFile file(path.c_str());
    const Imath::Box2i window = file.header().dataWindow();
    require_size(window.size().x + 1LL, window.size().y + 1LL, aspect);
    Sky sky{static_cast<std::size_t>(window.size().x + 1), static_cast<std::size_t>(window.size().y + 1)};
    sky.rgb.resize(3 * sky.width * sky.height);
    Imf::FrameBuffer buffer;
    for (std::size_t k = 0; k < 3; ++k) {
        const std::string name(1, "RGB"[k]);
        if (file.header().channels().findChannel(name) == nullptr)
            throw std::runtime_error("it has no channel " + name);
        buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, &sky.rgb[k], window, 3 * sizeof(float)));
    }
    file.setFrameBuffer(buffer);
    file.readPixels(window.min.y, window.max.y);
    // Lossy compression leaves texels a little below 0.
    for (float& number : sky.rgb) number = std::isfinite(number) ? std::max(number, 0.F) : number;
    return sky;
}

}  // namespace

Sky load_sky(const std::string& path, int aspect) try {
    return Imf::isOpenExrFile(path.c_str()) ? load_exr(path, aspect) : load_radiance(path, aspect);
} catch (const std::exception& error) {
    throw std::runtime_error("cannot read " + path + ": " + error.what());
}
