// What the examples make of glTF files.
#include "draft.hpp"

#ifdef HALFWAY_HAS_GL
#include "../../examples/common/g_buffer.hpp"
#endif

namespace examples_gltf_test {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 red(1, 0, 0), green(0, 1, 0), blue(0, 0, 1);

std::string colored(const std::string& info = R"("index": 0)") {
    return R"("pbrMetallicRoughness": {"baseColorTexture": {)" + info + "}}";
}
std::string extended(const std::string& name, const std::string& members) {
    return R"("extensions": {"KHR_materials_)" + name + "\": {" + members + "}}";
}

/// A position in the file's units, from the first, where the first edge has length 1.
vec3 offset(const Model& model, vec3 position) {
    return (position - model.vertices[0].position) / distance(model.vertices[0].position, model.vertices[1].position);
}

std::string complaint(const Draft& draft) {
    try {
        std::string all;
        for (const std::string& thing : draft.load().left_out) all += "left out " + thing + ';';
        return all;
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

}  // namespace

TEST_CASE("nodes nest, and share meshes and lights") {
    Draft draft;
    draft.json["extensions"] = R"({"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 7}]}})";
    const std::string lamp = R"("extensions": {"KHR_lights_punctual": {"light": 0}})";
    draft.json["scene"] = "1";
    draft.json["scenes"] = R"([{"nodes": [3]}, {"nodes": [0]}])";
    draft.json["nodes"] = R"([{"translation": [0, 0, 2], "rotation": [0, 0, 0.70710678, 0.70710678], "scale": [3, 1, 1],
        "children": [1, 2]}, {"mesh": 0, )" +
                          lamp + R"(},
        {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 6, 1], )" +
                          lamp + R"(}, {"mesh": 0}])";
    const Model model = draft.load();
    REQUIRE(model.vertices.size() == 6);
    REQUIRE(model.lights.size() == 2);
    CHECK(gap(offset(model, model.vertices[1].position), vec3(0, 1, 0)) < 1e-6);
    CHECK(gap(offset(model, model.vertices[2].position), vec3(-1 / 3.0, 0, 0)) < 1e-6);
    CHECK(gap(abs(offset(model, model.vertices[3].position)), vec3(0, 1, 2)) < 1e-6);
    CHECK(gap(model.lights[0].position, model.vertices[0].position) < 1e-6);
    CHECK(gap(model.lights[1].position, model.vertices[3].position) < 1e-6);
    const float unit = distance(model.vertices[0].position, model.vertices[2].position);
    for (const auto& light : model.lights) CHECK(gap(light.color / (unit * unit), 7) < 1e-5);
}

TEST_CASE("EXT_mesh_gpu_instancing places a mesh several times") {
    Draft draft;
    draft.json["nodes"] = std::format(
        R"([{{"mesh": 0, "extensions": {{"EXT_mesh_gpu_instancing": {{"attributes": {{"TRANSLATION": {}}}}}}}}}])",
        draft.add("VEC3", {0, 0, 0, 2, 3, 4}));
    const Model model = draft.load();
    REQUIRE(model.vertices.size() == 6);
    CHECK(gap(offset(model, model.vertices[3].position), vec3(2, 3, 4)) < 1e-5);
}

TEST_CASE("strips, fans and indices give triangles that face the front") {
    for (const auto& [mode, order] :
         {std::pair<int, std::vector<std::uint8_t>>{4, {0, 1, 2, 0, 2, 3}}, {5, {0, 1, 3, 2}}, {6, {0, 1, 2, 3}}}) {
        Draft draft;
        draft.attributes = std::format(R"("POSITION": {})", draft.add("VEC3", {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}));
        draft.primitive = std::format(
            R"("mode": {}, "indices": {})", mode,
            draft.add_accessor(std::format(R"("bufferView": {}, "componentType": 5121, "type": "SCALAR", "count": {})",
                                           draft.add_view(order), order.size())));
        const Model model = draft.load();
        REQUIRE(model.vertices.size() == 6);
        vec3 sum(0);
        for (const Vertex& vertex : model.vertices) {
            CHECK(gap(vertex.normal, blue) < 1e-6);
            sum += vertex.position;
        }
        CHECK(gap(sum, 0) < 1e-6);  // as two halves of the square do
        CHECK(material_at(model).metallic == 1);
    }
}

