// Each way of shading a set of points, as Work to be timed.
#pragma once

#include "report.hpp"
#include "workload.hpp"

#include <halfway/batch.hpp>

#include <memory>

enum class Model : unsigned char { phong, blinn_phong, metallic_roughness, toon };

/// Formulas written out by hand, with no guards, for unranged point lights.
Work glm_loop(Model model, Points& points, const Lights& lights);
Work xsimd_loop(Model model, Points& points, const Lights& lights);
Work highway_loop(Model model, Points& points, const Lights& lights);
extern "C" void ispc_loop(bool blinn, float* const* planes, int count, const float* lights, int light_count,
                          const float* eye);

/// Throws unless `work` gives the colours that halfway does, to 0.1%: a rival that computes less proves nothing.
Work checked(const Work& work, Model model, Points& points, const Lights& lights, bool writes_planes);

/// halfway's `shade` on glm::vec3, point by point.
template <template <class> class M>
Work scalar_loop(Points& points, const Lights& given);

/// The lobe alone, from normals and colours taken as n, l and v.
Work scalar_lobe(Model model, Points& directions);
Work glm_lobe(Model model, Points& directions);

/// halfway's `shade_batch` on planes.
template <template <class> class M, class Arch = xsimd::default_arch>
Work batch(Points& points, const Lights& given) {
    const auto lamps = std::make_shared<Lamps<M>>(lamps_for<M>(given));
    return [&points, lamps, scene = scene_of(*lamps)] {
        halfway::shade_batch<Arch>(material_from<M>(points), points.surface(), scene, points.vectors(Points::color));
        return points.size();
    };
}
