#include "material.hpp"

#include <algorithm>
#include <cmath>

namespace gltf {
namespace {

using glm::vec2;
using glm::vec3;
using glm::vec4;

enum Channel : std::uint8_t { red, green, blue, alpha };

/// tinygltf has structs for the core's textureInfos, and leaves those of extensions as JSON.
template <class Info>
Value as_json(const Info& info, double scale = 1) {
    if (info.index < 0) return {};
    return Value(Value::Object{{"index", Value(info.index)},
                               {"texCoord", Value(info.texCoord)},
                               {"scale", Value(scale)},
                               {"extensions", Value(info.extensions)}});
}

Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror : Wrap::repeat;
}

/// KHR_texture_transform scales, turns and then moves. The turn is anticlockwise in an image, where v runs down.
glm::mat3x2 matrix_of(const Value& transform) {
    const vec2 scale = floats(transform, "scale", vec2(1));
    const float angle = floats(transform, "rotation", 0.F), c = std::cos(angle), s = std::sin(angle);
    return {scale.x * vec2(c, -s), scale.y * vec2(s, c), floats(transform, "offset", vec2(0))};
}

}  // namespace

std::size_t Materials::appearance(int material) {
    const auto [entry, is_new] = appearances_.try_emplace(material, model_.appearances.size());
    if (is_new) {
        const tinygltf::Material given =
            material < 0 ? tinygltf::Material() : item(file_.materials, material, "material");
        made_ = {.physical = {}, .is_physical = true};
        read_core(given);
        read_extensions(given.extensions);
        model_.appearances.push_back(made_);
    }
    return entry->second;
}

void Materials::read_core(const tinygltf::Material& material) {
    const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
    const vec4 color = shaped<float>(pbr.baseColorFactor, "baseColorFactor", vec4(1));
    made_.physical = {.base_color = color,
                      .metallic = static_cast<float>(pbr.metallicFactor),
                      .roughness = static_cast<float>(pbr.roughnessFactor),
                      .emissive = shaped<float>(material.emissiveFactor, "emissiveFactor", vec3(0))};
    made_.color_map = map(as_json(pbr.baseColorTexture), true);
    made_.normal_map = normal_map(as_json(material.normalTexture, material.normalTexture.scale));
    map_factor(as_json(pbr.metallicRoughnessTexture), &Physical::metallic, blue);
    map_factor(as_json(pbr.metallicRoughnessTexture), &Physical::roughness, green);
    map_factor(as_json(material.occlusionTexture), &Physical::occlusion, red,
               static_cast<float>(1 - material.occlusionTexture.strength));
    map_color(as_json(material.emissiveTexture), &Physical::emissive);

    made_.is_double_sided = material.doubleSided;
    made_.alpha = color.a;
    if (material.alphaMode == "MASK") {
        made_.alpha_cutoff = static_cast<float>(material.alphaCutoff);
    } else if (material.alphaMode == "BLEND") {
        made_.alpha_cutoff = 0.5F;
        model_.left_out.insert("blending (alpha is cut at 0.5)");
    } else if (material.alphaMode != "OPAQUE") {
        fail("there is no alphaMode " + material.alphaMode);
    }
}