TEST_CASE("accessors may be sparse, normalised and interleaved") {
    Draft draft;
    const int places = draft.add_view<std::uint16_t>({1, 2}), moves = draft.add_view<float>({1, 0, 0, 0, 5, 0});
    draft.attributes = std::format(R"("POSITION": {})",
                                   draft.add_accessor(std::format(
                                       R"("componentType": 5126, "type": "VEC3", "count": 3, "sparse": {{"count": 2,
           "indices": {{"bufferView": {}, "componentType": 5123}}, "values": {{"bufferView": {}}}}})",
                                       places, moves)));
    const int mixed = draft.add_view<std::uint8_t>(
        {255, 51, 0, 9, 0, 128, 127, 9, 255, 51, 0, 9, 0, 128, 127, 9, 0, 0, 102, 9, 0, 128, 127, 9},
        R"(, "byteStride": 8)");
    const std::string common =
        std::format(R"("bufferView": {}, "type": "VEC3", "count": 3, "normalized": true, )", mixed);
    draft.add_attribute("COLOR_0", draft.add_accessor(common + R"("componentType": 5121)"));
    draft.add_attribute("NORMAL", draft.add_accessor(common + R"("componentType": 5120, "byteOffset": 4)"));
    const Model model = draft.load();
    CHECK(gap(offset(model, model.vertices[2].position), vec3(0, 5, 0)) < 1e-5);
    CHECK(gap(model.vertices[2].normal, normalize(vec3(0, -1, 1))) < 1e-6);
    CHECK(gap(material_at(model, 0.25F, 0.5F).base_color, vec3(0.5, 0.1, 0.2)) < 1e-6);
}

TEST_CASE("an image may have escapes in its URI, or lie in a GLB") {
    Draft draft(colored());
    write_png(draft.folder.path("four quarters.png"), 2, quarters());
    draft.json["images"] = R"([{"uri": "four%20quarters.png"}])";
    CHECK(material_at(draft.load()).base_color == blue);

    const std::string png = draft.folder.read("four quarters.png");
    draft.json["images"] = std::format(R"([{{"bufferView": {}, "mimeType": "image/png"}}])",
                                       draft.add_view(std::vector(png.begin(), png.end())));
    std::string text = draft.text("");
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t n) {
        return std::string(std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(n)).data(), 4);
    };
    const std::string chunks =
        word(text.size()) + "JSON" + text + word(draft.bytes.size()) + std::string("BIN\0", 4) + draft.bytes;
    const Model model =
        load_model(draft.folder.write("draft.GLB", "glTF" + word(2) + word(12 + chunks.size()) + chunks));
    CHECK(material_at(model, 0.2F, 0.7F).base_color == red);
}

TEST_CASE("a texture transform is the same as one baked into another UV set") {
    const float c = std::cos(0.5F), s = std::sin(0.5F);
    for (const auto& [transform, baked] :
         {std::pair<std::string, std::vector<float>>{R"("offset": [0.5, 0], "scale": [0.5, 0.5])",
                                                     {0.5, 0.5, 1, 0.5, 0.5, 0}},
          {R"("offset": [1, 0], "rotation": 0.5, "scale": [2, 3])",
           {1 + 3 * s, 3 * c, 1 + 2 * c + 3 * s, 3 * c - 2 * s, 1, 0}}}) {
        const auto model = [&](const std::string& info) {
            Draft draft(colored(info) + R"(, "normalTexture": {)" + info + '}');
            draft.json["samplers"] = "[{}]";
            draft.add_attribute("TEXCOORD_1", draft.add("VEC2", baked));
            return draft.load();
        };
        const Model moved =
            model(R"("index": 0, "texCoord": 1, "extensions": {"KHR_texture_transform": {"texCoord": 0, )" + transform +
                  "}}");
        const Model plain = model(R"("index": 0, "texCoord": 1)");
        for (const vec2 at : {vec2(0.1, 0.2), vec2(0.6, 0.3), vec2(0.2, 0.7)}) {
            CHECK(gap(material_at(moved, at.x, at.y).base_color, material_at(plain, at.x, at.y).base_color) < 1e-5);
            CHECK(gap(front_hit(moved, at.x, at.y).surface.normal, front_hit(plain, at.x, at.y).surface.normal) < 1e-5);
        }
    }
}

