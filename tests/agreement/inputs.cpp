// Inputs for any term or material, chosen by the names of its parameters and fields.
#include "../support/flat.hpp"
#include "subject.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <numbers>
#include <optional>

namespace {

using glm::dvec3;
using glm::vec3;
using std::numbers::pi;

[[noreturn]] void unknown(const std::string& name) {
    halfway::detail::fail("the tests know no domain for \"" + name + "\"; give it one in tests/agreement/inputs.cpp");
}

/// A float of any size up to `limit`, with zeros and denormals.
float any_size(Random& random, double limit) {
    return static_cast<float>(
        random.pick({0.0, 1e-45, 1e-39, 1e-30, 1e-20, 1e-13, 1.0, limit, random.logarithmic(1e-44, limit)}));
}

vec3 any_coordinates(Random& random) {
    const auto one = [&] { return any_size(random, 1e12) * static_cast<float>(random.sign()); };
    return random.one_in(2) ? vec3{one(), one(), one()} : vec3(random.direction()) * one();
}

double small_angle(Random& random) { return random.one_in(8) ? 0 : random.logarithmic(1e-8, 0.5); }

dvec3 direction_or_axis(Random& random) {
    if (!random.one_in(8)) return random.direction();
    return random.sign() * random.pick({dvec3(1, 0, 0), dvec3(0, 1, 0), dvec3(0, 0, 1)});
}

dvec3 grazing(Random& random, const dvec3& n) { return random.off(n, pi / 2 + random.sign() * small_angle(random)); }

dvec3 view_for(Random& random, const dvec3& l) {
    if (random.one_in(8)) return random.off(-l, small_angle(random));
    return random.one_in(10) ? random.off(l, small_angle(random)) : direction_or_axis(random);
}

dvec3 normal_for(Random& random, const dvec3& l, const dvec3& v) {
    const dvec3 h = length(l + v) > 1e-9 ? normalize(l + v) : l;
    switch (random.below(8)) {
        case 0: return grazing(random, l);
        case 1: return grazing(random, v);
        case 2: return random.one_in(2) ? grazing(random, h) : random.off(l, small_angle(random));
        case 3: return direction_or_axis(random);
        case 4: return random.off(h, random.in(0, 1.5));
        default: return random.off(h, small_angle(random));
    }
}

dvec3 axis_for(Random& random, const dvec3& l, const dvec3& n) {
    return random.one_in(2) ? random.off(l, small_angle(random)) : n;
}

dvec3 facing(Random& random, const dvec3& v) {
    return random.off(v, random.one_in(4) ? pi / 2 - random.logarithmic(1e-5, 1) : random.in(0, 1.57));
}

/// l, v and n.
std::array<dvec3, 3> any_directions(Random& random) {
    const dvec3 l = direction_or_axis(random);
    const dvec3 v = view_for(random, l);
    return {l, v, normal_for(random, l, v)};
}

/// 0, unless the last parameter is a ratio of indices.
double eta_for(const std::vector<std::string>& paths, Random& random) {
    return paths.back() == "eta" ? std::pow(1 + random.logarithmic(0.01, 2), random.sign()) : 0;
}

/// In the surface's own space, with half of the lights behind it. Unless `eta` is 0, v is refracted to l.
std::array<dvec3, 3> local_directions(Random& random, double eta) {
    const auto [l, v, n] = any_directions(random);
    const dvec3 t = random.off(n, pi / 2), up(0, 0, 1);
    const glm::dmat3 axes(t, cross(n, t), n);
    const dvec3 refracted = eta > 0 ? refract(-v * axes, normal_for(random, up, up), 1 / eta) : dvec3(0);
    return {refracted != dvec3(0) ? refracted : l * axes * dvec3(1, 1, random.sign()), v * axes, up};
}

double any_exponent(Random& random, bool extreme) {
    if (extreme) return random.sign() * any_size(random, 3e38);
    return random.one_in(5) ? random.pick({0.0, 0.5, 1.0, 2.0, 128.0, 1000.0, 10000.0})
                            : random.logarithmic(0.01, 10000);
}

/// For the settings of a camera and of fog.
std::optional<double> display_setting(const std::string& name, Random& random, bool extreme) {
    const auto usually = [&](double usual) { return extreme ? random.sign() * any_size(random, 3e38) : usual; };
    if (name == "f_number") return usually(random.logarithmic(0.5, 64));
    if (name == "shutter_time") return usually(random.logarithmic(1e-5, 1000));
    if (name == "iso") return usually(random.logarithmic(6, 4e5));
    if (name == "ev100") return usually(random.in(-10, 24));
    if (name == "density") return usually(random.one_in(10) ? 0 : random.logarithmic(1e-4, 1));
    if (name == "fog_start") return usually(random.one_in(4) ? 0 : random.logarithmic(0.1, 100));
    if (is_any(name, {"eye_distance", "fog_end"})) return usually(random.logarithmic(0.1, 1000));
    return std::nullopt;
}

/// For glTF's extensions. Each of a material's is off more often than on.
std::optional<double> extension_setting(const std::string& name, Random& random, bool extreme) {
    const auto usually = [&](double usual, double limit) { return extreme ? any_size(random, limit) : usual; };
    const auto unit = [&] { return random.one_in(5) ? random.pick({0.0, 1.0}) : random.in(0, 1); };
    if (is_any(name, {"clearcoat", "anisotropy_strength", "iridescence", "transmission", "diffuse_transmission"}))
        return random.one_in(3) ? usually(unit(), 1) : 0;
    if (is_any(name, {"clearcoat_roughness", "sheen_roughness", "occlusion", "specular"})) return usually(unit(), 1);
    if (name == "energy_compensation") return random.pick({0.0, 1.0, usually(unit(), 1)});
    if (name == "unlit") return random.one_in(50) ? 1 : 0;
    if (name == "anisotropy_rotation") return random.sign() * usually(random.in(0, 7), 3e38);
    if (name == "ior") return usually(random.pick({0.0, 1.0, 1.5, 1.5, random.in(1, 2), random.in(1, 4)}), 3e38);
    if (is_any(name, {"iridescence_ior", "film_ior"}))
        return usually(random.pick({1.0, 1.5, random.in(1, 3), random.in(1, 3)}), 3e38);
    if (is_any(name, {"iridescence_thickness", "film_thickness"})) return usually(unit() * 1200, 3e38);
    if (name == "dispersion") return random.one_in(2) ? usually(random.logarithmic(0.1, 10), 100) : 0;
    if (is_any(name, {"thickness", "attenuation_distance", "travelled"}))
        return random.one_in(3) ? 0 : usually(random.logarithmic(0.1, 3), 3e38);
    return std::nullopt;
}

double any_cosine(Random& random, double unit, bool extreme) {
    if (extreme) return random.sign() * any_size(random, 1.0000001);
    return random.pick({unit, random.in(-1, 1), 1 - small_angle(random), small_angle(random), 1.0000001});
}

double scalar_named(const std::string& name, Random& random, bool extreme) {
    const double unit = random.one_in(10) ? random.pick({0.0, 1.0}) : random.in(0, 1);
    if (is_any(name, {"shininess", "spot_exponent", "exponent"})) return any_exponent(random, extreme);
    if (is_any(name, {"separate_specular", "reflect_lobe", "front_facing"})) return random.pick({0.0, 1.0});
    if (const auto setting = display_setting(name, random, extreme)) return *setting;
    if (const auto setting = extension_setting(name, random, extreme)) return *setting;
    if (name == "bands") return random.pick({1.0, 2.0, 3.0, 7.0});
    if (name == "d") return extreme ? any_size(random, 4e12) : random.logarithmic(1e-12, 1e12);
    if (name == "d_squared") return std::pow(scalar_named("d", random, extreme), 2);
    if (name == "inverse_range") return random.one_in(8) ? 0 : random.logarithmic(1e-12, 1e12);
    if (name == "cone_scale") return random.logarithmic(0.5, random.one_in(4) ? 1e18 : 1000);
    if (is_any(name, {"cosine", "cos_outer"})) return any_cosine(random, unit, extreme);
    if (name == "eta")
        return extreme ? any_size(random, 100)
                       : random.pick({1.0, 1.5, random.logarithmic(0.25, 4), random.logarithmic(0.25, 4)});
    if (!is_any(name, {"alpha", "coat", "metallic", "roughness", "scale", "sigma", "u1", "u2", "wrap"})) unknown(name);
    if (extreme) return any_size(random, 1);
    if (name == "alpha") return random.one_in(10) ? 1 : random.logarithmic(1e-4, 1);
    return unit;
}

vec3 color(Random& random, bool extreme) {
    if (extreme) return {any_size(random, 1e6), any_size(random, 1e6), any_size(random, 1e6)};
    if (random.one_in(10)) return vec3(random.pick({0.F, 1.F}));
    return random.box(0, 1) * static_cast<float>(random.one_in(4) ? random.logarithmic(1e-4, 1e5) : 1);
}

vec3 color_named(const std::string& name, Random& random, bool extreme) {
    if (name == "sheen_color") return random.one_in(3) ? color(random, extreme) : vec3(0);
    if (name == "iors") return extreme ? 1.F + color(random, true) : vec3(random.box(1, 2.5));
    if (name == "specular_color") return random.one_in(3) ? vec3(1) : color(random, extreme);
    if (is_any(name, {"attenuation_color", "diffuse_transmission_color", "f90"})) return color(random, extreme);
    if (!is_any(name, {"ambient", "base_color", "color", "diffuse", "emissive", "f0", "gleam", "ground", "light", "sky",
                       "specular"}))
        unknown(name);
    return color(random, extreme);
}

/// The inverse of a view and a projection, of each kind that renderers use.
glm::dmat4 any_camera(Random& random) {
    const double nearest = random.logarithmic(0.01, 1), range = random.logarithmic(2, 1000), farthest = nearest * range;
    const double angle = random.in(0.2, 2);
    const glm::dmat4 reversed = glm::perspectiveRH_ZO(angle, 1.5, nearest * range, farthest / range);
    const glm::dmat4 projection = random.pick({glm::perspectiveRH_NO(angle, 1.5, nearest, farthest),
                                               glm::perspectiveRH_ZO(angle, 1.5, nearest, farthest), reversed,
                                               glm::orthoRH_ZO(-3.0, 3.0, -2.0, 2.0, nearest, farthest)});
    const dvec3 eye = random.direction() * random.in(0, 10);
    return inverse(projection * lookAt(eye, eye + random.direction(), random.direction()));
}

/// Appends a value for a parameter of the terms that decode a G-buffer, if it has this name.
void add_encoded(const std::string& name, Random& random, bool extreme, std::vector<float>& inputs) {
    const auto unit = [&] { return scalar_named("u1", random, extreme); };
    if (name == "uv") flatten(std::array{unit(), unit()}, inputs);
    if (name == "encoded") flatten(std::array{unit() * random.sign(), unit() * random.sign()}, inputs);
    if (name == "depth") flatten(random.pick({unit(), 1 - small_angle(random), small_angle(random)}), inputs);
    if (name == "alphas")
        flatten(std::array{scalar_named("alpha", random, extreme), scalar_named("alpha", random, extreme)}, inputs);
    if (name == "tangent") flatten(glm::dvec4(direction_or_axis(random), random.sign()), inputs);
    if (name == "across") {
        const glm::dmat4 camera = any_camera(random);
        for (int i = 0; i < 16; ++i)
            inputs.push_back(extreme ? any_coordinates(random).x : static_cast<float>(camera[i / 4][i % 4]));
    }
}

/// Appends a value for each path. `vector_named` gives the vectors.
template <class Function>
void fill(std::span<const std::string> paths, Random& random, bool extreme, std::vector<float>& inputs,
          Function vector_named) {
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const std::string name = name_in(paths[i]);
        const std::size_t before = inputs.size();
        if (!paths[i].starts_with("material.")) add_encoded(name, random, extreme, inputs);
        if (inputs.size() > before) {
            i += inputs.size() - before - 1;
        } else if (paths[i].ends_with(".x")) {
            flatten(vec3(vector_named(name)), inputs);
            i += 2;
        } else {
            inputs.push_back(static_cast<float>(scalar_named(name, random, extreme)));
        }
    }
}

