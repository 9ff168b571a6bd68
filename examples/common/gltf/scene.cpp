// From glTF's nodes, meshes and lights to a model.
#include "../loading.hpp"
#include "material.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <functional>

namespace gltf {
namespace {

using glm::dmat4;
using glm::dvec3;
using glm::dvec4;
using glm::vec3;

struct PlacedNode {
    const tinygltf::Node* node;
    dmat4 matrix;
    std::size_t depth;
};

dmat4 matrix_of(const dvec3& translation, const dvec4& rotation, const dvec3& size) {
    const glm::dquat turn = normalize(glm::dquat(rotation.w, dvec3(rotation)));
    return scale(translate(dmat4(1), translation) * mat4_cast(turn), size);
}

dmat4 matrix_of(const tinygltf::Node& node) {
    return shaped<double>(node.matrix, "a node's matrix",
                          matrix_of(shaped<double>(node.translation, "a node's translation", dvec3(0)),
                                    shaped<double>(node.rotation, "a node's rotation", dvec4(0, 0, 0, 1)),
                                    shaped<double>(node.scale, "a node's scale", dvec3(1))));
}

/// The nodes of the file's own scene, or of its first, or else every node that is no child.
std::vector<int> roots(const File& file) {
    if (!file.scenes.empty()) return item(file.scenes, std::max(file.defaultScene, 0), "scene").nodes;
    std::set<int> children;
    for (const tinygltf::Node& node : file.nodes) children.insert(node.children.begin(), node.children.end());
    std::vector<int> found;
    for (int index = 0; index < std::ssize(file.nodes); ++index) {
        if (!children.contains(index)) found.push_back(index);
    }
    return found;
}

std::vector<PlacedNode> placed_nodes(const File& file) {
    std::vector<PlacedNode> placed, waiting;
    const auto add = [&](const std::vector<int>& children, const dmat4& parent, std::size_t depth) {
        for (const int index : children) {
            const tinygltf::Node& node = item(file.nodes, index, "node");
            if (depth >= file.nodes.size()) fail("a node is its own ancestor");
            waiting.push_back({&node, parent * matrix_of(node), depth});
        }
    };
    add(roots(file), dmat4(1), 0);
    while (!waiting.empty()) {
        const PlacedNode& next = placed.emplace_back(waiting.back());
        waiting.pop_back();
        add(next.node->children, next.matrix, next.depth + 1);
    }
    return placed;
}

/// Where a node's mesh stands: once, or as EXT_mesh_gpu_instancing says.
std::vector<dmat4> places_of(const File& file, const PlacedNode& placed) {
    if (placed.node->skin >= 0) return {dmat4(1)};  // only its joints move a skin
    const Value& attributes = member(extension(placed.node->extensions, "EXT_mesh_gpu_instancing"), "attributes");
    if (!attributes.IsObject()) return {placed.matrix};

    const std::size_t count = item(file.accessors, integer(attributes, attributes.Keys().at(0)), "accessor").count;
    const auto read = [&](const std::string& name, const dvec4& by_default) {
        std::vector values =
            attributes.Has(name) ? read_accessor(file, integer(attributes, name)) : std::vector(count, by_default);
        if (values.size() != count) fail("the attributes of a node's instances differ in count");
        return values;
    };
    const std::vector moves = read("TRANSLATION", dvec4(0)), turns = read("ROTATION", {0, 0, 0, 1}),
                      sizes = read("SCALE", dvec4(1));
    std::vector<dmat4> places(count);
    for (std::size_t i = 0; i < count; ++i) places[i] = placed.matrix * matrix_of(moves[i], turns[i], sizes[i]);
    return places;
}

std::vector<Vertex> read_vertices(const File& file, const std::map<std::string, int>& attributes) {
    std::vector<Vertex> vertices(item(file.accessors, attributes.at("POSITION"), "accessor").count);
    const auto read = [&](const std::string& name, auto part_of) {
        if (!attributes.contains(name)) return;
        const std::vector values = read_accessor(file, attributes.at(name));
        if (values.size() != vertices.size())
            fail(name, " has ", values.size(), " elements, and POSITION ", vertices.size());
        for (std::size_t i = 0; i < values.size(); ++i) std::invoke(part_of, vertices[i]) = values[i];
    };
    read("POSITION", &Vertex::position);
    read("NORMAL", &Vertex::normal);
    if (attributes.contains("NORMAL")) read("TANGENT", &Vertex::tangent);
    read("COLOR_0", &Vertex::color);
    for (std::size_t set = 0; set < UvSets{}.size(); ++set)
        read("TEXCOORD_" + std::to_string(set), [&](Vertex& vertex) -> glm::vec2& { return vertex.uv[set]; });
    return vertices;
}

std::vector<Vertex> read_corners(const File& file, const tinygltf::Primitive& primitive) {
    const std::vector vertices = read_vertices(file, primitive.attributes);
    const bool is_indexed = primitive.indices >= 0;
    const std::vector indices = is_indexed ? read_accessor(file, primitive.indices) : std::vector<dvec4>();
    const std::size_t count = is_indexed ? indices.size() : vertices.size();

    std::vector<Vertex> corners;
    const auto add = [&](auto... places) {
        (corners.push_back(item(vertices, is_indexed ? static_cast<std::size_t>(indices[places].x) : places, "vertex")),
         ...);
    };
    for (std::size_t i = 0; i + 2 < count; i += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        switch (primitive.mode) {
            case TINYGLTF_MODE_TRIANGLES: add(i, i + 1, i + 2); break;
            case TINYGLTF_MODE_TRIANGLE_STRIP: add(i, i + 1 + i % 2, i + 2 - i % 2); break;
            case TINYGLTF_MODE_TRIANGLE_FAN: add(i + 1, i + 2, 0UZ); break;
            default: fail("there is no primitive mode ", primitive.mode);
        }
    }
    return corners;
}

void name_missing_uv_sets(const tinygltf::Primitive& primitive, const Appearance& appearance, Model& model) {
    for (std::size_t set = 0; set < appearance.uv_sets.size(); ++set) {
        const std::string name = "TEXCOORD_" + std::to_string(set);
        if (appearance.uv_sets[set] && !primitive.attributes.contains(name))
            model.left_out.insert("maps on meshes that lack their " + name);
    }
}

std::vector<Piece> read_pieces(const File& file, const std::vector<PlacedNode>& nodes, Model& model) {
    std::map<int, std::vector<dmat4>> places;  // of each mesh
    for (const PlacedNode& placed : nodes) {
        if (placed.node->mesh >= 0) places[placed.node->mesh].append_range(places_of(file, placed));
        if (placed.node->skin >= 0) model.left_out.insert("skins");
    }
    Materials materials(file, model);
    std::vector<Piece> pieces;
    for (const auto& [mesh, where] : places) {
        for (const tinygltf::Primitive& primitive : item(file.meshes, mesh, "mesh").primitives) {
            if (!primitive.targets.empty()) model.left_out.insert("morph targets");
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
                model.left_out.insert(primitive.mode < TINYGLTF_MODE_TRIANGLES ? "points and lines"
                                                                               : "meshes with no POSITION");
                continue;
            }
            pieces.push_back({read_corners(file, primitive), materials.appearance(primitive.material), where});
            name_missing_uv_sets(primitive, model.appearances[pieces.back().appearance], model);
        }
    }
    return pieces;
}

/// The model was scaled by `frame`, so ranges and intensities are too. A node's own scale changes neither.
halfway::Light<vec3> read_light(const tinygltf::Light& light, const dmat4& frame, const dmat4& place) {
    const vec3 position = frame * place[3];
    const vec3 aim = -halfway::math::normalize(dvec3(place[2]));
    const dvec3 color = shaped<double>(light.color, "a light's color", dvec3(1)) * light.intensity;
    if (light.type == "directional") return halfway::directional_light(-aim, vec3(color));

    const double size = frame[0][0];
    const vec3 scaled = color * size * size;
    const halfway::Falloff falloff = halfway::inverse_square(light.range * size);
    if (light.type == "point") return halfway::point_light(position, scaled, falloff);
    if (light.type != "spot") fail("there is no type of light \"" + light.type + '"');
    return halfway::spot_light(position, aim, scaled, light.spot.innerConeAngle, light.spot.outerConeAngle, falloff);
}

}  // namespace
}  // namespace gltf

Model load_gltf(const std::filesystem::path& path) {
    using namespace gltf;
    Model model;
    model.is_gltf = true;
    const File file = read_file(path, model.left_out);
    if (!file.animations.empty()) model.left_out.insert("animations");

    const std::vector nodes = placed_nodes(file);
    const dmat4 frame = assemble(model, read_pieces(file, nodes, model));
    for (const PlacedNode& placed : nodes) {
        if (const Value& lamp = extension(placed.node->extensions, "KHR_lights_punctual"); lamp.IsObject())
            model.lights.push_back(
                read_light(item(file.lights, integer(lamp, "light"), "light"), frame, placed.matrix));
    }
    return model;
}
