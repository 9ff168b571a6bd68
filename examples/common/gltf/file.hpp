// A glTF file as tinygltf reads it, with the checks that tinygltf leaves out. Each throws std::runtime_error.
#pragma once

#include <tiny_gltf.h>
#include <glm/glm.hpp>

#include <bit>
#include <filesystem>
#include <set>
#include <span>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace gltf {

using File = tinygltf::Model;
using tinygltf::Value;

template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
    std::ostringstream message;
    (message << ... << parts);
    throw std::runtime_error(message.str());
}

/// Images are left undecoded. Unknown extensions, and what tinygltf skipped, are added to `left_out`.
File read_file(const std::filesystem::path& path, std::set<std::string>& left_out);

template <class T>
const T& item(const std::vector<T>& items, std::integral auto index, std::string_view kind) {
    if (std::cmp_less(index, 0) || std::cmp_greater_equal(index, items.size())) fail("there is no ", kind, " ", index);
    return items[static_cast<std::size_t>(index)];
}

std::span<const unsigned char> bytes_of_view(const File& file, int index);

/// Every element, with missing components taken from (0, 0, 0, 1). A double holds any index exactly.
std::vector<glm::dvec4> read_accessor(const File& file, int index);

/// Null if there is none.
const Value& member(const Value& object, std::string_view key);
const Value& extension(const tinygltf::ExtensionMap& extensions, std::string_view name);

/// A member that is one number, or an array of them. Empty if there is none.
std::vector<double> numbers(const Value& object, const std::string& key);

/// As a number, vector or matrix of `Scalar`s.
template <class Scalar, class T>
T shaped(const std::vector<double>& given, std::string_view name, const T& by_default) {
    constexpr std::size_t bytes = sizeof(T);
    std::array<Scalar, bytes / sizeof(Scalar)> parts{};
    if (given.empty()) return by_default;
    if (given.size() != parts.size()) fail(name, " has ", given.size(), " numbers, not ", parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i] = static_cast<Scalar>(given[i]);
    return std::bit_cast<T>(parts);
}

/// A member as a float or a vector of them.
template <class T>
T floats(const Value& object, const std::string& key, const T& by_default) {
    return shaped<float>(numbers(object, key), key, by_default);
}

inline int integer(const Value& object, const std::string& key, int by_default = -1) {
    return shaped<int>(numbers(object, key), key, by_default);
}

}  // namespace gltf