TEST_CASE("samplers wrap each axis, and filter linear values") {
    const auto color = [](const std::string& sampler, float u, float v) {
        Draft draft(colored());
        draft.json["samplers"] = "[{" + sampler + "}]";
        draft.attributes = std::format(R"("POSITION": 0, "TEXCOORD_0": {})", draft.add("VEC2", {u, v, u, v, u, v}));
        return material_at(draft.load()).base_color;
    };
    for (const auto& [mode, expected] :
         {std::pair{10497, std::array{green, red, green}}, {33071, {red, green, green}}, {33648, {red, green, red}}}) {
        for (std::size_t i = 0; i < 3; ++i)
            CHECK(gap(color(std::format(R"("wrapS": {})", mode), std::array{-0.25F, 1.25F, 1.75F}[i], 1.25F),
                      expected[i]) < 1e-5);
    }
    CHECK(gap(color(R"("wrapT": 33071)", 1.25F, 1.25F), blue) < 1e-5);
    CHECK(gap(color("", 0.375F, 0.25F), vec3(0.75, 0.25, 0)) < 1e-5);
    CHECK(gap(color(R"("magFilter": 9728)", 0.375F, 0.25F), red) < 1e-5);
}

TEST_CASE("each map of the core has its channels and its curve") {
    Draft draft(R"("pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 1, 1], "baseColorTexture": {"index": 1},
        "metallicRoughnessTexture": {"index": 1}}, "occlusionTexture": {"index": 1, "strength": 0.5},
        "emissiveFactor": [1, 1, 0], "emissiveTexture": {"index": 1}, )" +
                extended("emissive_strength", R"("emissiveStrength": 4)"));
    const Model model = draft.load();
    const Physical found = material_at(model);
    CHECK(gap(found.base_color, linear(51, 102, 153) * vec3(1, 0.5, 1)) < 1e-6);
    CHECK(gap(found.emissive, linear(51, 102, 153) * vec3(4, 4, 0)) < 1e-5);
    CHECK(gap(vec3(found.occlusion, found.roughness, found.metallic), vec3(0.6, 0.4, 0.6)) < 1e-6);
    CHECK(model.classic_at(front_hit(model)).emissive == found.emissive);
    CHECK(model.left_out.empty());

    draft.texel = {255, 128, 0, 255};
    CHECK(material_at(draft.load()).metallic == 0);  // plastic, though the factor is 1
}

TEST_CASE("each map of an extension has its channel and its curve") {
    const auto mapped = [](const std::string& extension, const std::string& name, const std::string& factor) {
        return material_at(
            Draft(extended(extension, std::format(R"("{0}Factor": {1}, "{0}Texture": {{"index": 1}})", name, factor)))
                .load());
    };
    const double r = 0.1, g = 0.2, a = 0.4;
    CHECK(gap(mapped("clearcoat", "clearcoat", "0.5").clearcoat, r) < 1e-6);
    CHECK(gap(mapped("clearcoat", "clearcoatRoughness", "0.5").clearcoat_roughness, g) < 1e-6);
    CHECK(gap(mapped("sheen", "sheenRoughness", "0.5").sheen_roughness, a) < 1e-6);
    CHECK(gap(mapped("specular", "specular", "0.5").specular, a) < 1e-6);
    CHECK(gap(mapped("iridescence", "iridescence", "0.5").iridescence, r) < 1e-6);
    CHECK(gap(mapped("transmission", "transmission", "0.5").transmission, r) < 1e-6);
    CHECK(gap(mapped("diffuse_transmission", "diffuseTransmission", "0.5").diffuse_transmission, a) < 1e-6);
    CHECK(gap(mapped("volume", "thickness", "0.5").thickness, g) < 1e-6);

    const std::string tint = "[1, 0.5, 1]";
    const vec3 color = linear(51, 102, 153) * vec3(1, 0.5, 1);
    CHECK(gap(mapped("sheen", "sheenColor", tint).sheen_color, color) < 1e-6);
    CHECK(gap(mapped("specular", "specularColor", tint).specular_color, color) < 1e-6);
    CHECK(gap(mapped("diffuse_transmission", "diffuseTransmissionColor", tint).diffuse_transmission_color, color) <
          1e-6);

    Draft draft(R"("extensions": {"KHR_materials_ior": {"ior": 2}, "KHR_materials_dispersion": {"dispersion": 3},
        "KHR_materials_iridescence": {"iridescenceIor": 4, "iridescenceThicknessMaximum": 600, "iridescenceThicknessTexture": {"index": 1}},
        "KHR_materials_volume": {"thicknessFactor": 2, "attenuationDistance": 5, "attenuationColor": [0, 1, 0]}})");
    draft.json["nodes"] = R"([{"mesh": 0, "scale": [3, 3, 3]}])";
    const Physical found = material_at(draft.load());
    CHECK(gap(vec3(found.ior, found.dispersion, found.iridescence_ior), vec3(2, 3, 4)) == 0);
    CHECK(gap(vec3(found.iridescence_thickness, found.thickness, found.attenuation_distance), vec3(300, 6, 5)) < 1e-4);
    CHECK(found.attenuation_color == green);
    CHECK(gap(Draft(colored()).load().scale / draft.load().scale, 3) < 1e-5);
}

