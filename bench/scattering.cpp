// A step of a path for each material, and the terms that follow shading.
#include "report.hpp"
#include "workload.hpp"

#include <halfway/batch.hpp>
#include <halfway/gltf.hpp>

#include <memory>

namespace {

using glm::vec3;
using namespace halfway;

/// The cloud, with a view, a light and random numbers for each point.
struct Hits {
    std::vector<vec3> v, l, u;
    std::vector<PathStep<vec3>> steps{cloud().size()};

    Hits() {
        for (const Texel& t : cloud().texels) {
            v.push_back(face_view(eye - t.position, t.normal));
            l.push_back(face_view(normalize(vec3(2, 5, -3) - t.position), t.normal));
            u.push_back(fract(t.position * 97.F));
        }
    }
};

template <template <class> class M>
void add_material(const Table& table) {
    const std::string name(M<vec3>::fields::name.view());
    table.add(name, "scattering", []() -> Work {
        return [hits = std::make_shared<Hits>(), &texels = cloud().texels] {
            for (std::size_t i = 0; i < texels.size(); ++i) {
                const Texel& t = texels[i];
                const auto material = material_from<M>(t.diffuse, t.specular, t.shininess, t.specular.x, t.specular.y);
                hits->steps[i] = scattering(material, t.normal, hits->v[i]).step(hits->l[i], hits->u[i]);
            }
            return texels.size();
        };
    });
    table.add(name, "scattering_batch", []() -> Work {
        return [hits = std::make_shared<Hits>(), &points = cloud()] {
            scattering_batch(material_from<M>(points), points.vectors(Points::normal), hits->v)
                .step(hits->l, hits->u, output_members(hits->steps));
            return points.size();
        };
    });
}

struct Red {
    float& operator()(vec3& color) const { return color.x; }
    auto& operator()(Output3& color) const { return color.components[0]; }
};

/// `part` picks from a colour what the term takes first, and what it returns.
template <AnyTerm T>
void add_term(const Table& table, const T& formula, auto part, auto... constants) {
    const std::string name(T::name);
    table.add(name, "scalar", [=]() -> Work {
        return [=, &texels = cloud().texels] {
            for (Texel& t : texels) part(t.color) = formula(part(t.diffuse), constants...);
            return texels.size();
        };
    });
    for (const auto& [column, is_whole] : {std::pair{"batch, in cache", false}, {"batch, 1080p", true}}) {
        table.add(name, column, [=]() -> Work {
            return [=, &points = is_whole ? frame() : cloud()] {
                Output3 from = points.vectors(Points::diffuse), to = points.vectors(Points::color);
                evaluate_batch(formula, part(to), part(from), constants...);
                return points.size();
            };
        });
    }
}

}  // namespace

void add_scattering_benchmarks() {
    const Table steps{"scattering", "nanoseconds a hit, to prepare, evaluate, find a density and sample"};
    add_material<Phong>(steps);
    add_material<BlinnPhong>(steps);
    add_material<NormalizedPhong>(steps);
    add_material<NormalizedBlinnPhong>(steps);
    add_material<FixedFunction>(steps);
    add_material<MetallicRoughness>(steps);
    add_material<Gltf>(steps);
    add_material<Toon>(steps);

    const Table display{"display", "nanoseconds a value"};
    const auto whole = [](auto& color) -> auto& { return color; };
    const Red red;
    add_term(display, srgb_encode, whole);
    add_term(display, reinhard_per_channel, whole);
    add_term(display, pbr_neutral, whole);
    add_term(display, aces_hill, whole);
    add_term(display, agx_rec2020_fit, whole);
    add_term(display, linear_fog, red, 0.2F, 0.8F);
    add_term(display, exponential_fog, red, 2.F);
    add_term(display, exponential_squared_fog, red, 2.F);
    add_term(display, ev100_from_camera, red, 0.01F, 200.F);
    add_term(display, exposure_from_ev100, red);
}
