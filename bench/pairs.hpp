// Every material under every kind of light, through each interface.
#pragma once

#include "../examples/multiple_lights.hpp"
#include "report.hpp"
#include "wide_lights.hpp"

#include <halfway/gltf.hpp>
#include <halfway/open_pbr.hpp>

#include <memory>

/// One kind of light.
struct Lighting {
    std::string name;
    Lights lamps{};
    AreaLights areas{};
    bool has_sky = false;
    std::optional<halfway::Probe<glm::vec3>> probe{};
};

const std::vector<Lighting>& lightings();

/// Calls `function(halfway::emitted<M>)` for each material.
template <class Function>
void for_each_material(Function function) {
    using namespace halfway;
    std::apply([&](auto... tags) { (function(tags), ...); },
               std::tuple{emitted<Phong>, emitted<BlinnPhong>, emitted<NormalizedPhong>, emitted<NormalizedBlinnPhong>,
                          emitted<FixedFunction>, emitted<MetallicRoughness>, emitted<Gltf>, emitted<OpenPbr>,
                          emitted<Toon>, emitted<LightingMaps>});
}

/// The points' colours, by a batch.
std::vector<glm::vec3> colors_of(const std::string& material, const Lighting& lighting, Points& points);
