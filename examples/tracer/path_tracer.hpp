// A path tracer for any material. Many paths take each step together, so that their hits are shaded in one batch.
#pragma once

#include "geometry.hpp"
#include "lighting.hpp"

#include <halfway/batch.hpp>

#include <functional>
#include <random>
#include <span>

template <template <class> class M>
struct Matter {
    M<glm::vec3> material;
    bool is_solid = false;    ///< light passes into it here
    glm::vec3 absorption{0};  ///< within it, per unit of length
};

template <class Material>
glm::vec3 glow_of(const Material& material, glm::vec3 n, glm::vec3 v) {
    if constexpr (requires { material.emissive_color(n, v); }) {
        return material.emissive_color(n, v);
    } else {
        return indirect(material, glm::vec3(0));
    }
}

struct Path {
    glm::vec3 from, way;
    std::size_t pixel;
    glm::vec3 carried{1};
    float density = far_away;  ///< that `way` was drawn with. The camera's leaves no share to aiming.
};

template <template <class> class M>
struct PathTracer {
    const Model& model;
    Lighting lighting;
    std::function<Matter<M>(const Hit&)> matter_at;
    Geometry geometry{model};

    /// Follows each path to its end, and adds its light to its pixel.
    void trace(std::vector<Path> paths, std::span<glm::vec3> pixels, std::size_t seed) const;

private:
    struct Meeting {
        Path path;
        glm::vec3 position, n, face;  ///< both normals are on the path's side
        Aim aim;

        /// Just off the surface, for a ray that goes back or through.
        [[nodiscard]] glm::vec3 start(glm::vec3 way) const {
            return position + (dot(way, n) < 0 && dot(way, face) < 0 ? -1e-4F : 1e-4F) * face;
        }
    };

    /// What the batch reads, for each meeting.
    struct Hits {
        std::vector<Meeting> meetings;
        std::vector<M<glm::vec3>> materials;
        std::vector<glm::vec3> n, v, l, u;
    };

    template <class Uniform>
    [[nodiscard]] Hits advance(std::span<Path> paths, std::span<glm::vec3> pixels, Uniform uniform) const {
        Hits hits;
        for (Path& path : paths) {
            const std::optional<Hit> hit = geometry.cast(path.from, path.way);
            const float travelled = hit ? distance(hit->surface.position, path.from) : far_away;
            pixels[path.pixel] += path.carried * lighting.met(path.from, path.way, travelled, path.density);
            if (!hit) continue;

            const auto [material, is_solid, absorption] = matter_at(*hit);
            if (hit->is_back) path.carried *= exp(-absorption * travelled);
            const glm::vec3 v = -path.way, face = halfway::face_view(model.vertices[3 * hit->triangle].face_normal, v);
            const glm::vec3 n = halfway::bend_normal(halfway::math::normalize(hit->surface.normal), face, v);
            const glm::vec3 outward = is_solid && hit->is_back ? -n : n, position = hit->surface.position;
            pixels[path.pixel] += path.carried * glow_of(material, outward, v);

            hits.meetings.push_back({path, position, n, face, lighting.aim(position, uniform())});
            hits.materials.push_back(material);
            hits.n.push_back(outward), hits.v.push_back(v), hits.u.push_back(uniform());
            hits.l.push_back(hits.meetings.back().aim.direction);
        }
        return hits;
    }
};

template <template <class> class M>
void PathTracer<M>::trace(std::vector<Path> paths, std::span<glm::vec3> pixels, std::size_t seed) const {
    std::mt19937_64 engine(seed);
    const auto number = [&] { return std::generate_canonical<float, 24>(engine); };
    for (int bounce = 0; !paths.empty(); ++bounce) {
        const Hits hits = advance(paths, pixels, [&] { return glm::vec3{number(), number(), number()}; });
        std::vector<halfway::PathStep<glm::vec3>> steps(hits.meetings.size());
        scattering_batch(halfway::members(hits.materials), hits.n, hits.v)
            .step(hits.l, hits.u, halfway::output_members(steps));

        paths.clear();
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const Meeting& at = hits.meetings[i];
            const auto& [value, density, next] = steps[i];
            const glm::vec3 lit = at.path.carried * value * at.aim.weight;
            if (lit != glm::vec3(0) && !geometry.cast(at.start(at.aim.direction), at.aim.direction, at.aim.distance))
                pixels[at.path.pixel] += lit * share_of(at.aim.density, density);

            // Russian roulette, which ends every path in time and loses no light.
            const glm::vec3 carried = at.path.carried * next.weight;
            const float chance =
                std::min((bounce < 3 ? 10.F : 1.F) * halfway::math::largest(carried), bounce < 16 ? 1 : 0.95F);
            if (number() < chance)
                paths.push_back(
                    {at.start(next.direction), next.direction, at.path.pixel, carried / chance, next.density});
        }
    }
}
