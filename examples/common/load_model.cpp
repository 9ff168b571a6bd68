#include "model.hpp"

#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stb_image.h>
#include <assimp/Importer.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <limits>
#include <memory>
#include <stdexcept>

namespace {

using glm::dmat4;
using glm::dvec3;
using glm::dvec4;
using glm::vec3;

template <class T>
vec3 as_vec3(const T& three) {
    return {three[0], three[1], three[2]};
}

dmat4 world_matrix(const aiNode* node) {
    if (node == nullptr) return dmat4(1);
    return world_matrix(node->mParent) * dmat4(transpose(glm::make_mat4(node->mTransformation[0])));
}

void read_map(const aiScene& scene, const aiString& name, const std::filesystem::path& folder, Appearance& appearance) {
    std::string file = name.C_Str();
    std::ranges::replace(file, '\\', '/');
    stbi_set_flip_vertically_on_load(1);
    glm::ivec2 size{};
    const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str());
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
        embedded != nullptr ? stbi_load_from_memory(&embedded->pcData->b, static_cast<int>(embedded->mWidth), &size.x,
                                                    &size.y, nullptr, 3)
                            : stbi_load((folder / file).string().c_str(), &size.x, &size.y, nullptr, 3),
        stbi_image_free);
    if (!bytes) {
        std::cerr << "drawing without the texture " << file << ": " << stbi_failure_reason() << '\n';
        return;
    }
    appearance.map_size = size;
    appearance.map.resize(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    for (std::size_t i = 0; i < appearance.map.size(); ++i)
        appearance.map[i] = halfway::srgb_decode(as_vec3(bytes.get() + 3 * i) / 255.F);
}

Appearance read_appearance(const aiScene& scene, const aiMaterial& material, const std::filesystem::path& folder,
                           bool& is_physical) {
    Appearance made;
    if (material.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME)) return made;
    const auto color = [&](const char* key, unsigned type, unsigned index, vec3& value) {
        if (aiColor3D found; material.Get(key, type, index, found) == AI_SUCCESS) value = as_vec3(found);
    };
    auto& [classic, physical, map_size, map] = made;
    color(AI_MATKEY_COLOR_DIFFUSE, classic.diffuse);
    color(AI_MATKEY_COLOR_SPECULAR, classic.specular);
    color(AI_MATKEY_COLOR_EMISSIVE, classic.emissive);
    classic.ambient = classic.diffuse;
    color(AI_MATKEY_COLOR_AMBIENT, classic.ambient);
    material.Get(AI_MATKEY_SHININESS, classic.shininess);
    physical = {classic.diffuse, 0, halfway::roughness_from_shininess(classic.shininess), classic.emissive};

    if (aiString alpha_mode; material.Get("$mat.gltf.alphaMode", 0, 0, alpha_mode) == AI_SUCCESS) {
        is_physical = true;
        material.Get(AI_MATKEY_METALLIC_FACTOR, physical.metallic);
        material.Get(AI_MATKEY_ROUGHNESS_FACTOR, physical.roughness);
        // A rough surface has a dim, wide highlight; left bright, it would wash the colour out.
        classic.shininess = std::max(halfway::shininess_from_roughness(physical.roughness), 8.F);
        classic.specular = vec3(0.5F - 0.4F * physical.roughness);
        // An emissive map is not drawn, and its factor alone would make the whole surface glow.
        if (material.GetTextureCount(aiTextureType_EMISSIVE) > 0) classic.emissive = physical.emissive = vec3(0);
    }
    if (aiString name; material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
        read_map(scene, name, folder, made);
    return made;
}

/// Calls `visit(mesh, matrix)` for each place where a mesh of triangles stands.
template <class Visitor>
void for_each_mesh(const aiScene& scene, const aiNode& node, Visitor visit) {
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[index];
        if ((mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0) visit(mesh, world_matrix(&node));
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) for_each_mesh(scene, *child, visit);
}

