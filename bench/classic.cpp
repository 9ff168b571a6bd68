// Phong and Blinn-Phong: against other ways of writing them, and against each other.
#include "contestants.hpp"

namespace {

struct Setting {
    std::string name;
    Points& (*points)();
    std::size_t lights;
};

std::vector<Setting> settings() {
    const auto full_hd = []() -> Points& { return frame(); };
    return {{"in cache, 1 light", cloud, 1},
            {"in cache, 8 lights", cloud, 8},
            {"1080p, 1 light", full_hd, 1},
            {"1080p, 8 lights", full_hd, 8}};
}

#ifdef HALFWAY_HAS_ISPC
Work ispc_work(Model model, Points& points, const Lights& lights) {
    std::vector<glm::vec3> flat;
    for (const auto& light : lights) flat.insert(flat.end(), {light.position, light.color});
    std::array<float*, Points::plane_count> planes{};
    for (std::size_t k = 0; k < planes.size(); ++k) planes[k] = points.plane(k).data();
    const Work work = [=, count = points.size()] {
        ispc_loop(model == Model::blinn_phong, planes.data(), static_cast<int>(count), &flat[0].x,
                  static_cast<int>(flat.size() / 2), &eye.x);
        return count;
    };
    return checked(work, model, points, lights, true);
}
#endif

/// The cloud, with unit vectors l and v in place of its two colours.
Points& directions() {
    static Points points([] {
        std::vector<Texel> texels = scattered();
        for (Texel& t : texels)
            t = {t.position,
                 normalize(t.normal),
                 normalize(glm::vec3(2, 5, -3) - t.position),
                 normalize(eye - t.position),
                 t.shininess,
                 {}};
        return texels;
    }());
    return points;
}

template <template <class> class M>
void add_rivals(const Table& table, const std::string& name, Model model) {
    for (const Setting& setting : settings()) {
        const auto add = [&](const char* column, auto contestant) {
            table.add(name + ", " + setting.name, column,
                      [=] { return contestant(model, setting.points(), overhead_lights(setting.lights)); });
        };
        add("GLM", glm_loop);
        add("shade", [](Model, Points& points, const Lights& lights) { return scalar_loop<M>(points, lights); });
        add("xsimd", xsimd_loop);
#ifdef HALFWAY_HAS_HIGHWAY
        add("Highway", highway_loop);
#endif
#ifdef HALFWAY_HAS_ISPC
        add("ISPC", ispc_work);
#endif
        add("shade_batch", [](Model, Points& points, const Lights& lights) { return batch<M>(points, lights); });
    }
}

template <template <class> class M, class Lobe>
void add_verdict(const Table& table, const std::string& name, Model model, Lobe lobe) {
    table.add("lobe alone, GLM", name, [=] { return glm_lobe(model, directions()); });
    table.add("lobe alone, scalar", name, [=] { return scalar_lobe(model, directions()); });
    table.add("lobe alone, batch", name, [=]() -> Work {
        return [=, &points = directions()] {
            halfway::evaluate_batch(lobe, points.plane(Points::color), points.vectors(Points::normal),
                                    points.vectors(Points::diffuse), points.vectors(Points::specular),
                                    points.plane(Points::shininess));
            return points.size();
        };
    });
    for (const Setting& setting : settings()) {
        table.add("shade, " + setting.name, name,
                  [=] { return scalar_loop<M>(setting.points(), overhead_lights(setting.lights)); });
    }
    for (const Setting& setting : settings()) {
        table.add("shade_batch, " + setting.name, name,
                  [=] { return batch<M>(setting.points(), overhead_lights(setting.lights)); });
    }
    table.add("shade_batch, 1080p, 8 lights, highlights of equal width", name, [=] {
        static Points points([&] {
            std::vector<Texel> texels = frame().texels;
            for (Texel& t : texels)
                t.shininess = model == Model::phong ? t.shininess : halfway::blinn_exponent_from_phong(t.shininess);
            return texels;
        }());
        return batch<M>(points, overhead_lights(8));
    });
}

}  // namespace

void add_classic_benchmarks() {
    const Table table{"rivals", "nanoseconds a point, beside the same formula written by hand"};
    add_rivals<halfway::Phong>(table, "Phong", Model::phong);
    add_rivals<halfway::BlinnPhong>(table, "Blinn-Phong", Model::blinn_phong);
    table.compare("GLM / shade", "GLM", "shade");
    table.compare("Highway / shade_batch", "Highway", "shade_batch");
}

void add_verdict_benchmarks() {
    const Table table{"verdict", "nanoseconds a point; a ratio under 1 means that Phong is cheaper"};
    add_verdict<halfway::Phong>(table, "Phong", Model::phong, halfway::phong);
    add_verdict<halfway::BlinnPhong>(table, "Blinn-Phong", Model::blinn_phong, halfway::blinn_phong);
    table.compare("Phong / Blinn-Phong", "Phong", "Blinn-Phong");
}