/// A scene about `size` across. From the origin, its first light lies along l and its eye along v.
struct Setting {
    double size;
    dvec3 l, v;
    bool extreme;

    [[nodiscard]] vec3 place(Random& random, const dvec3& direction) const {
        return extreme ? any_coordinates(random) : vec3(direction * size * random.in(2, 4));
    }

    [[nodiscard]] vec3 factors(Random& random) const {
        if (extreme) return color(random, true);
        const auto term = [&](double unit) { return random.one_in(3) ? 0 : random.in(0.1, 1) / unit; };
        return dvec3{random.in(0.1, 1), term(size), term(size * size)};
    }
};

halfway::Light<vec3> any_light(Random& random, const Setting& setting, const dvec3& l) {
    const vec3 position = setting.place(random, l);
    const vec3 factors = setting.factors(random);
    const double range = setting.extreme ? any_size(random, 1e12) : setting.size * random.in(1, 8);
    const halfway::Falloff falloff = random.pick({halfway::inverse_square(), halfway::inverse_square(range),
                                                  halfway::attenuation(factors.x, factors.y, factors.z)});
    const double outer = random.one_in(4) ? random.logarithmic(1e-4, 0.1) : random.in(0, pi);
    const double inner = random.pick({outer, random.in(0, outer), random.in(0, pi)});
    const vec3 aim = setting.extreme ? any_coordinates(random)
                                     : vec3(random.off(-l, random.pick({outer, inner, random.in(0, outer)})));
    const vec3 shine = color(random, setting.extreme);
    auto light =
        random.pick({halfway::directional_light(position, shine), halfway::point_light(position, shine, falloff),
                     halfway::spot_light(position, aim, shine, inner, outer, falloff)});
    light.visibility = random.one_in(3) ? random.real(0, 1) : 1;
    return light;
}

