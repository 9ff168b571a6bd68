// The loop that one writes directly on a SIMD library. Simd gives the register type and its few functions.
#pragma once

#include "../contestants.hpp"

#include <numbers>

template <class Simd, Model Kind>
class SimdLoop {
public:
    using F = Simd::Register;

    static Work work(Points& points, const Lights& lights) {
        return [&points, lights] {
            for (std::size_t i = 0; i < points.size(); i += Simd::size) shade(points, lights, i);
            return points.size();
        };
    }

private:
    struct Triple {
        F x, y, z;

        friend Triple operator+(const Triple& a, const Triple& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
        friend Triple operator-(const Triple& a, const Triple& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
        friend Triple operator*(const Triple& a, const Triple& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
        friend Triple operator*(const Triple& a, F k) { return {a.x * k, a.y * k, a.z * k}; }
    };

    static F all(float x) { return Simd::all(x); }
    static Triple all(glm::vec3 v) { return {all(v.x), all(v.y), all(v.z)}; }
    static F dot(const Triple& a, const Triple& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    static Triple unit(const Triple& a) { return a * Simd::rsqrt(dot(a, a)); }

    static Triple gltf_brdf(const Triple& base, F metallic, F roughness, const Triple& n, const Triple& l,
                            const Triple& v) {
        const F one = all(1), held = Simd::max(roughness, all(0.03F)), a2 = held * held * held * held;
        const Triple h = unit(l + v);
        const F n_l = dot(n, l), n_v = Simd::max(dot(n, v), all(0) - dot(n, v)), n_h = dot(n, h);
        const F spread = n_h * n_h * (a2 - one) + one;
        const F masking = n_l * Simd::sqrt(a2 + (one - a2) * n_v * n_v) + n_v * Simd::sqrt(a2 + (one - a2) * n_l * n_l);
        const F microfacet =
            Simd::if_positive(n_h, a2 * all(0.5F * std::numbers::inv_pi_v<float>) / (spread * spread * masking));
        const F rest = one - dot(v, h), weight = rest * rest * rest * rest * rest;
        const Triple f0 = all(glm::vec3(0.04F)) * (one - metallic) + base * metallic;
        return (f0 * (one - weight) + Triple{weight, weight, weight}) * microfacet +
               base * ((one - metallic) * all(0.96F * std::numbers::inv_pi_v<float>) * (one - weight));
    }

    HALFWAY_FLATTEN static void shade(Points& points, const Lights& lights, std::size_t i) {
        const auto load = [&](std::size_t k) { return Simd::load(&points.plane(k)[i]); };
        const auto load3 = [&](std::size_t k) { return Triple{load(k), load(k + 1), load(k + 2)}; };
        const Triple position = load3(Points::position), n = unit(load3(Points::normal)), v = unit(all(eye) - position);
        const Triple diffuse = load3(Points::diffuse), specular = load3(Points::specular);
        const Triple mirrored_view = n * (all(2) * dot(n, v)) - v;
        const F shininess = load(Points::shininess);
        Triple sum = all(glm::vec3(0));
        for (const auto& light : lights) {
            const Triple offset = all(light.position) - position;
            const F inverse_distance = Simd::rsqrt(dot(offset, offset));
            const Triple l = offset * inverse_distance;
            const F n_l = dot(n, l);
            const Triple arriving = all(light.color) * Simd::if_positive(n_l, inverse_distance * inverse_distance);
            if constexpr (Kind == Model::metallic_roughness) {
                sum = sum + arriving * gltf_brdf(diffuse, specular.x, specular.y, n, l, v) * n_l;
            } else {
                const F cosine = Kind == Model::phong ? dot(mirrored_view, l) : dot(n, unit(l + v));
                const F lobe = Simd::pow(Simd::max(cosine, all(1e-20F)), shininess);
                if constexpr (Kind == Model::toon) {
                    const F t = Simd::min(Simd::max((lobe - all(0.4375F)) * all(8), all(0)), all(1));
                    sum = sum + arriving * (diffuse * (Simd::floor(n_l * all(3) + all(0.5F)) / all(3)) +
                                            specular * (t * t * (all(3) - t - t)));
                } else {
                    sum = sum + arriving * (diffuse * n_l + specular * lobe);
                }
            }
        }
        Simd::store(sum.x, &points.plane(Points::color)[i]);
        Simd::store(sum.y, &points.plane(Points::color + 1)[i]);
        Simd::store(sum.z, &points.plane(Points::color + 2)[i]);
    }
};

template <class Simd>
Work simd_loop(Model model, Points& points, const Lights& lights) {
    constexpr std::array loops{SimdLoop<Simd, Model::phong>::work, SimdLoop<Simd, Model::blinn_phong>::work,
                               SimdLoop<Simd, Model::metallic_roughness>::work, SimdLoop<Simd, Model::toon>::work};
    return checked(loops.at(static_cast<std::size_t>(model))(points, lights), model, points, lights, true);
}
