// Prints a material's functions. The loop over a run-time number of lights is text around the traced ones, with no
// formula of its own.
#pragma once

#include "material_graphs.hpp"
#include "stages.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace halfway {

/// What a material's structs and functions are called in the shader.
struct MaterialNames {
    std::string material, light, direct, indirect, components, shade;
    std::string shading{}, begin{}, add_light{}, add_lights{}, finish{}, finish_components{};
    std::string load_light{};  ///< empty unless the shader must define it
    std::string incidence{}, add_incidence{};
};

struct ScatteringNames {
    std::string material, scattering, begin, eval, density, sample;
};

namespace detail {

/// Where the ready-made loop finds its lights.
struct LightList {
    std::size_t capacity;
    bool is_loaded;
};

class ShadingPrinter {
public:
    ShadingPrinter(const ShadingGraph& graph, Module& output, LightList list)
        : graph_(graph),
          output_(output),
          style_(output.style()),
          spelling_(*style_.spelling),
          list_(list),
          stages_(graph.owner, {graph.material, graph.surface, graph.view},
                  with(graph.sums, {graph.light, graph.ambient, graph.parts}),
                  with(graph.increments, {graph.components, graph.color, graph.incidence}), {graph.position}),
          type_(stages_.declare(output, graph.name + "Shading",
                                "A point while lights are added to it. Its members may change.", graph.sums)) {
        list_.is_loaded = list_.is_loaded && spelling_.lights_have_capacity;
        const auto name = [&](const char* part) { return style_.global(snake_case(graph.name) + '_' + part); };
        names_ = {output.add(graph.material->type),
                  output.add(graph.light->type),
                  name("direct"),
                  name("indirect"),
                  name("components"),
                  name("shade"),
                  style_.type_name(type_),
                  name("begin"),
                  name("add_light"),
                  name("add_lights"),
                  name("finish"),
                  name("finish_components"),
                  list_.is_loaded ? style_.global("load_" + snake_case(graph.light->type.compound->name)) : "",
                  output.add(graph.incidence_term),
                  name("add_incidence")};
    }

    MaterialNames print() {
        if (list_.is_loaded && spelling_.preprocessor) {
            const std::string prototype =
                fill(spelling_.function, {names_.light, names_.load_light,
                                          typed(integer(), "index") + ", " + style_.declared(vector, "position")});
            output_.add_blocks(
                {{names_.load_light,
                  comment("Yours to define: the light at an index, as it falls on a position.") + prototype + ";\n"}},
                graph_.owner);
        }
        output_.add_blocks(
            {output_.printed(type_),
             output_.function(
                 names_.begin,
                 "Prepares a point for its lights. view points to the viewer; it and the normal may have any length.",
                 stages_.first()),
             add_incidence(), add_light(), add_lights(),
             output_.function(names_.finish_components,
                              "The four parts of the point's colour, under its lights and this ambient light.",
                              stages_.later("shading", {graph_.ambient}, {graph_.components})),
             finish(),
             whole(names_.components, "The four parts of a point's colour under the first light_count lights.",
                   graph_.parts->type, names_.finish_components),
             whole(names_.shade, "A point's colour. view points to the viewer; it and the normal may have any length.",
                   vector, names_.finish),
             direct(),
             output_.function(names_.indirect, "A point's colour with no light on it: emissive plus ambient.",
                              {graph_.owner, {graph_.material, graph_.ambient}, {graph_.indirect}})},
            graph_.owner);
        return names_;
    }

private:
    static constexpr Type vector{Kind::vector, 3};
    /// Beside a sun, a float loses faint lamps that are added one by one. So many lights are summed from zero in
    /// groups.
    static constexpr std::size_t group_size = 64;

    static std::vector<NodePtr> with(std::vector<NodePtr> nodes, std::initializer_list<NodePtr> more) {
        nodes.insert(nodes.end(), more);
        return nodes;
    }

    [[nodiscard]] std::string typed(std::string_view type, std::string_view name) const {
        return fill(spelling_.typed_name, {type, name});
    }
    [[nodiscard]] std::string integer() const {
        return std::string(spelling_.precision) + std::string(spelling_.integer);
    }
    [[nodiscard]] std::string zero() const {
        return fill(spelling_.splat, {style_.type_name(vector), style_.literal(0)});
    }
    [[nodiscard]] std::string copy(const std::string& name, const std::string& from) const {
        return line(fill(spelling_.variable, {names_.shading, name, from}));
    }

