// Every material, scalar and batch.
#include "contestants.hpp"

#include <optional>

namespace {

template <template <class> class M>
void add(const Table& table, std::optional<Model> by_hand = {}) {
    const std::string name(M<glm::vec3>::fields::name.view());
    if (by_hand && by_hand != Model::toon)
        table.add(name, "GLM", [=] { return glm_loop(*by_hand, cloud(), overhead_lights(8)); });
    table.add(name, "shade", [] { return scalar_loop<M>(cloud(), overhead_lights(8)); });
    if (by_hand) table.add(name, "xsimd", [=] { return xsimd_loop(*by_hand, cloud(), overhead_lights(8)); });
#ifdef HALFWAY_HAS_HIGHWAY
    if (by_hand) table.add(name, "Highway", [=] { return highway_loop(*by_hand, cloud(), overhead_lights(8)); });
#endif
    table.add(name, "shade_batch", [] { return batch<M>(cloud(), overhead_lights(8)); });
}

}  // namespace

void add_material_benchmarks() {
    const Table table{"materials", "nanoseconds a point, in cache, with 8 lights"};
    add<halfway::Phong>(table, Model::phong);
    add<halfway::BlinnPhong>(table, Model::blinn_phong);
    add<halfway::NormalizedPhong>(table);
    add<halfway::NormalizedBlinnPhong>(table);
    add<halfway::FixedFunction>(table);
    add<halfway::MetallicRoughness>(table, Model::metallic_roughness);
    add<Toon>(table, Model::toon);
    table.compare("GLM / shade_batch", "GLM", "shade_batch");
    table.compare("Highway / shade_batch", "Highway", "shade_batch");
}