halfway::FixedFunctionLight<vec3> any_fixed_function_light(Random& random, const Setting& setting, const dvec3& l) {
    const double cutoff = random.in(0, pi / 2);
    const float w = random.pick({0.F, 1.F, 1.F, 0.5F});
    return {.position = setting.place(random, l) * (w == 0 ? 1 : w),
            .w = w,
            .ambient = color(random, setting.extreme) * 0.1F,
            .diffuse = color(random, setting.extreme) * 0.3F,
            .specular = color(random, setting.extreme) * 0.3F,
            .visibility = random.one_in(3) ? random.real(0, 1) : 1,
            .spot_direction = setting.extreme ? any_coordinates(random)
                                              : vec3(random.off(-l, random.pick({cutoff, random.in(0, cutoff)})) * 3.0),
            .spot_exponent = setting.extreme ? any_size(random, 1e30) : random.pick({0.F, random.real(0, 128)}),
            .attenuation = setting.factors(random),
            .spot_cos_cutoff = random.one_in(2) ? -1 : static_cast<float>(std::cos(cutoff))};
}

/// The eye, the ambient light and the lights.
std::vector<float> any_scene(Random& random, const Setting& setting, bool fixed_function) {
    std::vector<float> scene;
    flatten(setting.place(random, setting.v), scene);
    flatten(random.one_in(4) ? color(random, setting.extreme) : vec3(0), scene);
    for (std::size_t i = 0; i < lights_per_scene; ++i) {
        const dvec3 l = i == 0 ? setting.l : random.direction();
        fixed_function ? flatten(any_fixed_function_light(random, setting, l), scene)
                       : flatten(any_light(random, setting, l), scene);
    }
    return scene;
}