    /// A statement for each sum, from a pattern of its name and its increment.
    [[nodiscard]] std::string for_each_sum(const std::string& pattern,
                                           const std::vector<std::string>& increments = {}) const {
        std::string text;
        for (std::size_t i = 0; i < graph_.sums.size(); ++i)
            text += line(fill(pattern, {graph_.sums[i]->text, increments.empty() ? "" : increments[i]}));
        return text;
    }

    Named add_incidence() {
        const NodePtr incidence = make_parameter({"incidence", graph_.incidence->type});
        const Body body = output_.body(stages_.later("shading", {incidence, graph_.light}, graph_.increments,
                                                     snake_case(graph_.name) + "_shading", graph_.incidence),
                                       {"total"});
        return {names_.add_incidence,
                comment("The point with one more light on it, whose incidence is known.") +
                    signature(style_, names_.shading, names_.add_incidence, body.parameters) + body.statements +
                    copy("total", body.names[0]) + for_each_sum("total.{0} += {1};", body.results) +
                    line("return total;") + "}\n",
                body.sections};
    }

    [[nodiscard]] Named add_light() const {
        return {names_.add_light, comment("The point with one more light on it.") +
                                      signature(style_, names_.shading, names_.add_light,
                                                {typed(names_.shading, "shading"), typed(names_.light, "light")}) +
                                      line(fill("return {0}(shading, {1}(light, shading.position), light);",
                                                {names_.add_incidence, names_.incidence})) +
                                      "}\n"};
    }

    Named finish() {
        const Body body = output_.body(stages_.later("shading", {graph_.parts}, {graph_.color}),
                                       {"ambient", names_.finish_components});
        const std::string parts = names_.finish_components + '(' + body.names[0] + ", ambient)";
        return {names_.finish,
                comment("The point's colour, under its lights and this ambient light.") +
                    signature(style_, style_.declared_type(vector), names_.finish,
                              {body.parameters[0], style_.declared(vector, "ambient")}) +
                    line(fill(spelling_.local, {style_.type_name(graph_.parts->type), body.names[1], parts})) +
                    body.statements + line("return " + body.results[0] + ';') + "}\n"};
    }

    /// Each call names the array's light anew, so that its members are read as late as can be: on Mesa one copy of it
    /// takes up to a fifth longer.
    [[nodiscard]] std::string with_listed_light(const std::string& target) const {
        const std::vector<Definition>& stages = graph_.incidence_stages;
        std::string text, given = "shading.position";
        for (std::size_t k = 0; k < stages.size(); ++k) {
            const Parameter result =
                k + 1 < stages.size() ? stages[k + 1].parameters[1] : Parameter{"incidence", graph_.incidence->type};
            const std::string call = fill("{0}(lights[i], {1})", {style_.global(stages[k].name), given});
            given = result.name;
            text += line(fill(spelling_.local, {style_.type_name(result.type), given, call}));
        }
        return text + line(fill("{0} = {1}({0}, incidence, lights[i]);", {target, names_.add_incidence}));
    }

    /// Downwards, because Mesa unrolls the upward loop to the whole capacity, and then one light costs as much as all.
    [[nodiscard]] std::string over_lights(const std::string& target, const std::string& end,
                                          const std::string& test) const {
        const std::string step =
            list_.is_loaded
                ? line(fill("{0} = {1}({0}, {2}(i, shading.position));", {target, names_.add_light, names_.load_light}))
                : with_listed_light(target);
        return line(fill(spelling_.loop, {"i", end + " - 1", test, "i--"})) + indented(step) + line("}");
    }

    [[nodiscard]] Named add_lights() const {
        const bool is_bounded = spelling_.lights_have_capacity && !list_.is_loaded;
        const std::string count =
            is_bounded ? "min(light_count, " + std::to_string(list_.capacity) + ')' : "light_count";
        std::string loop = over_lights("total", count, "i >= 0");
        if (!is_bounded || list_.capacity > group_size) {
            const std::string size = std::to_string(group_size);
            const std::string group = copy("group", "shading") + for_each_sum("group.{0} = " + zero() + ';') +
                                      over_lights("group", "group_end", "i >= 0 && i >= group_end - " + size) +
                                      for_each_sum("total.{0} += group.{0};");
            loop = line(fill(spelling_.loop, {"group_end", count, "group_end > 0", "group_end -= " + size})) +
                   indented(group) + line("}");
        }
        return {names_.add_lights, comment("The point with the first light_count lights on it too.") +
                                       head(names_.shading, names_.add_lights, {typed(names_.shading, "shading")}) +
                                       copy("total", "shading") + loop + line("return total;") + "}\n"};
    }

