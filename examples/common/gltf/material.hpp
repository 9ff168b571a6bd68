// From glTF's materials to appearances.
#pragma once

#include "../model.hpp"
#include "file.hpp"

#include <map>

namespace gltf {

/// Reads each material and image once, and only if it is used.
class Materials {
public:
    Materials(const File& file, Model& model) : file_(file), model_(model) {}

    /// Its place among the model's appearances. -1 is glTF's default material.
    std::size_t appearance(int material);

private:
    void read_core(const tinygltf::Material& material);
    void read_extensions(const tinygltf::ExtensionMap& extensions);

    /// Each takes a textureInfo, which may be null.
    Map map(const Value& info, bool is_srgb = false);
    void map_factor(const Value& info, float Physical::* factor, int channel, float at_zero = 0);
    void map_color(const Value& info, glm::vec3 Physical::* color);
    NormalMap normal_map(const Value& info) { return {map(info), floats(info, "scale", 1.F)}; }

    std::shared_ptr<const Image> image(int index);

    const File& file_;
    Model& model_;
    Appearance made_;  ///< the one that is being read
    std::map<int, std::size_t> appearances_;
    std::map<int, std::shared_ptr<const Image>> images_;
};

}  // namespace gltf
