// Every format but glTF.
#include "files.hpp"
#include "loading.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <iterator>
#include <map>

namespace {

using glm::vec3;
namespace fs = std::filesystem;

template <class T>
vec3 as_vec3(const T& three) {
    return {three[0], three[1], three[2]};
}

std::vector<unsigned char> bytes_of(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator(file), {}};
}

/// Assimp drops a line that starts with a byte-order mark, misreads a PLY's last line if it has no end, and says
/// nothing of a missing MTL.
class TidiedFiles : public Assimp::DefaultIOSystem {
public:
    bool wants_mtl = false, has_mtl = false;

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const bool is_mtl = ending_of(path) == ".mtl";
        wants_mtl = wants_mtl || is_mtl;
        if (std::error_code ignored; !fs::is_regular_file(path, ignored)) return nullptr;
        has_mtl = has_mtl || is_mtl;

        const auto [entry, is_new] = contents_.try_emplace(path);
        std::vector<unsigned char>& bytes = entry->second;
        if (is_new) {
            bytes = bytes_of(path);
            if (std::ranges::starts_with(bytes, std::array{0xEF, 0xBB, 0xBF}))
                bytes.erase(bytes.begin(), bytes.begin() + 3);
            if (ending_of(path) == ".ply" && !bytes.empty()) bytes.push_back('\n');
        }
        return new Assimp::MemoryIOStream(bytes.data(), bytes.size());
    }

private:
    std::map<std::string, std::vector<unsigned char>> contents_;
};

Map read_map(const aiScene& scene, const aiString& name, const fs::path& folder, Model& model) {
    std::string file = name.C_Str();
    std::ranges::replace(file, '\\', '/');
    Map map{.is_srgb = true, .transform = {1, 0, 0, -1, 0, 1}};  // v runs up the image
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str())) {
        map.image = decode_image({&embedded->pcData->b, embedded->mWidth});
    } else if (fs::is_regular_file(folder / file)) {
        map.image = decode_image(bytes_of(folder / file));
    }
    if (!map.image) model.left_out.insert("the image " + file + ", which is missing or unreadable");
    return map;
}

Appearance read_appearance(const aiScene& scene, const aiMesh& mesh, const fs::path& folder, Model& model) {
    const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
    Appearance made;
    Classic& classic = made.classic;
    if (material.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME)) {
        if (mesh.HasVertexColors(0)) classic.ambient = classic.diffuse = made.physical.base_color = vec3(1);
        return made;
    }
    if (aiString name; material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
        made.color_map = read_map(scene, name, folder, model);
    for (int type = aiTextureType_SPECULAR; type <= aiTextureType_UNKNOWN; ++type) {
        if (material.GetTextureCount(static_cast<aiTextureType>(type)) > 0)
            model.left_out.insert("maps other than the diffuse one");
    }
    if (float opacity = 1; material.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && opacity < 1)
        model.left_out.insert("transparency");

    const auto color = [&](const char* key, unsigned type, unsigned index, vec3& value) {
        if (aiColor3D found; material.Get(key, type, index, found) == AI_SUCCESS) value = as_vec3(found);
    };
    color(AI_MATKEY_COLOR_DIFFUSE, classic.diffuse);
    if (made.color_map.image && classic.diffuse == vec3(0)) classic.diffuse = vec3(1);  // as Maya writes a map
    color(AI_MATKEY_COLOR_SPECULAR, classic.specular);
    color(AI_MATKEY_COLOR_EMISSIVE, classic.emissive);
    classic.ambient = classic.diffuse;
    color(AI_MATKEY_COLOR_AMBIENT, classic.ambient);
    material.Get(AI_MATKEY_SHININESS, classic.shininess);
    made.physical = {classic.diffuse, 0, halfway::roughness_from_shininess(classic.shininess), classic.emissive};
    return made;
}

std::vector<Vertex> read_corners(const aiMesh& mesh, Model& model) {
    std::vector<Vertex> corners;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) {
            model.left_out.insert("points and lines");
            continue;
        }
        for (const unsigned i : std::span(face.mIndices, 3)) {
            Vertex& corner = corners.emplace_back(as_vec3(mesh.mVertices[i]));
            if (mesh.HasNormals()) corner.normal = as_vec3(mesh.mNormals[i]);
            if (mesh.HasVertexColors(0)) corner.color = {halfway::srgb_decode(as_vec3(mesh.mColors[0][i])), 1};
            if (mesh.HasTextureCoords(0)) corner.uv[0] = as_vec3(mesh.mTextureCoords[0][i]);
        }
    }
    return corners;
}

void place_pieces(const aiNode& node, const glm::dmat4& parent, std::vector<Piece>& pieces) {
    const glm::dmat4 matrix = parent * glm::dmat4(transpose(glm::make_mat4(node.mTransformation[0])));
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) pieces[mesh].places.push_back(matrix);
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) place_pieces(*child, matrix, pieces);
}

}  // namespace

Model load_with_assimp(const fs::path& path) {
    Assimp::Importer importer;
    auto* const files = new TidiedFiles;
    importer.SetIOHandler(files);  // which it then owns
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 50);
    const aiScene* scene = importer.ReadFile(
        path.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals);
    if (scene == nullptr) throw std::runtime_error(importer.GetErrorString());

    Model model;
    std::vector<Piece> pieces;
    std::map<std::pair<unsigned, bool>, std::size_t> appearances;  // by material, and whether vertices have colours
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        const auto [entry, is_new] =
            appearances.try_emplace({mesh->mMaterialIndex, mesh->HasVertexColors(0)}, model.appearances.size());
        if (is_new) model.appearances.push_back(read_appearance(*scene, *mesh, path.parent_path(), model));
        pieces.push_back({read_corners(*mesh, model), entry->second, {}});
    }
    place_pieces(*scene->mRootNode, glm::dmat4(1), pieces);
    if (files->wants_mtl && !files->has_mtl) model.left_out.insert("the materials, whose MTL file is missing");
    if (scene->HasLights()) model.left_out.insert("the file's lights");
    assemble(model, pieces);
    return model;
}
