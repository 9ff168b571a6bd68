#include "gltf.hpp"

Work scalar_gltf_loop(const GltfFactors& shared, Points& points, const Lights& lights) {
    return [shared, &points, lights] {
        const halfway::Scene<glm::vec3> scene{.eye = eye, .lights = lights};
        for (Texel& t : points.texels)
            t.color = shade(gltf_at(t, shared), halfway::Surface<glm::vec3>{t.position, t.normal}, scene);
        return points.size();
    };
}