double any_normal_length(Random& random) {
    return random.pick({1.0, 1.0, 3.0, random.logarithmic(1e-12, 1e12), random.logarithmic(1e-30, 1e38)}) *
           (random.one_in(100) ? 0 : 1);
}

/// A colour or a direction of a point's material.
vec3 material_vector(Random& random, const std::string& name, bool extreme, const dvec3& l, const dvec3& v) {
    if (is_any(name, {"tangent", "clearcoat_normal"})) {
        if (extreme) return any_coordinates(random);
        const dvec3 direction = name == "tangent" ? random.direction() : normal_for(random, l, v);
        return random.one_in(4) ? dvec3(0) : direction * any_normal_length(random);
    }
    return is_any(name, {"ambient", "emissive"}) && !random.one_in(4) ? vec3(0) : color_named(name, random, extreme);
}

}  // namespace

std::string name_in(std::string path) {
    if (path.ends_with(".x")) path.resize(path.size() - 2);
    return path.substr(path.rfind('.') + 1);
}

bool is_any(const std::string& name, std::initializer_list<const char*> options) {
    return std::ranges::any_of(options, [&](const char* option) { return name == option; });
}

void add_term_input(const std::vector<std::string>& paths, Random& random, bool extreme, std::vector<float>& inputs) {
    const bool is_local = std::ranges::count(paths, "alphas.x") > 0;
    const double eta = is_local ? eta_for(paths, random) : 0;
    const auto [l, v, n] = is_local ? local_directions(random, eta) : any_directions(random);
    fill(paths, random, extreme, inputs, [&](const std::string& name) -> dvec3 {
        if (is_any(name, {"n", "l", "v", "h", "up", "local", "normal", "axis", "geometric"}) && extreme &&
            random.one_in(4)) {
            return any_coordinates(random) * 1e-30F;
        }
        if (is_any(name, {"n", "normal"})) return n;
        if (is_any(name, {"l", "up", "local"})) return l;
        if (name == "v") return v;
        if (name == "axis") return axis_for(random, l, n);
        if (name == "geometric") return facing(random, v);
        if (name == "texel") return random.box(0, 1);
        if (name == "h") return normal_for(random, n, n);
        if (name == "factors") return Setting{random.logarithmic(1e-12, 1e12), l, v, extreme}.factors(random);
        return color_named(name, random, extreme);
    });
    if (eta > 0 && !extreme) inputs.back() = static_cast<float>(eta);
}

