// The truth for wide lights: the integral of a material's own `eval`, by brute force.
#pragma once

#include "../support/random.hpp"

#include <halfway/environment.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace wide {

using namespace halfway;

/// `scattering`, with its type erased so that the integrals are compiled once.
struct Bsdf {
    std::function<vec3d(vec3d)> eval;
    std::function<double(vec3d)> density;
    std::function<Bounce<vec3d>(vec3d)> sample;

    template <template <class> class M>
    Bsdf(const M<vec3d>& material, const vec3d& n, const vec3d& v) {
        const auto made = scattering(material, n, v);
        eval = [made](vec3d l) { return made.eval(l); };
        density = [made](vec3d l) { return made.density(l); };
        sample = [made](vec3d u) { return made.sample(u); };
    }
};

/// A light as a path tracer has it.
struct Source {
    std::function<vec3d(vec3d)> radiance;
    std::function<double(vec3d)> density;
    std::function<vec3d(double, double)> draw;
};

/// Evenly spread points of the unit cube.
inline vec3d spread_point(int i, int count) {
    return {math::fract(i * 0.7548776662 + 0.5), math::fract(i * 0.5698402910 + 0.5), (i + 0.5) / count};
}

/// Both are sampled, and weighed by the balance heuristic.
inline vec3d integral(const Bsdf& bsdf, const Source& source, int count = 4096) {
    vec3d sum{0, 0, 0};
    for (int i = 0; i < count; ++i) {
        const vec3d u = spread_point(i, count);
        for (const vec3d& l : {bsdf.sample(u).direction, source.draw(math::fract(i * std::numbers::phi), u.z)}) {
            const vec3d radiance = l == vec3d{} ? l : source.radiance(l);
            if (radiance != vec3d{}) sum += bsdf.eval(l) * radiance / (bsdf.density(l) + source.density(l));
        }
    }
    return sum / count;
}

/// As seen from the origin, which lies outside a sphere. Its shape is met by rays, with none of the library's geometry.
inline Source source_of(const AreaLight<vec3d>& light) {
    const vec3d c = light.position, a = light.half_width, b = light.half_height, facing = math::cross(a, b);
    if (light.shape == 2) {
        const double sine_squared = math::dot(a, a) / math::dot(c, c),
                     cap = sine_squared / (1 + std::sqrt(1 - sine_squared));
        const vec3d axis = math::normalize(c);
        return {[=](vec3d l) { return 1 - math::dot(l, axis) <= cap ? light.radiance : vec3d{}; },
                [=](vec3d) { return 1 / (2 * math::pi * cap); },
                [=](double u1, double u2) {
                    return detail::on_sphere(axis, std::sqrt(u2 * cap * (2 - u2 * cap)), 1 - u2 * cap, u1);
                }};
    }
    const bool is_disc = light.shape == 1, shines = light.two_sided > 0 || math::dot(c, facing) < 0;
    const auto distance = [=](vec3d l) { return math::dot(c, facing) / math::dot(l, facing); };
    return {
        [=](vec3d l) {
            const vec3d offset = l * distance(l) - c;
            const double x = math::dot(offset, a) / math::dot(a, a), y = math::dot(offset, b) / math::dot(b, b);
            const bool hits = distance(l) > 0 && (is_disc ? std::hypot(x, y) : std::max(std::abs(x), std::abs(y))) <= 1;
            return shines && hits ? light.radiance : vec3d{};
        },
        [=](vec3d l) {
            return distance(l) * distance(l) / (std::abs(math::dot(l, facing)) * (is_disc ? math::pi : 4));
        },
        [=](double u1, double u2) {
            const vec3d on_disc = (a * std::cos(2 * math::pi * u1) + b * std::sin(2 * math::pi * u1)) * std::sqrt(u2);
            return math::normalize(c + (is_disc ? on_disc : a * (2 * u1 - 1) + b * (2 * u2 - 1)));
        }};
}

inline Source source_of(const EnvironmentLight<vec3d>& light) {
    return {[=](vec3d l) { return light.radiance(l); }, [=](vec3d l) { return light.density(l); },
            [=](double u1, double u2) { return light.sample(u1, u2).direction; }};
}

inline Source even_sky() {
    return {[](vec3d) { return vec3d{1, 1, 1}; }, [](vec3d) { return 0.25 / math::pi; },
            [](double u1, double u2) {
                return detail::on_sphere(vec3d{0, 0, 1}, 2 * std::sqrt(u2 - u2 * u2), 1 - 2 * u2, u1);
            }};
}

/// A white light and a view, for a point at the origin whose normal is +z.
struct Trial {
    static constexpr vec3d n{0, 0, 1};
    vec3d v;
    AreaLight<vec3d> light;

    /// The light is 0.02 to 2 times as large as it is far, at any tilt. Half of them are near the mirrored or refracted
    /// view, and the views are as common as on a ball, up to 84 degrees.
    Trial(Random& random, std::size_t shape, double side = 1, double ior = 1) {
        const auto any = [&] { return convert<vec3d>(random.direction()); };
        // One number in each statement, so that every compiler draws them in the same order.
        const double turn = random.in(0, 1);
        v = sample_cosine(n, turn, random.in(0, 0.99));
        const double size = random.logarithmic(0.02, 2), miss = random.in(0, 1.5 * size);
        const vec3d peak = math::reflect(math::refract(-v, n, 1 / ior), n);
        vec3d center = math::normalize(random.one_in(2) ? peak + any() * miss : any() + n * 0.8);
        center.z *= side;
        const vec3d facing = math::normalize(any() - center * 1.05),
                    across = math::normalize(math::cross(facing, any()));
        const vec3d white{1, 1, 1};
        light = std::array{
            rectangle_light(center, across * size, math::cross(facing, across) * (size * random.in(0.2, 1)), white),
            disc_light(center, facing, size, white), sphere_light(center, size / (1 + size), white)}[shape];
    }

    /// What a white matt surface would return if it faced the light: errors are measured against this, where the truth
    /// is less.
    [[nodiscard]] double facing_matt() const {
        return direct(NormalizedPhong<vec3d>{.diffuse = {1, 1, 1}}, Surface<vec3d>{.normal = light.position}, v, light)
            .x;
    }
};

struct Errors {
    double sum = 0, worst = 0, count = 0;

    void add(const vec3d& got, const vec3d& truth, double floor) {
        const double error = math::largest(math::abs(got - truth)) / std::max(math::largest(truth), floor);
        sum += error, worst = std::max(worst, error), ++count;  // a NaN reaches the sum
    }
    [[nodiscard]] double mean() const { return sum / count; }
};

}  // namespace wide
