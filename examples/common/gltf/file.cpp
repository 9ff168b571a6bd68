#include "file.hpp"

#include "../files.hpp"

#include <algorithm>

namespace gltf {
namespace {

namespace fs = std::filesystem;

bool is_known(std::string_view name) {
    static const std::set<std::string_view> known{"EXT_mesh_gpu_instancing",
                                                  "KHR_lights_punctual",
                                                  "KHR_materials_anisotropy",
                                                  "KHR_materials_clearcoat",
                                                  "KHR_materials_diffuse_transmission",
                                                  "KHR_materials_dispersion",
                                                  "KHR_materials_emissive_strength",
                                                  "KHR_materials_ior",
                                                  "KHR_materials_iridescence",
                                                  "KHR_materials_sheen",
                                                  "KHR_materials_specular",
                                                  "KHR_materials_transmission",
                                                  "KHR_materials_unlit",
                                                  "KHR_materials_volume",
                                                  "KHR_mesh_quantization",
                                                  "KHR_texture_transform",
                                                  "KHR_xmp_json_ld"};
    return known.contains(name);
}

/// tinygltf reads a URI's plus signs as spaces, which is the rule for a web form.
std::string with_plus_signs(const std::string& path, void* /*user*/) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) return path;
    const auto blurred = [](std::string name) {
        std::ranges::replace(name, '+', ' ');
        return name;
    };
    const fs::path wanted(path);
    if (!wanted.has_relative_path() || !wanted.has_parent_path()) return path;
    for (const auto& entry : fs::directory_iterator(with_plus_signs(wanted.parent_path().string(), nullptr), ignored)) {
        if (blurred(entry.path().filename().string()) == wanted.filename()) return entry.path().string();
    }
    return path;
}

/// The bytes of a buffer view are not yet known to lie within their buffer.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

}  // namespace

File read_file(const fs::path& path, std::set<std::string>& left_out) {
    tinygltf::TinyGLTF reader;
    reader.SetImageLoader(keep_encoded, nullptr);
    reader.SetFsCallbacks({.FileExists = tinygltf::FileExists,
                           .ExpandFilePath = with_plus_signs,
                           .ReadWholeFile = tinygltf::ReadWholeFile,
                           .WriteWholeFile = tinygltf::WriteWholeFile,
                           .user_data = nullptr});
    File file;
    std::string error, warning;
    const std::string name = fs::absolute(path).string();
    const bool is_read = ending_of(path) == ".glb" ? reader.LoadBinaryFromFile(&file, &error, &warning, name)
                                                   : reader.LoadASCIIFromFile(&file, &error, &warning, name);

    // These come first, as they are the cause of what else goes wrong.
    if (!file.asset.version.starts_with("2."))
        fail("it is glTF " + file.asset.version + ", and only version 2 is read");
    for (const std::string& required : file.extensionsRequired) {
        if (required.ends_with("_compression"))
            fail("its meshes are compressed with " + required + ", which is not read");
    }
    if (!is_read) fail(error.empty() ? warning : error);

    if (!error.empty()) left_out.insert("what is malformed (" + error.substr(0, error.find('\n')) + ')');
    for (const auto* names : {&file.extensionsUsed, &file.extensionsRequired})
        std::ranges::remove_copy_if(*names, std::inserter(left_out, left_out.end()), is_known);
    return file;
}

const Value& member(const Value& object, std::string_view key) {
    static const Value none;
    return object.IsObject() ? extension(object.Get<Value::Object>(), key) : none;
}

const Value& extension(const tinygltf::ExtensionMap& extensions, std::string_view name) {
    static const Value none;
    const auto found = extensions.find(std::string(name));
    return found != extensions.end() ? found->second : none;
}

std::vector<double> numbers(const Value& object, const std::string& key) {
    if (!object.Has(key)) return {};
    const Value& given = object.Get(key);
    std::vector<double> found;
    for (const Value& part : given.IsArray() ? std::span(given.Get<Value::Array>()) : std::span(&given, 1)) {
        if (!part.IsNumber()) fail(key + " is not a number");
        found.push_back(part.GetNumberAsDouble());
    }
    return found;
}

}  // namespace gltf
