// From a buffer's bytes to numbers.
#include "file.hpp"

#include <algorithm>
#include <cstring>

namespace gltf {
namespace {

template <class T>
double component(const unsigned char* bytes, bool is_normalized) {
    T value{};
    std::memcpy(&value, bytes, sizeof value);
    const auto number = static_cast<double>(value);
    if (!is_normalized || std::floating_point<T>) return number;
    return std::max(number / static_cast<double>(std::numeric_limits<T>::max()), -1.0);
}

/// Where elements lie, and what they are made of.
struct Run {
    int view;
    std::size_t offset, count;
    int component_type, components;
    bool is_normalized;
};

template <class T>
std::vector<glm::dvec4> read_as(const File& file, const Run& run) {
    const std::span bytes = bytes_of_view(file, run.view);
    const std::size_t size = sizeof(T) * static_cast<std::size_t>(run.components);
    const std::size_t stride = std::max(item(file.bufferViews, run.view, "buffer view").byteStride, size);
    if (run.count > bytes.size() || run.offset > bytes.size() ||
        (run.count > 0 && run.offset + (run.count - 1) * stride + size > bytes.size()))
        fail(run.count, " elements do not fit in buffer view ", run.view);

    std::vector<glm::dvec4> elements(run.count, {0, 0, 0, 1});
    for (std::size_t i = 0; i < run.count; ++i) {
        const unsigned char* next = &bytes[run.offset + i * stride];
        for (int k = 0; k < run.components; ++k, next += sizeof(T))
            elements[i][k] = component<T>(next, run.is_normalized);
    }
    return elements;
}

std::vector<glm::dvec4> read(const File& file, const Run& run) {
    switch (run.component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return read_as<std::int8_t>(file, run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read_as<std::uint8_t>(file, run);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return read_as<std::int16_t>(file, run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read_as<std::uint16_t>(file, run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return read_as<std::uint32_t>(file, run);
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return read_as<float>(file, run);
        default: fail("there is no component type ", run.component_type);
    }
}

}  // namespace

std::span<const unsigned char> bytes_of_view(const File& file, int index) {
    const tinygltf::BufferView& view = item(file.bufferViews, index, "buffer view");
    const std::span bytes = item(file.buffers, view.buffer, "buffer").data;
    if (view.byteOffset > bytes.size() || view.byteLength > bytes.size() - view.byteOffset)
        fail("buffer view ", index, " runs past the end of its buffer");
    return bytes.subspan(view.byteOffset, view.byteLength);
}

std::vector<glm::dvec4> read_accessor(const File& file, int index) {
    const tinygltf::Accessor& accessor = item(file.accessors, index, "accessor");
    const int components = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type));
    if (components > 4) fail("accessor ", index, " holds matrices, not vectors");
    const auto values = [&](int view, std::size_t offset, std::size_t count) {
        return read(file, {view, offset, count, accessor.componentType, components, accessor.normalized});
    };
    std::vector<glm::dvec4> elements = accessor.bufferView < 0
                                           ? std::vector(accessor.count, glm::dvec4(0, 0, 0, components < 4 ? 1 : 0))
                                           : values(accessor.bufferView, accessor.byteOffset, accessor.count);

    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto count = static_cast<std::size_t>(sparse.count);
        const std::vector places =
            read(file, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), count,
                        sparse.indices.componentType, 1, false});
        const std::vector changes =
            values(sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), count);
        for (std::size_t i = 0; i < count; ++i) {
            const auto place = static_cast<std::size_t>(places[i].x);
            if (place >= elements.size()) fail("sparse accessor ", index, " has no element ", place);
            elements[place] = changes[i];
        }
    }
    return elements;
}

}  // namespace gltf
