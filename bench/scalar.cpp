#include "contestants.hpp"

#include <stdexcept>

using glm::vec3;

template <template <class> class M>
Work scalar_loop(Points& points, const Lights& given) {
    const auto lamps = std::make_shared<Lamps<M>>(lamps_for<M>(given));
    return [&points, lamps, scene = scene_of(*lamps)] {
        for (Texel& t : points.texels) {
            t.color = shade(material_from<M>(t.diffuse, t.specular, t.shininess, t.specular.x, t.specular.y),
                            halfway::Surface<vec3>{t.position, t.normal}, scene);
        }
        return points.size();
    };
}

template Work scalar_loop<halfway::Phong>(Points&, const Lights&);
template Work scalar_loop<halfway::BlinnPhong>(Points&, const Lights&);
template Work scalar_loop<halfway::NormalizedPhong>(Points&, const Lights&);
template Work scalar_loop<halfway::NormalizedBlinnPhong>(Points&, const Lights&);
template Work scalar_loop<halfway::FixedFunction>(Points&, const Lights&);
template Work scalar_loop<halfway::MetallicRoughness>(Points&, const Lights&);
template Work scalar_loop<Toon>(Points&, const Lights&);

Work scalar_lobe(Model model, Points& directions) {
    const auto loop = [&directions](auto lobe) -> Work {
        return [&directions, lobe] {
            for (Texel& t : directions.texels) t.color.x = lobe(t.normal, t.diffuse, t.specular, t.shininess);
            return directions.size();
        };
    };
    return model == Model::phong ? loop(halfway::phong) : loop(halfway::blinn_phong);
}

Work checked(const Work& work, Model model, Points& points, const Lights& lights, bool writes_planes) {
    if (&points != &cloud()) return work;
    work();
    std::vector<vec3> theirs;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto at = [&](std::size_t k) { return points.plane(Points::color + k)[i]; };
        theirs.push_back(writes_planes ? vec3(at(0), at(1), at(2)) : points.texels[i].color);
    }
    constexpr std::array loops{scalar_loop<halfway::Phong>, scalar_loop<halfway::BlinnPhong>,
                               scalar_loop<halfway::MetallicRoughness>, scalar_loop<Toon>};
    loops[static_cast<std::size_t>(model)](points, lights)();
    // The textbook GGX cancels at the peak of a near mirror, and a toon band may fall either way.
    std::size_t differing = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        differing += distance(theirs[i], points.texels[i].color) <= 1e-3F * length(theirs[i]) + 1e-5F ? 0U : 1U;
    }
    if (differing > points.size() / 500) throw std::logic_error("a baseline does not compute what halfway does");
    return work;
}