void add_material_inputs(const std::vector<std::string>& paths, Random& random, bool extreme,
                         std::vector<float>& inputs) {
    const dvec3 first_l = direction_or_axis(random);
    const double size = random.one_in(2) ? 1 : random.logarithmic(1e-12, 2.5e11);
    const Setting setting{size, first_l, view_for(random, first_l), extreme};

    const bool fixed_function = std::ranges::count(paths, "lights[0].w") > 0;
    const std::vector<float> scene = any_scene(random, setting, fixed_function);
    const vec3 eye(scene[0], scene[1], scene[2]);
    const vec3 source(scene[6], scene[7], scene[8]);
    const bool directional = scene[9] == 0;
    const dvec3 light_position = dvec3(source) / (fixed_function && !directional ? scene[9] : 1.0);

    for (std::size_t i = 0; i < points_per_scene; ++i) {
        vec3 position = random.direction() * size * small_angle(random) * 2.0;
        if (extreme) position = random.pick({any_coordinates(random), source + any_coordinates(random) * 1e-20F, eye});
        if (random.one_in(100)) position = random.pick({vec3(light_position), eye});
        const auto towards = [&](const dvec3& offset) { return offset == dvec3(0) ? setting.l : normalize(offset); };
        const dvec3 l = towards(directional ? light_position : light_position - dvec3(position));
        const double length = any_normal_length(random);
        const dvec3 v = towards(dvec3(eye) - dvec3(position));
        const dvec3 normal = normal_for(random, l, v) * length;

        fill(std::span(paths).first(paths.size() - scene.size()), random, extreme, inputs,
             [&](const std::string& name) -> vec3 {
                 if (name == "position") return position;
                 if (name == "normal") return extreme && random.one_in(2) ? any_coordinates(random) : vec3(normal);
                 return material_vector(random, name, extreme, l, v);
             });
        inputs.insert(inputs.end(), scene.begin(), scene.end());
    }
}

Numbers exact_inputs(const std::vector<std::string>& paths, std::span<const float> inputs) {
    Numbers exact(inputs.begin(), inputs.end());
    for (std::size_t k = 0; k < paths.size(); ++k) {
        if (!paths[k].ends_with(".x") ||
            !is_any(name_in(paths[k]), {"n", "l", "v", "h", "up", "aim", "axis", "geometric"}))
            continue;
        for (std::size_t i = k; i < exact.size(); i += paths.size()) {
            const double size = length(dvec3(exact[i], exact[i + 1], exact[i + 2]));
            for (double& component : std::span(&exact[i], 3)) component /= size > 0 ? size : 1;
        }
    }
    return exact;
}