TEST_CASE("an unlit material is its base colour") {
    const Physical found = material_at(Draft(colored() + ", " + extended("unlit", "")).load());
    CHECK(found.unlit == 1);
    CHECK(found.emissive_color() == blue);
}

TEST_CASE("normal maps and anisotropy follow the tangents, given or derived, mirrored or not, from either side") {
    const vec3 bump = normalize(vec3(-0.6 * 2, -0.2 * 2, 0.2)), coat = normalize(vec3(-0.6, -0.2, 0.2));
    const vec3 stretch = normalize(vec3(0.2, -0.6, 0));  // the texel's way, and a quarter turn
    const std::string material = R"("doubleSided": true, "normalTexture": {"index": 1, "scale": 2}, "extensions": {
        "KHR_materials_clearcoat": {"clearcoatNormalTexture": {"index": 1}}, "KHR_materials_anisotropy": {
        "anisotropyStrength": 0.5, "anisotropyRotation": 1.57079633, "anisotropyTexture": {"index": 1}}})";
    const auto check = [&](Draft& draft, vec3 tangent, vec3 bitangent) {
        for (const float mirror : {1.F, -1.F}) {
            draft.json["nodes"] = std::format(R"([{{"mesh": 0, "scale": [{}, 1, 1]}}])", mirror);
            const Model model = draft.load();
            for (const float side : {1.F, -1.F}) {
                const Hit hit = model.hit(0, 0.2F, 0.2F, {0, 0, 9 * side});
                const auto placed = [&](vec3 way) {
                    return glm::mat3(tangent, bitangent, blue) * way * vec3(mirror, 1, 1) * side;
                };
                CHECK(hit.is_back == (side < 0));
                CHECK(gap(hit.surface.normal, placed(bump)) < 1e-5);
                CHECK(gap(model.physical_at(hit).clearcoat_normal, placed(coat)) < 1e-5);
                CHECK(gap(model.physical_at(hit).tangent, placed(stretch)) < 1e-5);
                CHECK(gap(model.physical_at(hit).anisotropy_strength, 0.3) < 1e-6);
            }
        }
    };
    Draft derived(material), flipped(material), given(material);
    check(derived, red, green);
    flipped.attributes = std::format(R"("POSITION": 0, "TEXCOORD_0": {})", flipped.add("VEC2", {1, 1, 0, 1, 1, 0}));
    check(flipped, -red, green);
    given.add_attribute("TANGENT", given.add("VEC4", {0, 1, 0, -1, 0, 1, 0, -1, 0, 1, 0, -1}));
    check(given, green, red);

    CHECK(gap(material_at(Draft(R"("normalTexture": {"index": 1})").load()).clearcoat_normal, blue) < 1e-6);
}

TEST_CASE("alpha is the product of the factor, the map and the vertex colour") {
    const auto is_cut_out = [](const std::string& mode) {
        Draft draft(
            mode +
            R"(, "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5], "baseColorTexture": {"index": 1}})");
        draft.add_attribute("COLOR_0", draft.add("VEC4", std::vector(12, 0.5F)));
        const Model model = draft.load();
        return model.is_cut_out(front_hit(model));
    };
    CHECK(is_cut_out(R"("alphaMode": "MASK", "alphaCutoff": 0.21)"));
    CHECK_FALSE(is_cut_out(R"("alphaMode": "MASK", "alphaCutoff": 0.2)"));
    CHECK_FALSE(is_cut_out(R"("alphaMode": "OPAQUE")"));
}

#ifdef HALFWAY_HAS_GL
TEST_CASE("what lies behind holes and culled backs is drawn") {
    // Four layers: a back, two masks in one plane, and a plain one.
    for (const bool is_double_sided : {false, true}) {
        Draft draft;
        const std::string masked = R"("alphaMode": "MASK", )" + colored();
        draft.json["materials"] = std::format(R"([{{"doubleSided": {}}}, {{{}}}, {{}}])", is_double_sided, masked);
        const auto mesh = [&](int material) {
            return std::format(R"({{"primitives": [{{"attributes": {{{}}}, "material": {}}}]}})", draft.attributes,
                               material);
        };
        draft.json["meshes"] = '[' + mesh(0) + ',' + mesh(1) + ',' + mesh(2) + ']';
        draft.json["nodes"] =
            R"([{"mesh": 0, "translation": [0, 0, 0.001], "scale": [1, 1, -1]}, {"mesh": 1}, {"mesh": 1},
                                  {"mesh": 2, "translation": [0, 0, -0.001]}])";
        const Model model = draft.load();
        std::array<int, 4> seen{};
        for (const Hit& hit : rasterize(model, {64, 64})) {
            if (std::min({hit.weights.x, hit.weights.y, hit.weights.z}) < 0.02F ||
                std::abs(hit.weights.y - 0.5F) < 0.02F)
                continue;
            const std::size_t through_front = hit.weights.y > 0.5F ? 3 : 1;
            CHECK(hit.triangle == (is_double_sided ? 0 : through_front));
            ++seen.at(hit.triangle);
        }
        CHECK((is_double_sided ? seen[0] : std::min(seen[1], seen[3])) > 50);
    }
}
#endif

