// Small glTF files, written for one test each.
#pragma once

#include "../../examples/common/model.hpp"
#include "../runners/routes.hpp"
#include "../support/checks.hpp"

#include <stb_image_write.h>

#include <format>
#include <map>

inline void write_png(const std::string& path, int width, const std::vector<glm::u8vec4>& texels) {
    REQUIRE(stbi_write_png(path.c_str(), width, static_cast<int>(texels.size()) / width, 4, texels.data(), 0) != 0);
}

/// Red and green, over blue and a grey that is transparent.
inline std::vector<glm::u8vec4> quarters() {
    return {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {128, 128, 128, 0}};
}

/// Until it is changed, a triangle at (0, 0), (1, 0) and (0, 1) that faces z, with u = x and v = 1 - y. Texture 0 is
/// the quarters, unfiltered, and texture 1 is one texel.
struct Draft {
    Scratch folder;
    std::string bytes, views, accessors;
    int view_count = 0, accessor_count = 0;

    glm::u8vec4 texel{51, 102, 153, 204};
    std::string attributes = R"("POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2)";
    std::string primitive = R"("material": 0)";
    std::string material;
    std::map<std::string, std::string> json{{"asset", R"({"version": "2.0"})"},
                                            {"nodes", R"([{"mesh": 0}])"},
                                            {"images", R"([{"uri": "quarters.png"}, {"uri": "texel.png"}])"},
                                            {"samplers", R"([{"magFilter": 9728}])"},
                                            {"textures", R"([{"source": 0, "sampler": 0}, {"source": 1}])"}};

    explicit Draft(std::string of_material = "") : material(std::move(of_material)) {
        add("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
        add("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1});
        add("VEC2", {0, 1, 1, 1, 0, 0});
    }

    /// Each returns the new index.
    template <class T>
    int add_view(const std::vector<T>& values, const std::string& more = "") {
        views += std::format(R"(,{{"buffer": 0, "byteOffset": {}, "byteLength": {} {}}})", bytes.size(),
                             values.size() * sizeof(T), more);
        bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
        bytes.resize((bytes.size() + 3) / 4 * 4);
        return view_count++;
    }
    int add_accessor(const std::string& members) {
        accessors += ",{" + members + '}';
        return accessor_count++;
    }
    int add(const std::string& type, const std::vector<float>& values) {
        return add_accessor(std::format(R"("bufferView": {}, "componentType": 5126, "type": "{}", "count": {})",
                                        add_view(values), type,
                                        values.size() / static_cast<std::size_t>(type.back() - '0')));
    }
    void add_attribute(const std::string& name, int accessor) {
        attributes += std::format(R"(, "{}": {})", name, accessor);
    }

    [[nodiscard]] std::string text(const std::string& uri) const {
        write_png(folder.path("quarters.png"), 2, quarters());
        write_png(folder.path("texel.png"), 1, {texel});
        std::map parts = json;
        parts.insert({{"materials", "[{" + material + "}]"},
                      {"meshes", R"([{"primitives": [{"attributes": {)" + attributes + "}, " + primitive + "}]}]"},
                      {"accessors", '[' + accessors.substr(1) + ']'},
                      {"bufferViews", '[' + views.substr(1) + ']'},
                      {"buffers", std::format(R"([{{{} "byteLength": {}}}])", uri, bytes.size())}});
        std::string all;
        for (const auto& [name, value] : parts) all += std::format(",\"{}\": {}", name, value);
        return '{' + all.substr(1) + '}';
    }

    [[nodiscard]] Model load() const {
        std::ignore = folder.write("a b+c.bin", bytes);
        return load_model(folder.write("draft.gltf", text(R"("uri": "a%20b+c.bin",)")));
    }
};

/// The point of the first triangle with these weights of its second and third corners, seen from the front.
inline Hit front_hit(const Model& model, float x = 0.2F, float y = 0.2F) { return model.hit(0, x, y, {0, 0, 9}); }
inline Physical material_at(const Model& model, float x = 0.2F, float y = 0.2F) {
    return model.physical_at(front_hit(model, x, y));
}

/// The sRGB curve, away from black.
inline double linear(int byte) { return std::pow((byte / 255.0 + 0.055) / 1.055, 2.4); }
inline glm::vec3 linear(int r, int g, int b) { return glm::dvec3(linear(r), linear(g), linear(b)); }
