// What the examples make of model files.
#include "../../examples/common/model.hpp"
#include "../runners/routes.hpp"
#include "../support/checks.hpp"

#include <sstream>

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

TEST_CASE("a glTF file keeps its factors and its lights") {
    const Model model = load_model(HALFWAY_MODELS "/lamps.gltf");
    const auto& material = model.appearances[model.appearance_of[0]].physical;
    CHECK(model.is_physical);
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
