// Light followed through layers, facet by facet and fibre by fibre. It shares no formula with the library.
#pragma once

#include "../support/random.hpp"

#include <optional>

namespace walk {

using Vec = glm::dvec3;

/// A grey stack, from the top down. A roughness of 0 leaves the fuzz out, and an index of 1 the coat.
struct Stack {
    double fuzz_roughness = 0;
    double coat_ior = 1, coat_roughness = 0, coat_color = 1;
    double color = 1, roughness = 0.3;
    bool is_metal = false;
};

inline double fresnel(double cosine, double eta) {
    const double sine_squared = (1 - cosine * cosine) / (eta * eta);
    if (sine_squared >= 1) return 1;
    const double inner = std::sqrt(1 - sine_squared);
    return (std::pow((cosine - eta * inner) / (cosine + eta * inner), 2) +
            std::pow((eta * cosine - inner) / (eta * cosine + inner), 2)) /
           2;
}

/// One ray. Each function says whether it has not been absorbed, or returns its next way.
class Ray {
public:
    explicit Ray(Random& random) : random_(random) {}

    /// Whether light that goes down along `way` comes back out.
    bool returns(const Stack& stack, Vec way) {
        for (;;) {
            if (stack.fuzz_roughness > 0) way = through_fibres(way, std::pow(stack.fuzz_roughness, 2));
            if (way.z > 0) return true;
            const std::optional<Vec> back = off_coat(stack, way);
            if (!back) return false;
            way = *back;
        }
    }

private:
    bool happens(double chance) { return random_.in(0, 1) < chance; }

    std::optional<Vec> off_coat(const Stack& stack, Vec way) {
        if (stack.coat_ior == 1) return off_base(stack, way);
        const auto crosses = [&] { return happens(std::pow(stack.coat_color, 0.5 / std::abs(way.z))); };
        for (;;) {
            way = at_dielectric(way, stack.coat_roughness, stack.coat_ior);
            if (way.z > 0) return way;
            const std::optional<Vec> back = crosses() ? off_base(stack, way) : std::nullopt;
            if (!back) return back;
            way = *back;
            if (!crosses()) return std::nullopt;
        }
    }

    /// OpenPBR defines a matt body's colour as the share that returns of what enters.
    std::optional<Vec> off_base(const Stack& stack, Vec way) {
        bool is_left = true;
        const auto on_metal = [&](const Vec& w, const Vec& facet, bool /*is_under*/) {
            is_left = is_left && happens(std::lerp(stack.color, 1, std::pow(1 + dot(w, facet), 5)));
            return std::pair{reflect(w, facet), false};
        };
        way = stack.is_metal ? among_facets(way, stack.roughness, on_metal)
                             : at_dielectric(way, stack.roughness, 1.5 / stack.coat_ior);
        if (way.z < 0) way = normalize(Vec(0, 0, 1) + random_.direction()), is_left = happens(stack.color);
        return is_left ? std::optional(way) : std::nullopt;
    }

    /// `eta` is the index below over that above.
    Vec at_dielectric(const Vec& way, double roughness, double eta) {
        return among_facets(way, roughness, [&](const Vec& w, const Vec& facet, bool is_under) {
            const double ratio = is_under ? 1 / eta : eta;
            if (happens(fresnel(-dot(w, facet), ratio))) return std::pair{reflect(w, facet), false};
            return std::pair{refract(w, facet, 1 / ratio), true};
        });
    }

    /// Heitz and others (2016), with evenly spread heights. `meet` gives the next way, and whether it has gone through.
    template <class Meet>
    Vec among_facets(Vec way, double roughness, Meet meet) {
        const double alpha = std::max(roughness * roughness, 1e-4);
        const Vec stretch(alpha, alpha, 1);
        bool is_under = way.z > 0;
        way.z = -std::abs(way.z);
        for (double height = 1;;) {
            height /= std::pow(random_.in(0, 1), 2 / (length(way * stretch) / way.z - 1));
            if (way.z > 0 && height >= 1) return {way.x, way.y, is_under ? -way.z : way.z};
            const Vec view = normalize(-way * stretch);
            const double z = random_.in(-view.z, 1), turn = random_.in(0, 2 * std::numbers::pi);
            const Vec on_cap(std::sqrt(1 - z * z) * glm::dvec2(std::cos(turn), std::sin(turn)), z);
            const auto [next, has_crossed] = meet(way, normalize((view + on_cap) * stretch), is_under);
            way = next;
            if (has_crossed) way.z = -way.z, height = 1 - height, is_under = !is_under;
        }
    }

    /// A unit depth of mirroring flakes, whose normals are those of an upright spheroid.
    Vec through_fibres(Vec way, double sigma) {
        const Vec stretch(1, 1, sigma);
        for (double height = way.z > 0 ? 0 : 1;;) {
            height -= way.z * std::log(random_.in(0, 1)) / length(way * stretch);
            if (height < 0 || height > 1) return way;
            way = reflect(way, normalize(stretch * (normalize(-way * stretch) + random_.direction())));
        }
    }

    Random& random_;
};

inline double albedo(const Stack& stack, const Vec& view, int paths) {
    Random random(1);
    int returned = 0;
    for (int i = 0; i < paths; ++i) returned += Ray(random).returns(stack, -view) ? 1 : 0;
    return static_cast<double>(returned) / paths;
}

}  // namespace walk
