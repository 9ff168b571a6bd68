#include "conditioning.hpp"

#include <algorithm>
#include <cmath>

using glm::dvec3;

namespace {

dvec3 vector_at(const Numbers& input, std::size_t i) { return {input[i], input[i + 1], input[i + 2]}; }

void raise(Numbers& most, const Numbers& a, const Numbers& b) {
    for (std::size_t k = 0; k < most.size(); ++k) most[k] = std::fmax(most[k], std::abs(a[k] - b[k]));
}

}  // namespace

dvec3 Conditioning::Direction::offset(const Numbers& input) const { return vector_at(input, index) - origin; }

dvec3 Conditioning::Direction::unit(const Numbers& input) const {
    return offset(input) == dvec3(0) ? dvec3(0) : normalize(offset(input));
}

void Conditioning::Direction::place(Numbers& input, const dvec3& to) const {
    for (int k = 0; k < 3; ++k) input[index + static_cast<std::size_t>(k)] = origin[k] + to[k];
}

void Conditioning::Direction::aim(Numbers& input, const dvec3& along) const {
    place(input, along * length(offset(input)));
}

Conditioning::Conditioning(const Subject& subject) : subject_(subject), textbook_(textbook(subject.name)) {
    for (std::size_t i = 0; i < subject.paths.size(); ++i) {
        const std::string& name = names_.emplace_back(name_in(subject.paths[i]));
        if (is_any(name, {"shininess", "exponent", "spot_exponent"})) exponents_.push_back(i);
        if (!subject.is_material || is_any(name, {"cos_outer", "spot_cos_cutoff", "inverse_range"}))
            scaled_.push_back(i);
        // A layer that takes all the light leaves a rounding of it, which may fall on a highlight.
        if (subject.name == "Gltf" && is_any(name, {"specular", "energy_compensation"})) scaled_.push_back(i);
    }
}

Numbers Conditioning::exact(const Numbers& input) const {
    Numbers result;
    textbook_(input.data(), result);
    return result;
}

Numbers Conditioning::with_view_shifted(Numbers input, const Roles& roles, const dvec3& shift) const {
    if (!subject_.is_material) roles.view[0].place(input, roles.view[0].offset(input) + shift);
    Numbers result;
    textbook(subject_.name, shift)(input.data(), result);
    return result;
}

Conditioning::Roles Conditioning::roles(const Numbers& input) const {
    Roles found;
    dvec3 point(0);
    for (std::size_t i = 0; i < input.size(); ++i) {
        if (subject_.paths[i] == "surface.position.x") {
            point = vector_at(input, i);
        } else if (names_[i] == "position") {
            // A light's kind, or its w, follows.
            found.lights.push_back({i, point * (names_[i + 3] == "w" ? input[i + 3] : std::fmin(input[i + 3], 1))});
        } else if (is_any(names_[i], {"v", "eye"})) {
            found.view.push_back({i, point});
        } else if (is_any(names_[i], {"n", "normal", "axis"})) {
            found.normal.push_back({i});
        } else if (is_any(names_[i], {"l", "h"})) {
            found.lights.push_back({i});
        } else if (is_any(names_[i], {"up", "local", "geometric", "aim", "spot_direction", "clearcoat_normal"}) ||
                   subject_.paths[i] == "material.tangent.x") {
            found.all.push_back({i});
        }
    }
    if (!found.normal.empty()) found.glossy.push_back(found.normal[0]);
    if (const auto coat = std::ranges::find(names_, "clearcoat_normal"); coat != names_.end()) {
        const auto index = static_cast<std::size_t>(coat - names_.begin());
        if (vector_at(input, index) != dvec3(0)) found.glossy.push_back({index});
    }
    for (const auto* role : {&found.normal, &found.view, &found.lights})
        found.all.insert(found.all.end(), role->begin(), role->end());
    return found;
}

/// A layer or a film may take nearly all the light, and what it leaves is then a small difference of shares of the
/// whole.
Numbers Conditioning::as_matt_white(Numbers input) const {
    for (std::size_t i = 0; i < input.size(); ++i) {
        if (is_any(names_[i],
                   {"metallic", "specular", "clearcoat", "iridescence", "transmission", "diffuse_transmission"}))
            input[i] = 0;
        if (is_any(names_[i], {"base_color", "sheen_color"}))
            std::fill_n(&input[i], 3, names_[i] == "base_color" ? 1 : 0);
    }
    return input;
}