    [[nodiscard]] std::vector<std::string> point_parameters(const std::string& last) const {
        return {typed(names_.material, "material"), style_.declared(graph_.surface->type, "surface"),
                style_.declared(vector, "view"), last};
    }

    [[nodiscard]] std::string begun() const {
        return line(fill(spelling_.local, {names_.shading, "shading", names_.begin + "(material, surface, view)"}));
    }

    [[nodiscard]] Named whole(const std::string& name, const char* summary, Type result,
                              const std::string& last_call) const {
        const std::string lit =
            names_.add_lights + (list_.is_loaded ? "(shading, light_count)" : "(shading, lights, light_count)");
        return {name, comment(summary) +
                          head(style_.declared_type(result), name,
                               point_parameters(style_.declared(vector, "ambient_light"))) +
                          begun() + line("return " + last_call + '(' + lit + ", ambient_light);") + "}\n"};
    }

    [[nodiscard]] Named direct() const {
        const std::string parts =
            names_.finish_components + '(' + names_.add_light + "(shading, light), " + zero() + ')';
        const auto part = [&](const char* name) {
            return fill(storage_of(vector, graph_.parts->type, style_).read, {std::string("parts.") + name});
        };
        return {names_.direct, comment("What one light adds to a point's colour. view points to the viewer; it and the "
                                       "normal may have any length.") +
                                   signature(style_, style_.declared_type(vector), names_.direct,
                                             point_parameters(typed(names_.light, "light"))) +
                                   begun() +
                                   line(fill(spelling_.local, {style_.type_name(graph_.parts->type), "parts", parts})) +
                                   line("return " + (graph_.has_ambient_lights ? part("ambient") + " + " : "") +
                                        part("diffuse") + " + " + part("specular") + ';') +
                                   "}\n"};
    }

    /// The first line of a function that takes the lights last.
    [[nodiscard]] std::string head(std::string_view result, const std::string& name,
                                   std::vector<std::string> parameters) const {
        if (!list_.is_loaded)
            parameters.push_back(fill(spelling_.light_array, {names_.light, "lights", std::to_string(list_.capacity)}));
        parameters.push_back(typed(integer(), "light_count"));
        return std::string(spelling_.loop_template) + signature(style_, result, name, parameters);
    }

    const ShadingGraph& graph_;
    Module& output_;
    const Style& style_;
    const Spelling& spelling_;
    LightList list_;
    Stages stages_;
    Type type_;
    MaterialNames names_;
};

inline ScatteringNames print_scattering(const ScatteringGraph& graph, Module& output) {
    Stages stages(graph.owner, {graph.material, graph.n, graph.v}, {graph.l, graph.u},
                  {graph.eval, graph.density, graph.sample});
    const Type type = stages.declare(output, graph.name + "Scattering",
                                     "What depends on a point and its view alone. Its members may change.");
    const auto name = [&](const char* part) { return output.style().global(snake_case(graph.name) + '_' + part); };
    ScatteringNames names{output.add(graph.material->type),
                          output.style().type_name(type),
                          name("scattering"),
                          name("eval"),
                          name("density"),
                          name("sample")};
    const auto later = [&](const NodePtr& parameter, const NodePtr& result) {
        return stages.later("bsdf", {parameter}, {result}, snake_case(graph.name));
    };
    output.add_blocks(
        {output.printed(type),
         output.function(names.begin,
                         "Prepares a hit. view points to the viewer; it and the normal may have any length.",
                         stages.first()),
         output.function(names.eval, "The BSDF times |n.l|, for the unit vector l.", later(graph.l, graph.eval)),
         output.function(names.density, "The density of sampling l, per unit solid angle.",
                         later(graph.l, graph.density)),
         output.function(names.sample,
                         "A direction, from three uniform numbers. A weight of 0 means that there is none.",
                         later(graph.u, graph.sample))},
        graph.owner);
    return names;
}

}  // namespace detail
}  // namespace halfway
