#include "loading.hpp"

#include "files.hpp"

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <limits>
#include <map>

namespace {

using glm::dmat4;
using glm::dvec3;
using glm::dvec4;
using glm::vec3;

/// The matrix that takes the pieces into the unit sphere, whatever their size and place.
dmat4 framing(const std::vector<Piece>& pieces) {
    const auto for_each_point = [&](auto visit) {
        for (const Piece& piece : pieces) {
            for (const dmat4& place : piece.places) {
                for (const Vertex& corner : piece.corners) {
                    if (const dvec3 point = place * dvec4(corner.position, 1); std::isfinite(length(point)))
                        visit(point);
                }
            }
        }
    };
    dvec3 low(std::numeric_limits<double>::max());
    dvec3 high = -low;
    for_each_point([&](const dvec3& point) {
        low = min(low, point);
        high = max(high, point);
    });
    const dvec3 centre = (low + high) / 2.0;
    double radius = 0;
    for_each_point([&](const dvec3& point) { radius = std::max(radius, distance(point, centre)); });
    return translate(scale(dmat4(1), dvec3(1 / radius)), -centre);
}

void add_piece(Model& model, const Piece& piece, const dmat4& frame, const dmat4& place) {
    const dmat4 matrix = frame * place;
    const glm::dmat3 for_normals = inverseTranspose(glm::dmat3(matrix));
    const double scale = std::cbrt(determinant(glm::dmat3(place)));
    const bool is_mirrored = scale < 0;
    const auto placed = [&](std::size_t index) {
        Vertex corner = piece.corners[index];
        corner.position = matrix * dvec4(corner.position, 1);
        corner.normal = normalize(for_normals * dvec3(corner.normal));
        const dvec3 tangent = normalize(glm::dmat3(matrix) * dvec3(corner.tangent));
        corner.tangent = std::isfinite(length(tangent))
                             ? dvec4(tangent, is_mirrored ? -corner.tangent.w : corner.tangent.w)
                             : dvec4(0);
        corner.node_scale = static_cast<float>(std::abs(scale));
        return corner;
    };
    const std::size_t second = is_mirrored ? 2 : 1;  // so that the front stays in front
    for (std::size_t i = 0; i < piece.corners.size(); i += 3)
        model.add_triangle(placed(i), placed(i + second), placed(i + 3 - second), piece.appearance);
}

/// The way that u grows at a corner, weighted by the angle there. The bitangent points up the image, against v.
glm::vec4 tangent_at(const Vertex& corner, const Vertex& next, const Vertex& last, const Map& map) {
    using halfway::math::normalize;
    const vec3 a = next.position - corner.position, b = last.position - corner.position;
    const glm::vec2 uv = map.place(corner.uv), along_a = map.place(next.uv) - uv, along_b = map.place(last.uv) - uv;
    const float area = along_a.x * along_b.y - along_a.y * along_b.x;
    if (!std::isnormal(area)) return {};
    const vec3 way = (a * along_b.y - b * along_a.y) * glm::sign(area);
    const float angle = std::atan2(length(cross(a, b)), dot(a, b));
    return {normalize(way - corner.normal * dot(way, corner.normal)) * angle, -glm::sign(area)};
}

/// Gives tangents to the corners that need one and have none. As in MikkTSpace, corners share one where they agree in
/// position, normal, UV and handedness.
void derive_tangents(Model& model) {
    std::map<std::array<float, 9>, vec3> sums;
    std::vector<std::pair<Vertex*, const vec3*>> derived;
    for (std::size_t i = 0; i < model.vertices.size(); ++i) {
        Vertex& corner = model.vertices[i];
        const Map* map = model.appearances[model.appearance_of[i / 3]].tangent_map();
        if (map == nullptr || corner.tangent.w != 0) continue;
        const Vertex* triangle = &model.vertices[i / 3 * 3];
        corner.tangent = tangent_at(corner, triangle[(i + 1) % 3], triangle[(i + 2) % 3], *map);
        if (corner.tangent.w == 0) continue;
        const vec3 p = corner.position, n = corner.normal;
        const glm::vec2 uv = map->place(corner.uv);
        vec3& sum = sums[{p.x, p.y, p.z, n.x, n.y, n.z, uv.x, uv.y, corner.tangent.w}];
        sum += vec3(corner.tangent);
        derived.emplace_back(&corner, &sum);
    }
    for (const auto& [corner, sum] : derived) corner->tangent = {halfway::math::normalize(*sum), corner->tangent.w};
}

}  // namespace

dmat4 assemble(Model& model, const std::vector<Piece>& pieces) {
    const dmat4 frame = framing(pieces);
    model.scale = static_cast<float>(frame[0][0]);
    for (const Piece& piece : pieces) {
        for (const dmat4& place : piece.places) add_piece(model, piece, frame, place);
    }
    if (model.vertices.empty()) throw std::runtime_error("it has no triangles to draw");
    derive_tangents(model);
    model.zoom_to_fit();
    return frame;
}

Model load_model(const std::string& path) try {
    const std::string ending = ending_of(path);
    return ending == ".gltf" || ending == ".glb" ? load_gltf(path) : load_with_assimp(path);
} catch (const std::exception& error) {
    const std::string why = error.what();
    throw std::runtime_error("cannot read " + path + ": " + why.substr(0, why.find('\n')));
}
