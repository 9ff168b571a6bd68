// Makes a Subject from any term or material.
#pragma once

#include "../support/flat.hpp"
#include "subject.hpp"

#include <halfway/batch.hpp>
#include <halfway/emit.hpp>

#include <array>
#include <tuple>

namespace describing {

using halfway::Language;
using halfway::vec3d;
using halfway::vec3f;
using halfway::detail::numbers_in;
using halfway::detail::TypeList;

template <class T, class V>
using As = decltype(halfway::convert<V>(std::declval<T>()));

/// One strided field for each column of a table of floats.
template <class Float>
std::vector<halfway::BasicField<Float>> columns(std::span<Float> table, std::size_t width) {
    std::vector<halfway::BasicField<Float>> fields;
    fields.reserve(width);
    for (std::size_t k = 0; k < width; ++k)
        fields.emplace_back(halfway::strided(&table[k], table.size() / width, width * sizeof(float)));
    return fields;
}

template <class T>
std::string type_name(Language language) {
    return halfway::detail::Style{&halfway::detail::spelling_of(language), "hw_"}.type_name(
        halfway::detail::type_of<T>());
}

/// Appends numbers under 1 for a T, whose vectors have unit length and differ from their neighbours.
template <class T>
constexpr void add_constant(std::span<double> input, std::size_t& used) {
    if constexpr (halfway::detail::Shape<T>::kind > halfway::detail::Kind::vector) {
        [&]<class... Members>(TypeList<Members...>) {
            (add_constant<Members>(input, used), ...);
        }(halfway::detail::PartTypes<T>{});
    } else {
        constexpr std::array unit{0.48, 0.6, 0.64};
        const std::size_t first = used + used / 3;
        for (std::size_t k = 0; k < numbers_in<T>(); ++k) input[used++] = unit[(first + k) % 3];
    }
}

template <class... Types>
constexpr auto constant_input() {
    std::array<double, (numbers_in<Types>() + ...)> input{};
    std::size_t used = 0;
    (add_constant<Types>(input, used), ...);
    return input;
}

template <class V, class... Parameters, class Function>
constexpr auto call_with(const auto* next, Function function) {
    return std::apply(function, std::tuple<As<Parameters, V>...>{take<As<Parameters, V>>(next)...});
}

template <class... Parameters, class T>
Kernel term_kernel(const T& formula, Language language) {
    using Result = std::invoke_result_t<T, Parameters...>;
    halfway::Emitter emitter(language);
    std::string call = emitter.add(formula) + '(';
    std::string body;
    std::vector<std::string> paths;
    const auto add = [&]<class P>(TypeList<P>) {
        const std::string name = "p" + std::to_string(paths.size());
        call += (paths.empty() ? "" : ", ") + name;
        body += declare(language, type_name<P>(language), name);
        add_paths<P>(name, paths);
    };
    (add(TypeList<Parameters>{}), ...);
    body +=
        read_arguments(paths) + declare(language, type_name<Result>(language), "answer") + "answer = " + call + ");\n";
    paths.clear();
    add_paths<Result>("answer", paths);
    return Kernel{emitter.text(), body + write_results(paths), (numbers_in<Parameters>() + ...), numbers_in<Result>()};
}

template <class T, class... Parameters>
Subject describe_term(const T& formula, TypeList<Parameters...> /*types*/) {
    using Result = std::invoke_result_t<T, Parameters...>;
    constexpr std::size_t width = (numbers_in<Parameters>() + ...);
    Subject subject{.name = std::string(T::name), .paths = {}, .outputs = numbers_in<Result>()};
    std::size_t parameter = 0;
    (add_paths<Parameters>(std::string(T::parameter_names[parameter++]), subject.paths), ...);

    subject.in_float = [=](const float* in, Numbers& out) {
        flatten(call_with<glm::vec3, Parameters...>(in, formula), out);
    };
    subject.in_double = [=](const double* in, Numbers& out) {
        flatten(call_with<vec3d, Parameters...>(in, formula), out);
    };
    subject.in_batch = [=](std::span<const float> inputs) {
        std::vector<float> results(inputs.size() / width * numbers_in<Result>());
        const auto from = columns(inputs, width);
        const auto to = columns(std::span(results), numbers_in<Result>());
        const auto* next = from.data();
        const auto* next_out = to.data();
        const auto out = take<halfway::detail::Rebound<Result, halfway::Output3>>(next_out);
        std::apply([&](const auto&... fields) { halfway::evaluate_batch(formula, out, fields...); },
                   std::tuple{take<halfway::detail::Rebound<Parameters, halfway::Field3>>(next)...});
        return results;
    };
    if constexpr (HALFWAY_TEST_SHADERS)
        subject.kernel = [=](Language language) { return term_kernel<Parameters...>(formula, language); };

    if constexpr (std::is_default_constructible_v<T>) {
        static constexpr auto input = constant_input<Parameters...>();
        static constexpr auto result = call_with<vec3d, Parameters...>(input.data(), T{});
        subject.constant_input.assign(input.begin(), input.end());
        flatten(result, subject.constant_results);
    }
    return subject;
}

template <class T, class... Parameters>
Subject with_references(Subject subject, const T& formula, TypeList<Parameters...> /*types*/) {
    subject.in_widest = [=](const double* in, Numbers& out) {
        flatten(call_with<halfway::basic_vec3<Widest>, Parameters...>(in, formula), out);
    };
    subject.tolerance = [=](const halfway::Accuracy& level, const double* in, Numbers& out) {
        flatten(call_with<vec3d, Parameters...>(
                    in, [&](const auto&... args) { return tolerance(level, formula, args...); }),
                out);
    };
    return subject;
}

/// Calls `function(material, surface, scene)` with one input: those two, the eye, the ambient light and the lights.
template <class V, template <class> class M, template <class> class L, class Function>
constexpr auto with_scene(const auto* next, Function function) {
    const auto material = take<M<V>>(next);
    const auto surface = take<halfway::Surface<V>>(next);
    halfway::Scene<V, L> scene{.eye = take<V>(next), .ambient = take<V>(next)};
    std::array<L<V>, lights_per_scene> lights;
    for (L<V>& light : lights) light = take<L<V>>(next);
    scene.lights = lights;
    return function(material, surface, scene);
}

inline constexpr auto shade = [](const auto&... args) { return halfway::shade(args...); };

template <template <class> class M, template <class> class L>
Kernel material_kernel(const std::vector<std::string>& paths, Language language) {
    const std::string vector = vector_type(language);
    const std::string function = "hw_" + halfway::detail::snake_case(M<vec3f>::fields::name.view()) + "_shade";
    const std::string body = declare(language, type_name<M<vec3f>>(language), "material") +
                             declare(language, "hw_Surface", "surface") + declare(language, vector, "eye") +
                             declare(language, vector, "ambient") +
                             declare(language, type_name<L<vec3f>>(language), "lights", lights_per_scene) +
                             declare(language, vector, "answer") + read_arguments(paths) + "answer = " + function +
                             "(material, surface, eye - " + vector + "(surface.position), ambient, lights, 3);\n" +
                             write_results({"answer.x", "answer.y", "answer.z"});
    return Kernel{halfway::emit(language, {.max_lights = lights_per_scene}, halfway::emitted<M>), body, paths.size(),
                  3};
}

template <template <class> class M, template <class> class L>
Subject describe_material(TypeList<L<vec3f>> /*light*/) {
    constexpr std::size_t width = numbers_in<M<vec3f>>() + 12 + lights_per_scene * numbers_in<L<vec3f>>();
    Subject subject{.name = std::string(M<vec3f>::fields::name.view()), .paths = {}, .outputs = 3, .is_material = true};
    add_paths<M<vec3f>>("material", subject.paths);
    add_paths<halfway::Surface<vec3f>>("surface", subject.paths);
    add_paths<vec3f>("eye", subject.paths);
    add_paths<vec3f>("ambient", subject.paths);
    for (std::size_t i = 0; i < lights_per_scene; ++i)
        add_paths<L<vec3f>>("lights[" + std::to_string(i) + ']', subject.paths);

    subject.in_float = [](const float* in, Numbers& out) { flatten(with_scene<glm::vec3, M, L>(in, shade), out); };
    subject.in_double = [](const double* in, Numbers& out) { flatten(with_scene<vec3d, M, L>(in, shade), out); };
    subject.in_widest = [](const double* in, Numbers& out) {
        flatten(with_scene<halfway::basic_vec3<Widest>, M, L>(in, shade), out);
    };
    subject.tolerance = [](const halfway::Accuracy& level, const double* in, Numbers& out) {
        flatten(with_scene<vec3d, M, L>(in, [&](const auto&... args) { return tolerance(level, args...); }), out);
    };
    subject.in_batch = [=](std::span<const float> inputs) {
        std::vector<float> results(inputs.size() / width * 3);
        for (std::size_t first = 0; first < inputs.size() / width; first += points_per_scene) {
            const auto fields = columns(inputs.subspan(first * width, points_per_scene * width), width);
            const auto* next = fields.data();
            const auto material = take<M<halfway::Field3>>(next);
            const auto surface = take<halfway::Surface<halfway::Field3>>(next);
            with_scene<vec3f, M, L>(&inputs[first * width], [&](const auto&, const auto&, const auto& scene) {
                halfway::shade_batch(material, surface, scene,
                                     halfway::strided(&results[first * 3], points_per_scene, 12));
            });
        }
        return results;
    };
    if constexpr (HALFWAY_TEST_SHADERS)
        subject.kernel = [paths = subject.paths](Language language) { return material_kernel<M, L>(paths, language); };

    static constexpr auto input =
        constant_input<M<vec3f>, halfway::Surface<vec3f>, vec3f, vec3f, L<vec3f>, L<vec3f>, L<vec3f>>();
    static_assert(input.size() == width);
    static constexpr auto result = with_scene<vec3d, M, L>(input.data(), shade);
    subject.constant_input.assign(input.begin(), input.end());
    flatten(result, subject.constant_results);
    return subject;
}

}  // namespace describing

/// With no `in_widest` and no `tolerance`, which only a Trial needs.
template <halfway::AnyTerm T>
Subject back_ends_of(const T& formula) {
    return describing::describe_term(formula, typename T::template Parameters<halfway::vec3f>{});
}

template <halfway::AnyTerm T>
Subject describe(const T& formula) {
    return describing::with_references(back_ends_of(formula), formula,
                                       typename T::template Parameters<halfway::vec3f>{});
}

template <template <class> class M>
Subject describe(halfway::Emitted<M> /*tag*/) {
    using Light = halfway::detail::LightOf<M<halfway::vec3f>>::Type;
    return describing::describe_material<M>(halfway::detail::TypeList<Light>{});
}
