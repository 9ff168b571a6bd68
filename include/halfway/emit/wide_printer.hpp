// Traces and prints what wide lights add to a material: one function prepares a point, and one takes each kind of
// light.
#pragma once

#include "material_graphs.hpp"
#include "stages.hpp"

#include <string>
#include <vector>

namespace halfway {

struct WideLightNames {
    std::string material, wide, begin;
    std::vector<std::string> lights{}, functions{};  ///< of area lights, environments and probes, in that order
};

namespace detail {

class WidePrinter {
public:
    template <template <class> class M, class Entry, class... Lights>
    WidePrinter(MaterialGraph start, Emitted<M> /*tag*/, const Entry& /*entry*/, TypeList<Lights...> /*kinds*/)
        : graph_(std::move(start)) {
        using W = TracedVector;
        const auto surface = parameter<Surface<W>>(surface_, "surface");
        const Frame<W> frame = make_frame(surface, parameter<W>(view_, "view"));
        const auto levels = parameter<TracedImage>(levels_, "levels");
        const auto trace = [&]<class L>(TypeList<L>) {
            Lit& function = functions_.emplace_back();
            const auto light = parameter<Rebound<L, W>>(function.parameters.emplace_back(), "light");
            if (Entry::template takes_image<L>) function.parameters.push_back(levels_);
            function.result = node_of(Entry::lit(value_of<M<W>>(graph_.value), frame, light, levels));
        };
        (trace(TypeList<Lights>{}), ...);
    }

    WideLightNames print(Module& output) const {
        std::vector<NodePtr> late{levels_}, results;
        for (const Lit& function : functions_) {
            late.push_back(function.parameters[0]);
            results.push_back(function.result);
        }
        Stages stages(graph_.owner, {graph_.material, surface_, view_}, late, results);
        const Type type =
            stages.declare(output, graph_.name + "Wide", "A point, ready for wide lights. Its members may change.");
        WideLightNames names{output.add(graph_.material->type), output.style().type_name(type),
                             output.style().global(snake_case(graph_.name) + "_wide")};
        std::vector<Named> blocks{
            output.printed(type),
            output.function(
                names.begin,
                "Prepares a point for wide lights. view points to the viewer; it and the normal may have any length.",
                stages.first())};
        for (const auto& [parameters, result] : functions_) {
            names.lights.push_back(output.add(parameters[0]->type));
            const std::string prefix = snake_case(graph_.name) + '_' + snake_case(parameters[0]->type.compound->name);
            names.functions.push_back(output.style().global(prefix));
            blocks.push_back(output.function(names.functions.back(), "What this light adds to the point's colour.",
                                             stages.later("wide", parameters, {result}, prefix)));
        }
        output.add_blocks(blocks, graph_.owner);
        return names;
    }

private:
    struct Lit {
        std::vector<NodePtr> parameters;
        NodePtr result;
    };

    MaterialGraph graph_;
    NodePtr surface_, view_, levels_;
    std::vector<Lit> functions_;
};

}  // namespace detail
}  // namespace halfway
