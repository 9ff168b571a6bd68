// The loops that one writes with GLM.
#include "../contestants.hpp"

#include <glm/gtc/constants.hpp>

using glm::vec3;

namespace {

template <Model Kind>
float lobe(vec3 n, vec3 l, vec3 v, float shininess) {
    const float cosine = Kind == Model::phong ? dot(reflect(-l, n), v) : dot(n, normalize(l + v));
    return std::pow(std::max(cosine, 0.F), shininess);
}

vec3 gltf_brdf(const Texel& t, vec3 n, vec3 l, vec3 v) {
    const float metallic = t.specular.x;
    const float roughness = std::max(t.specular.y, 0.03F);
    const float a2 = roughness * roughness * roughness * roughness;
    const vec3 h = normalize(l + v);
    const float n_l = dot(n, l), n_v = std::abs(dot(n, v)), n_h = dot(n, h);
    const float spread = n_h * n_h * (a2 - 1) + 1;
    const float distribution = n_h > 0 ? a2 / (glm::pi<float>() * spread * spread) : 0;
    const float visibility =
        0.5F / (n_l * std::sqrt(a2 + (1 - a2) * n_v * n_v) + n_v * std::sqrt(a2 + (1 - a2) * n_l * n_l));
    const float rest = 1 - dot(v, h);
    const float weight = rest * rest * rest * rest * rest;
    const vec3 metal = distribution * visibility * (t.diffuse + (1.F - t.diffuse) * weight);
    const vec3 dielectric = mix(t.diffuse / glm::pi<float>(), vec3(distribution * visibility), 0.04F + 0.96F * weight);
    return mix(dielectric, metal, metallic);
}

template <Model Kind>
Work loop(Points& points, const Lights& lights) {
    return [&points, lights] {
        for (Texel& t : points.texels) {
            const vec3 n = normalize(t.normal);
            const vec3 v = normalize(eye - t.position);
            vec3 sum(0);
            for (const auto& light : lights) {
                const vec3 offset = light.position - t.position;
                const float inverse_distance = glm::inversesqrt(dot(offset, offset));
                const vec3 l = offset * inverse_distance;
                const float n_l = dot(n, l);
                if (n_l <= 0) continue;
                const vec3 arriving = light.color * (inverse_distance * inverse_distance);
                if constexpr (Kind == Model::metallic_roughness) {
                    sum += arriving * n_l * gltf_brdf(t, n, l, v);
                } else {
                    sum += arriving * (t.diffuse * n_l + t.specular * lobe<Kind>(n, l, v, t.shininess));
                }
            }
            t.color = sum;
        }
        return points.size();
    };
}

template <Model Kind>
Work lobe_loop(Points& directions) {
    return [&directions] {
        for (Texel& t : directions.texels)
            t.color.x = dot(t.normal, t.diffuse) > 0 ? lobe<Kind>(t.normal, t.diffuse, t.specular, t.shininess) : 0;
        return directions.size();
    };
}

}  // namespace

Work glm_loop(Model model, Points& points, const Lights& lights) {
    constexpr std::array loops{loop<Model::phong>, loop<Model::blinn_phong>, loop<Model::metallic_roughness>};
    return checked(loops.at(static_cast<std::size_t>(model))(points, lights), model, points, lights, false);
}

Work glm_lobe(Model model, Points& directions) {
    return model == Model::phong ? lobe_loop<Model::phong>(directions) : lobe_loop<Model::blinn_phong>(directions);
}