Numbers Conditioning::peak(const Numbers& input, const Roles& roles) const {
    Numbers most(subject_.outputs, subject_.is_material ? 0 : 1);
    const Numbers zero(subject_.outputs);
    raise(most, exact(input), zero);
    if (!subject_.is_material) return most;
    // Dimmed, so that OpenGL's clamp does not hide the peak.
    const double dimming = subject_.name == "FixedFunction" ? 0x1p-100 : 1;
    Numbers turned = subject_.name == "Gltf" ? as_matt_white(input) : input;
    for (std::size_t i = 0; subject_.paths[i].starts_with("material."); ++i) {
        if (!is_any(names_[i], {"ambient", "diffuse", "specular", "emissive"})) continue;
        for (double& channel : std::span(&turned[i], 3)) channel *= dimming;
    }
    for (const std::size_t i : exponents_) turned[i] *= names_[i] == "spot_exponent" ? 0 : 1;
    const auto face = [&](const dvec3& normal) {
        roles.normal[0].place(turned, normal);
        Numbers color = exact(turned);
        for (double& channel : color) channel /= dimming;
        raise(most, color, zero);
    };
    for (const Direction& light : roles.lights) {
        face(light.unit(input));
        if (!exponents_.empty()) face(light.unit(input) + roles.view[0].unit(input));
    }
    return most;
}

/// The sum, over the inputs, of the most that rounding one of them moves the result.
Numbers Conditioning::swing(const Numbers& input, const Roles& roles, double step) const {
    const Numbers centre = exact(input);
    Numbers total(centre.size());
    const auto add = [&](int moves, const auto& move) {
        Numbers most(centre.size());
        for (int k = 0; k < 2 * moves; ++k) {
            Numbers moved = input;
            move(moved, k / 2, k % 2 == 0 ? -step : step);
            raise(most, exact(moved), centre);
        }
        for (std::size_t k = 0; k < most.size(); ++k) total[k] += most[k];
    };

    std::vector<bool> is_turned(input.size());
    for (const Direction& direction : roles.all) {
        std::fill_n(is_turned.begin() + static_cast<std::ptrdiff_t>(direction.index), 3, true);
        add(is_highlight(roles) || subject_.is_material ? 3 : 4, [&](Numbers& moved, int axis, double by) {
            const dvec3 offset = direction.offset(input);
            direction.place(moved, offset + by * (axis == 3 ? offset : cross(glm::dmat3(1)[axis], offset)));
        });
    }
    for (const std::size_t i : scaled_) {
        if (!is_turned[i]) add(1, [&](Numbers& moved, int, double by) { moved[i] *= 1 + by; });
    }
    // A material may feed its highlight through a steep curve, as Toon does.
    for (std::size_t k = 0; subject_.is_material && k < exponents_.size(); ++k)
        add(1, [&, i = exponents_[k]](Numbers& moved, int, double by) { moved[i] *= 1 + by * input[i]; });
    // An error in the length of l or v turns their sum, by more the shorter that is.
    if (subject_.is_material) {
        Numbers most(centre.size());
        for (const double by : {-2 * step, 2 * step})
            raise(most, with_view_shifted(input, roles, roles.view[0].unit(input) * by), centre);
        for (std::size_t k = 0; k < most.size(); ++k) total[k] += most[k];
    }
    for (const Direction& normal : roles.glossy) visit_peaks(total, input, roles, normal.unit(input), step);
    return total;
}

/// With the view and each light that is within `step` of the horizon put at `height` above it.
Numbers Conditioning::levelled(Numbers input, const Roles& roles, const dvec3& n, double step, double height) {
    for (const auto* role : {&roles.view, &roles.lights}) {
        for (const Direction& direction : *role) {
            const dvec3 along = direction.unit(input);
            if (std::abs(dot(n, along)) < step) direction.aim(input, along - n * (dot(n, along) - height));
        }
    }
    return input;
}

/// Nudges can step over a narrow peak, so visit those within reach: the pole at the horizon, and the highlight to which
/// the half vector may swing where l is near -v.
void Conditioning::visit_peaks(Numbers& total, const Numbers& input, const Roles& roles, const dvec3& n,
                               double step) const {
    const Numbers centre = exact(input);
    const auto visit_highlights = [&](const Numbers& from) {
        for (std::size_t i = 0; !roles.view.empty() && i < roles.lights.size(); ++i) {
            const dvec3 l = roles.lights[i].unit(from), h = l + roles.view[0].unit(from);
            if (length(h) > 0.01) continue;
            const auto towards = [&](const dvec3& goal, double reach) {
                const dvec3 shift = (goal - h) * (reach / std::fmax(length(goal - h), reach));
                raise(total, with_view_shifted(from, roles, shift), centre);
            };
            towards(n * std::fmax(dot(n, h), step / 100), step);
            if (!subject_.is_material || length(h) > 4 * step) continue;
            // The sum is all rounding. It may lie along l, or along n with the view on the horizon; the textbook takes
            // none under 1e-13.
            const double size = std::fmax(step, 1e-12);
            for (const dvec3& goal : {l * size, n * size, n * dot(n, l)}) towards(goal, 4 * size);
        }
    };
    visit_highlights(input);
    if (const Numbers level = levelled(input, roles, n, step, 1e-15); level != input) {
        raise(total, exact(level), centre);
        visit_highlights(level);
        // Opposite directions on the horizon may both round to one side of it, and there make a highlight.
        const auto is_level = [&](const Direction& view) { return std::abs(dot(n, view.unit(input))) < step / 2; };
        if (std::ranges::none_of(roles.view, is_level)) return;
        for (const double side : {-1, 1}) visit_highlights(levelled(input, roles, n, step / 2, side * step / 4));
    }
}

