// What the examples make of model files.
#include "draft.hpp"

#include <sstream>

namespace examples_model_test {
namespace {

using glm::vec3;

/// A tetrahedron with no normals or materials, and one triangle with no area.
Model tetrahedron(double size) {
    std::ostringstream text;
    for (const glm::dvec3 corner : {glm::dvec3(5, 5, 5), {7, 5, 5}, {5, 7, 5}, {5, 5, 7}}) {
        text << "v " << corner.x * size << ' ' << corner.y * size << ' ' << corner.z * size << '\n';
    }
    return load_model(Scratch().write("shape.obj", text.str() + "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\nf 1 1 2\n"));
}

}  // namespace

TEST_CASE("a model of any size is framed alike, and gets normals") {
    for (const double size : {1e-6, 1.0, 1e6}) {
        CAPTURE(size);
        const Model model = tetrahedron(size);
        REQUIRE(model.vertices.size() == 12);
        CHECK(gap(model.vertices[0].position, -1 / std::sqrt(3)) < 1e-6);
        CHECK(gap(model.vertices[0].normal, vec3(0, 0, -1)) < 1e-6);
        CHECK(gap(model.vertices[11].normal, 1 / std::sqrt(3)) < 1e-6);
    }
}

TEST_CASE("an exporter's shininess and ambient colour are taken as they are") {
    const Model model = load_model(HALFWAY_MODELS "/exported.obj");
    const std::array lights{halfway::directional_light(vec3(0.08F, 0, 1), vec3(1))};
    const auto shaded = [&](std::size_t triangle) {
        return shade(model.appearances[model.appearance_of[triangle]].classic,
                     halfway::Surface<vec3>{.normal = {0, 0, 1}},
                     halfway::Scene<vec3>{.eye = {0, 0, 1}, .ambient = vec3(0.25F), .lights = lights});
    };
    CHECK(gap(shaded(0), 0.25 + 0.5) < 1e-5);
    CHECK(gap(shaded(1), 0.25 + 0.5 * std::pow(std::cos(std::atan(0.08) / 2), 1000)) < 3e-4);
}

TEST_CASE("an OBJ's map is upright, with Maya's black factor and after a byte-order mark") {
    const std::string library = "mtllib shape.mtl\n", points = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 5 5 5\n";
    const std::string rest = "vt 0 0\nvt 1 0\nvt 0 1\nusemtl mapped\nf 1/1 2/2 3/3\n";
    for (const std::string mark : {"", "\xEF\xBB\xBF"}) {
        for (const std::string& start : {library + points, points + library}) {
            const Scratch folder;
            write_png(folder.path("quarters.png"), 2, quarters());
            std::ignore = folder.write("shape.mtl", mark + "newmtl mapped\nKd 0 0 0\nmap_Kd quarters.png\n");
            const Model model = load_model(folder.write("shape.obj", std::format("{}{}{}", mark, start, rest)));
            CHECK(gap(model.vertices[0].normal, vec3(0, 0, 1)) < 1e-6);
            CHECK(gap(model.classic_at(front_hit(model, 0.25F, 0.25F)).diffuse, vec3(0, 0, 1)) < 1e-6);
            CHECK(gap(material_at(model, 0.25F, 0.75F).base_color, vec3(1, 0, 0)) < 1e-6);
        }
    }
}

TEST_CASE("a missing MTL is named") {
    const Model model =
        load_model(Scratch().write("shape.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    CHECK(model.left_out.contains("the materials, whose MTL file is missing"));
    CHECK(load_model(HALFWAY_MODELS "/exported.obj").left_out.empty());
}

TEST_CASE("a PLY's bytes are sRGB, as a texture's are, and its last line needs no end") {
    const Model model = load_model(Scratch().write(
        "shape.ply",
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
        "property uchar red\nproperty uchar green\nproperty uchar blue\n"
        "element face 1\nproperty list uchar int vertex_indices\nend_header\n"
        "0 0 0 200 100 30\n1 0 0 200 100 30\n0 1 0 200 100 30\n3 0 1 2"));
    CHECK(gap(model.classic_at(front_hit(model)).diffuse, linear(200, 100, 30)) < 1e-6);
    CHECK(gap(material_at(model).base_color, linear(200, 100, 30)) < 1e-6);
}

TEST_CASE("a glTF file keeps its factors and its lights") {
    const Model model = load_model(HALFWAY_MODELS "/lamps.gltf");
    const auto& material = model.appearances[model.appearance_of[0]].physical;
    CHECK(model.is_gltf);
    CHECK(gap(material.base_color, vec3(0.8, 0.7, 0.6)) + gap(material.metallic, 0.25) + gap(material.roughness, 0.5) <
          1e-6);

    // What a white floor at the origin receives, worked out in the file's own units.
    vec3 received(0);
    for (const auto& light : model.lights) {
        received += direct(halfway::Phong<vec3>{.diffuse = vec3(1)}, halfway::Surface<vec3>{.normal = {0, 1, 0}},
                           vec3(0, 1, 0), light);
    }
    const double point = 50 * (1 - 1.0 / 16) / 25 * 0.8;
    const double spot = 40.0 / 25 * 0.8 * std::pow((0.8 - std::cos(0.9)) / (std::cos(0.3) - std::cos(0.9)), 2);
    CHECK(gap(received, vec3(point, spot, 0.5)) < 1e-5);
}

}  // namespace examples_model_test