/// The matrix that takes the scene into the unit sphere, whatever its size and place.
dmat4 framing(const aiScene& scene) {
    std::vector<dvec3> points;
    dvec3 low(std::numeric_limits<double>::max());
    dvec3 high = -low;
    for_each_mesh(scene, *scene.mRootNode, [&](const aiMesh& mesh, const dmat4& matrix) {
        for (const aiVector3D& position : std::span(mesh.mVertices, mesh.mNumVertices)) {
            const dvec3 point = matrix * dvec4(as_vec3(position), 1);
            if (!std::isfinite(length(point))) continue;
            points.push_back(point);
            low = min(low, point);
            high = max(high, point);
        }
    });
    const dvec3 centre = (low + high) / 2.0;
    double radius = 0;
    for (const dvec3& point : points) radius = std::max(radius, distance(point, centre));
    return translate(scale(dmat4(1), dvec3(1 / radius)), -centre);
}

void add_mesh(Model& model, const aiMesh& mesh, const dmat4& matrix) {
    const glm::dmat3 for_normals = inverseTranspose(glm::dmat3(matrix));
    const auto vertex = [&](unsigned i) {
        return Vertex{
            .position = matrix * dvec4(as_vec3(mesh.mVertices[i]), 1),
            .normal = mesh.HasNormals() ? normalize(for_normals * dvec3(as_vec3(mesh.mNormals[i]))) : dvec3(0),
            .color = mesh.HasVertexColors(0) ? as_vec3(mesh.mColors[0][i]) : vec3(1),
            .uv = mesh.HasTextureCoords(0) ? as_vec3(mesh.mTextureCoords[0][i]) : vec3(0)};
    };
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) continue;
        model.add_triangle(vertex(face.mIndices[0]), vertex(face.mIndices[1]), vertex(face.mIndices[2]),
                           mesh.mMaterialIndex);
    }
}

/// A KHR_lights_punctual light. The model is scaled by `frame`, so ranges and intensities are too.
halfway::Light<vec3> read_light(const aiScene& scene, const aiLight& light, const dmat4& frame) {
    const aiNode* node = scene.mRootNode->FindNode(light.mName);
    const dmat4 matrix = frame * world_matrix(node);
    const vec3 position = matrix * dvec4(as_vec3(light.mPosition), 1);
    const vec3 aim = matrix * dvec4(as_vec3(light.mDirection), 0);
    if (light.mType == aiLightSource_DIRECTIONAL) return halfway::directional_light(-aim, as_vec3(light.mColorDiffuse));

    float range = 0;
    if (node != nullptr && node->mMetaData != nullptr) node->mMetaData->Get("PBR_LightRange", range);
    const double size = frame[0][0];
    const vec3 color = dvec3(as_vec3(light.mColorDiffuse)) * size * size;
    const halfway::Falloff falloff = halfway::inverse_square(range * size);
    if (light.mType != aiLightSource_SPOT) return halfway::point_light(position, color, falloff);
    return halfway::spot_light(position, aim, color, light.mAngleInnerCone, light.mAngleOuterCone, falloff);
}

}  // namespace

Model load_model(const std::string& path) {
    Assimp::Importer importer;
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 50);
    const aiScene* scene =
        importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals);
    if (scene == nullptr) {
        const std::string why = importer.GetErrorString();
        throw std::runtime_error("cannot read " + path + ": " + why.substr(0, why.find('\n')));
    }

    Model model;
    const dmat4 frame = framing(*scene);
    for_each_mesh(*scene, *scene->mRootNode,
                  [&](const aiMesh& mesh, const dmat4& matrix) { add_mesh(model, mesh, frame * matrix); });
    if (model.vertices.empty()) throw std::runtime_error(path + " has no triangles to draw");
    model.zoom_to_fit();

    for (const aiMaterial* material : std::span(scene->mMaterials, scene->mNumMaterials)) {
        model.appearances.push_back(
            read_appearance(*scene, *material, std::filesystem::path(path).parent_path(), model.is_physical));
    }
    for (const aiLight* light : std::span(scene->mLights, model.is_physical ? scene->mNumLights : 0)) {
        model.lights.push_back(read_light(*scene, *light, frame));
    }
    return model;
}
