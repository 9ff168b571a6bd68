// `emit`, `emit_library`, and the class behind them.
#pragma once

#include "../library.hpp"
#include "material_printer.hpp"
#include "module.hpp"
#include "traced.hpp"
#include "wide_printer.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace halfway {

struct EmitOptions {
    /// Starts the name of every function and struct.
    std::string prefix = "hw_";
    /// The length of the light array that the `_shade` functions take, from 1 to 1024. MSL and CUDA take a pointer.
    std::size_t max_lights = 8;
    /// Emitted text that this snippet will follow; what it defines is left out. Only WGSL needs this, having no
    /// #ifndef.
    std::string after{};
    /// The `_shade` functions take no array, and call the shader's own `hw_load_light(index, position)` for each light.
    /// So they read any buffer in place. MSL and CUDA need none of this.
    bool load_lights = false;
};

/// Made by `with_fixed`.
template <template <class> class M>
struct FixedMaterial {
    std::vector<FixedMember> members{};
    std::string name{};
};

/// A material whose shader ignores these members, and takes the given values: what they turn off is not printed. Its
/// struct stays as it is. A `name` stands for the material's in its functions, so that one shader can hold two
/// variants.
template <template <class> class M>
    requires Material<M<vec3f>>
FixedMaterial<M> with_fixed(Emitted<M> /*tag*/, std::vector<FixedMember> members, std::string name = {}) {
    return {std::move(members), std::move(name)};
}

/// Made by `scattering_of`.
template <template <class> class M>
struct EmittedScattering {
    FixedMaterial<M> material;
};

/// Stands for a material's `scattering`, with its `eval`, `density` and `sample`.
template <template <class> class M>
EmittedScattering<M> scattering_of(FixedMaterial<M> material) {
    return {std::move(material)};
}

template <template <class> class M>
    requires Material<M<vec3f>>
EmittedScattering<M> scattering_of(Emitted<M> /*tag*/) {
    return {};
}

/// Builds shader text from entries that are chosen at run time. Mistakes throw std::invalid_argument.
class Emitter {
public:
    explicit Emitter(Language language, const EmitOptions& options = {})
        : module_({&detail::spelling_of(language), options.prefix}, options.after),
          lights_{options.max_lights, options.load_lights} {
        if (!options.prefix.empty()) detail::require_identifier(options.prefix, "the prefix");
        if (options.max_lights < 1 || options.max_lights > 1024) {
            detail::fail("max_lights is " + std::to_string(options.max_lights) + ", but must be from 1 to 1024");
        }
    }

    /// Adds a term and all that it calls. Returns its name in the shader.
    template <AnyTerm T>
    std::string add(const T& formula) {
        return module_.add(detail::definition_of(formula));
    }

    /// Adds a struct, and for a light its incidence and what makes one. Returns the struct's name in the shader.
    template <template <class> class T>
        requires(Struct<T<vec3f>> && !Material<T<vec3f>>)
    std::string add([[maybe_unused]] Emitted<T> tag) {
        std::string name = module_.add(detail::type_of<T<vec3f>>());
        if constexpr (LightSource<T<vec3f>>) module_.add(detail::incidence_definition<T<detail::TracedVector>>());
        const auto add_all = [&](const auto&... terms) { (this->add(terms), ...); };
        if constexpr (requires { visit_makers(tag, add_all); }) visit_makers(tag, add_all);
        return name;
    }

    /// Adds a material, its light, and the functions that shade with them.
    template <template <class> class M>
    MaterialNames add(const FixedMaterial<M>& entry) {
        return add_shading(entry, detail::TypeList<typename detail::LightOf<M<vec3f>>::Type>{});
    }

    template <template <class> class M>
        requires Material<M<vec3f>>
    MaterialNames add(Emitted<M> /*tag*/) {
        return add(FixedMaterial<M>{});
    }

    template <template <class> class M>
    ScatteringNames add(const EmittedScattering<M>& entry) {
        return detail::print_scattering(detail::trace_scattering<M>(start(entry.material)), module_);
    }

    /// Adds what `wide_lights_of` makes, with its lights.
    template <class Entry>
        requires requires { typename Entry::Lights; }
    WideLightNames add(const Entry& entry) {
        [this]<template <class> class... L>(detail::TypeList<L<vec3f>...>) {
            (this->add(emitted<L>), ...);
        }(typename Entry::Lights{});
        return add_wide(entry.material, entry);
    }

    [[nodiscard]] std::string text() const { return module_.text(); }

private:
    template <template <class> class M>
    detail::MaterialGraph start(const FixedMaterial<M>& entry) {
        detail::MaterialGraph graph(detail::type_of<M<vec3f>>(), entry.name, entry.members);
        module_.add(graph.material->type);
        return graph;
    }

    template <template <class> class M, class Entry>
    WideLightNames add_wide(const FixedMaterial<M>& material, const Entry& entry) {
        return detail::WidePrinter(start(material), emitted<M>, entry, typename Entry::Lights{}).print(module_);
    }

    template <template <class> class M, class Entry>
    WideLightNames add_wide(Emitted<M> /*tag*/, const Entry& entry) {
        return add_wide(FixedMaterial<M>{}, entry);
    }

    template <template <class> class M, template <class> class L>
    MaterialNames add_shading(const FixedMaterial<M>& entry, detail::TypeList<L<vec3f>> /*light*/) {
        if constexpr (detail::is_allowed<M<vec3f>, vec3f>) {
            const detail::ShadingGraph graph = detail::trace_shading<M, L>(start(entry));
            add(emitted<L>);
            return detail::ShadingPrinter(graph, module_, lights_).print();
        } else {
            return {};
        }
    }

    detail::Module module_;
    detail::LightList lights_;
};

/// A term; `emitted<T>` for a struct, light or material; or what `with_fixed`, `scattering_of` or `wide_lights_of`
/// makes of a material.
template <class T>
concept Emittable = requires(Emitter& emitter, const T& entry) { emitter.add(entry); };

/// The entries and all that they call, each once. The text declares no version, bindings or entry point.
template <Emittable... Entries>
std::string emit(Language language, const EmitOptions& options, const Entries&... entries) {
    Emitter emitter(language, options);
    (emitter.add(entries), ...);
    return emitter.text();
}

template <Emittable... Entries>
std::string emit(Language language, const Entries&... entries) {
    return emit(language, EmitOptions{}, entries...);
}

/// Every term and material of the library, with its scattering. It is a template so that only the files that call it
/// compile them all.
template <std::same_as<EmitOptions> Options = EmitOptions>
std::string emit_library(Language language, const Options& options = {}) {
    Emitter emitter(language, options);
    const auto add = [&]<class T>(const T& entry) {
        emitter.add(entry);
        if constexpr (!AnyTerm<T>) emitter.add(scattering_of(entry));
    };
    visit_library([&](const auto&... entries) { (add(entries), ...); });
    return emitter.text();
}

/// The name that an entry was defined with.
template <AnyTerm T>
constexpr std::string_view name_of(const T& /*formula*/) {
    return T::name;
}

template <template <class> class T>
    requires Struct<T<vec3f>>
constexpr std::string_view name_of(Emitted<T> /*tag*/) {
    return T<vec3f>::fields::name.view();
}

}  // namespace halfway