TEST_CASE("what is not drawn is named") {
    const auto with = [](const std::string& name, const std::string& value) {
        Draft draft(colored());
        draft.json[name] = value;
        return complaint(draft);
    };
    CHECK(with("extensionsRequired", R"(["KHR_materials_sheen", "KHR_mesh_quantization"])").empty());
    CHECK(with("extensionsRequired", R"(["KHR_texture_basisu"])") == "left out KHR_texture_basisu;");
    CHECK(with("nodes", R"([{"mesh": 0, "skin": 0}])") == "left out skins;");
    CHECK(has(with("images", R"([{"uri": "gone.png"}])"), "left out the image gone.png"));
    CHECK(has(with("images", R"([{"uri": "draft.gltf"}])"), "left out the image draft.gltf"));
    CHECK(has(complaint(Draft(R"("alphaMode": "BLEND")")), "left out blending"));
    CHECK(has(complaint(Draft(colored(R"("index": 0, "texCoord": 1)"))), "lack their TEXCOORD_1"));
    CHECK(has(complaint(Draft(colored(R"("index": 0, "texCoord": 4)"))), "left out maps on TEXCOORD_4"));
    CHECK(has(complaint(Draft(extended("transmission", R"("transmissionFactor": 1)"))), "behind transmissive"));
    CHECK(has(complaint(Draft(R"("pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1]})")), "baseColorFactor"));
    Draft morphed;
    morphed.primitive = R"("targets": [{"POSITION": 1}])";
    CHECK(complaint(morphed) == "left out morph targets;");
}

TEST_CASE("a broken file is refused, with the cause") {
    for (const auto& [name, value, cause] : std::initializer_list<std::array<const char*, 3>>{
             {"asset", R"({"version": "1.0"})", "draft.gltf: it is glTF 1.0"},
             {"extensionsRequired", R"(["KHR_draco_mesh_compression"])", "compressed with KHR_draco_mesh_compression"},
             {"scenes", "[", "parse error at line"},
             {"scenes", R"([{"nodes": [7]}])", "there is no node 7"},
             {"nodes", R"([{"children": [1]}, {"children": [1]}])", "its own ancestor"},
             {"nodes", R"([{"mesh": 2}])", "there is no mesh 2"},
             {"nodes", R"([{"mesh": 0, "scale": [1, 1]}])", "scale has 2 numbers, not 3"},
             {"nodes", R"([{"mesh": 0, "extensions": {"KHR_lights_punctual": {"light": 0}}}])", "there is no light 0"},
             {"nodes", "[{}]", "no triangles"},
             {"materials", R"([{"normalTexture": {"index": 5}}])", "there is no texture 5"},
             {"materials", R"([{"extensions": {"KHR_materials_ior": {"ior": "2"}}}])", "ior is not a number"},
             {"buffers", R"([{"uri": "gone.bin", "byteLength": 4}])", "gone.bin"},
             {"bufferViews", R"([{"buffer": 0, "byteLength": 999}])", "past the end of its buffer"},
             {"bufferViews", R"([{"buffer": 0, "byteLength": 32}])", "3 elements do not fit in buffer view 0"}}) {
        Draft draft;
        draft.json[name] = value;
        const std::string said = complaint(draft);
        CHECK_MESSAGE((said.starts_with("cannot read") && has(said, cause)), said);
    }
    Draft draft;
    draft.primitive = std::format(
        R"("indices": {})",
        draft.add_accessor(std::format(R"("bufferView": {}, "componentType": 5125, "type": "SCALAR", "count": 3)",
                                       draft.add_view<std::uint32_t>({0, 1, 3}))));
    CHECK(has(complaint(draft), "there is no vertex 3"));
}

}  // namespace examples_gltf_test