void Materials::read_extensions(const tinygltf::ExtensionMap& extensions) {
    Physical& physical = made_.physical;
    Value json;
    const auto open = [&](const std::string& name) {
        json = extension(extensions, "KHR_materials_" + name);
        return json.IsObject();
    };
    const auto number = [&](const std::string& key, auto& value) { value = floats(json, key, value); };
    const auto factor = [&](const std::string& name, float Physical::* value, Channel channel) {
        number(name + "Factor", physical.*value);
        map_factor(member(json, name + "Texture"), value, channel);
    };
    const auto color = [&](const std::string& name, vec3 Physical::* value) {
        number(name + "Factor", physical.*value);
        map_color(member(json, name + "Texture"), value);
    };

    if (open("emissive_strength")) physical.emissive *= floats(json, "emissiveStrength", 1.F);
    if (open("unlit")) physical.unlit = 1;
    if (open("ior")) number("ior", physical.ior);
    if (open("dispersion")) number("dispersion", physical.dispersion);
    if (open("specular")) {
        factor("specular", &Physical::specular, alpha);
        color("specularColor", &Physical::specular_color);
    }
    if (open("clearcoat")) {
        factor("clearcoat", &Physical::clearcoat, red);
        factor("clearcoatRoughness", &Physical::clearcoat_roughness, green);
        made_.coat_normal_map = normal_map(member(json, "clearcoatNormalTexture"));
    }
    if (open("sheen")) {
        color("sheenColor", &Physical::sheen_color);
        factor("sheenRoughness", &Physical::sheen_roughness, alpha);
    }
    if (open("anisotropy")) {
        number("anisotropyStrength", physical.anisotropy_strength);
        number("anisotropyRotation", physical.anisotropy_rotation);
        made_.anisotropy_map = map(member(json, "anisotropyTexture"));
    }
    if (open("iridescence")) {
        factor("iridescence", &Physical::iridescence, red);
        number("iridescenceIor", physical.iridescence_ior);
        number("iridescenceThicknessMaximum", physical.iridescence_thickness);
        map_factor(member(json, "iridescenceThicknessTexture"), &Physical::iridescence_thickness, green,
                   floats(json, "iridescenceThicknessMinimum", 100.F));
    }
    if (open("transmission")) factor("transmission", &Physical::transmission, red);
    if (open("diffuse_transmission")) {
        factor("diffuseTransmission", &Physical::diffuse_transmission, alpha);
        color("diffuseTransmissionColor", &Physical::diffuse_transmission_color);
    }
    if (open("volume")) {
        factor("thickness", &Physical::thickness, green);
        number("attenuationColor", physical.attenuation_color);
        number("attenuationDistance", physical.attenuation_distance);
    }
    // Archived, and so only approximated; but many files have no other colours.
    if (open("pbrSpecularGlossiness")) {
        const vec4 diffuse = floats(json, "diffuseFactor", vec4(1));
        physical.base_color = diffuse;
        physical.metallic = 0;
        physical.roughness = 1 - floats(json, "glossinessFactor", 1.F);
        std::erase_if(made_.factor_maps, [](const auto& map) { return map.member == &Physical::roughness; });
        made_.alpha = diffuse.a;
        made_.color_map = map(member(json, "diffuseTexture"), true);
    }

    if (physical.transmission > 0) model_.left_out.insert(scene_behind_glass);
}

Map Materials::map(const Value& info, bool is_srgb) {
    if (!info.IsObject()) return {};
    const tinygltf::Texture& texture = item(file_.textures, integer(info, "index"), "texture");
    const tinygltf::Sampler sampler =
        texture.sampler < 0 ? tinygltf::Sampler() : item(file_.samplers, texture.sampler, "sampler");
    const Value& transform = member(member(info, "extensions"), "KHR_texture_transform");
    const auto uv_set = static_cast<std::size_t>(integer(transform, "texCoord", integer(info, "texCoord", 0)));
    if (uv_set >= made_.uv_sets.size()) {
        model_.left_out.insert("maps on TEXCOORD_" + std::to_string(uv_set));
        return {};
    }
    if (texture.source < 0) {
        model_.left_out.insert("textures with no PNG or JPEG");
        return {};
    }
    made_.uv_sets.set(uv_set);
    return {.image = image(texture.source),
            .is_srgb = is_srgb,
            .is_nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST,
            .wrap = {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)},
            .uv_set = uv_set,
            .transform = matrix_of(transform)};
}

void Materials::map_factor(const Value& info, float Physical::* factor, int channel, float at_zero) {
    if (info.IsObject()) made_.factor_maps.push_back({map(info), factor, channel, at_zero});
}

void Materials::map_color(const Value& info, vec3 Physical::* color) {
    if (info.IsObject()) made_.color_maps.push_back({map(info, true), color});
}

std::shared_ptr<const Image> Materials::image(int index) {
    const auto [entry, is_new] = images_.try_emplace(index);
    if (is_new) {
        const tinygltf::Image& given = item(file_.images, index, "image");
        entry->second = decode_image(given.bufferView < 0 ? given.image : bytes_of_view(file_, given.bufferView));
        const bool is_file = !given.uri.empty() && !given.uri.starts_with("data:");
        if (!entry->second) {
            model_.left_out.insert("the image " + (is_file ? given.uri : std::to_string(index)) +
                                   ", which is missing or unreadable");
        }
    }
    return entry->second;
}

}  // namespace gltf