/// Only the edges that are within reach.
Numbers Conditioning::with_edges_moved(Numbers input, const Roles& roles, double by) const {
    for (std::size_t k = 0; subject_.is_material && k < roles.lights.size(); ++k) {
        const auto member = [&](std::initializer_list<const char*> options) {
            std::size_t i = roles.lights[k].index;
            while (!is_any(names_[i], options)) ++i;
            return i;
        };
        const double cosine =
            -dot(roles.lights[k].unit(input), Direction{member({"aim", "spot_direction"})}.unit(input));
        double& edge = input[member({"cos_outer", "spot_cos_cutoff"})];
        if (edge > -1 && std::abs(cosine - edge) < std::abs(by)) edge += by;
    }
    return input;
}

double Conditioning::largest_exponent(const Numbers& input, const Roles& roles) const {
    double exponent = 0;
    for (const std::size_t i : exponents_) exponent = std::fmax(exponent, is_highlight(roles) ? input[i] : 0);
    // The sheen is a power too.
    if (subject_.name == "charlie_distribution") return 0.5 / std::fmax(input.back(), 0.07 * 0.07);
    for (std::size_t i = 0; i < input.size(); ++i) {
        if (names_[i] == "sheen_color" && vector_at(input, i) != dvec3(0))
            exponent = 0.5 / std::pow(std::fmax(input[i + 3], 0.07), 2);
    }
    return exponent;
}

std::vector<Allowance> Conditioning::at(const double* numbers, const Limits& limits) const {
    const Numbers input(numbers, numbers + subject_.paths.size());
    const Roles found = roles(input);
    const Numbers value = exact(input);
    Numbers peaks = peak(input, found), moved = swing(input, found, limits.step);

    // On the edges of cones, lights may go in or out together, and one that comes in may be ill-conditioned too.
    for (const double side : {-2, 2}) {
        const Numbers edged = with_edges_moved(input, found, side * limits.step);
        if (edged == input) break;
        const Numbers lit = exact(edged), brighter = peak(edged, found), further = swing(edged, found, limits.step);
        for (std::size_t k = 0; k < value.size(); ++k) {
            peaks[k] = std::fmax(peaks[k], brighter[k]);
            moved[k] = std::fmax(moved[k], further[k] + std::abs(lit[k] - value[k]));
        }
    }
    // The facet is the sum of two unit vectors, which may be as short as 1 - u2. Unequal alphas keep a turn of the view
    // from showing that.
    if (subject_.name == "sample_anisotropic_normal") {
        const double shortest = std::fmax(1 - input.back(), 0x1p-24), rougher = std::fmax(input[3], input[4]);
        for (double& component : moved) component += limits.step * rougher / shortest;
    }
    // A direction that is uncertain in one component is so in all.
    if (subject_.name.starts_with("sample_") || subject_.name == "half_vector")
        std::ranges::fill(moved, std::ranges::max(moved));

    const double exponent = largest_exponent(input, found);
    // Mirroring v in a normal that is off by e moves it by up to 4 e, even where the exact direction would stay put.
    if (subject_.name == "sample_ggx") {
        Subject facet = subject_;
        facet.name = "sample_visible_normal";
        std::ranges::fill(moved, 4 * std::ranges::max(Conditioning(facet).swing(input, found, limits.step)));
    }
    std::vector<Allowance> allowances;
    for (std::size_t k = 0; k < value.size(); ++k) {
        const double plain = limits.share * peaks[k] + 1e-30, raised = exponent * std::abs(value[k]);
        // What a gate lets through has its own error.
        const double passed = moved[k] * (1 + limits.share + limits.per_shininess * exponent);
        allowances.push_back(
            {peaks[k], plain + passed + limits.per_shininess * raised, moved[k] + limits.step * raised <= plain});
    }
    return allowances;
}
