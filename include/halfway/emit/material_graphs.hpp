// Traces a material: through the same loop as `shade`, with a group of one light, and through `scattering`.
#pragma once

#include "../shading/scattering.hpp"
#include "../shading/shade.hpp"
#include "fixed_members.hpp"
#include "incidence.hpp"
#include "traced.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <list>
#include <string>
#include <unordered_map>
#include <vector>

namespace halfway::detail {

/// What both kinds of graph start from.
struct MaterialGraph {
    std::string name, owner;
    NodePtr material;  ///< the parameter
    NodePtr value;     ///< the same, with its fixed members

    MaterialGraph(Type type, const std::string& given_name, const std::vector<FixedMember>& fixed)
        : name(given_name.empty() ? type.compound->name : given_name),
          owner("material " + in_quotes(name)),
          material(make_parameter({"material", type})),
          value(material) {
        require_identifier(name, owner);
        for (const FixedMember& member : fixed) value = with_member_fixed(value, member.name, member, owner);
    }
};

struct ShadingGraph : MaterialGraph {
    NodePtr surface{}, view{}, light{}, ambient{}, parts{};  ///< parameters
    std::vector<NodePtr> sums{};                             ///< parameters too: what has been received so far
    std::vector<NodePtr> increments{};                       ///< what `light` adds to each
    NodePtr position{}, incidence{}, components{}, color{}, indirect{};
    Definition incidence_term{};
    std::vector<Definition> incidence_stages{};
    bool has_ambient_lights = false;
};

struct ScatteringGraph : MaterialGraph {
    NodePtr n{}, v{}, l{}, u{};  ///< parameters
    NodePtr eval{}, density{}, sample{};
};

template <class T>
T parameter(NodePtr& node, const char* name) {
    return value_of<T>(node = make_parameter({name, type_of<T>()}));
}

/// Gives each lobe and each channel a name of its own, such as "diffuse", "coat" or "second_specular".
class LobeNames {
public:
    std::vector<std::string> channels;

    template <LobeSum Sum>
    explicit LobeNames(Sum& lobes) {
        std::vector<std::string> given;
        for_each_lobe(lobes, [&](const auto& tinted, auto) { given.emplace_back(name_of_lobe(tinted)); });
        for_each_lobe(lobes, [&]<class T>(const T& constant, auto) {
            T& tinted = const_cast<T&>(constant);  // NOLINT(*-const-cast): `lobes` is not constant
            const std::string own = T::may_be_absent ? name_of_lobe(tinted) : "";
            const bool is_alone = !own.empty() && std::count(given.begin(), given.end(), own) == 1;
            for (std::size_t k = 0; k < T::channels; ++k) {
                add(is_alone ? own : compounded(own, T::parts[k] == Part::diffuse ? "diffuse" : "specular"));
                tinted.colors[k] = value_of<TracedVector>(
                    make_node(Op::hint, {Kind::vector, 3}, {node_of(tinted.colors[k])}, channels.back() + "_color"));
            }
            if constexpr (T::may_be_absent)
                tinted.lobe.name = lobes_.emplace_back(channels[channels.size() - T::channels]).c_str();
        });
    }

private:
    void add(const std::string& name) {
        constexpr std::array ordinals{"", "second_", "third_", "fourth_", "fifth_", "sixth_", "seventh_", "eighth_"};
        const std::size_t earlier = counts_[name]++;
        channels.push_back(earlier < ordinals.size() ? ordinals[earlier] + name
                                                     : name + '_' + std::to_string(earlier + 1));
    }

    std::unordered_map<std::string, std::size_t> counts_;
    std::list<std::string> lobes_;  ///< which they point to
};

template <template <class> class M, template <class> class L>
ShadingGraph trace_shading(MaterialGraph start) {
    using W = TracedVector;
    ShadingGraph graph{std::move(start)};
    const auto material = value_of<M<W>>(graph.value);
    const auto surface = parameter<Surface<W>>(graph.surface, "surface");
    const Frame<W> frame = make_frame(surface, parameter<W>(graph.view, "view"));
    auto lobes = lobes_of(material, frame.n, frame.v);
    LobeNames names(lobes);
    names.channels.emplace_back("ambient");

    Received<decltype(lobes), L<W>> received;
    const auto light = parameter<L<W>>(graph.light, "light");
    graph.incidence = node_of(incidence_of(light, frame.position));
    graph.incidence_term = incidence_definition<L<W>>();
    graph.incidence_stages = incidence_stages<L<W>>();
    add_light(received, lobes, frame, light);
    // A lobe that is fixed away, or to black, needs no sum.
    for_each_color(lobes, [&]<class C>(C, const W& color) {
        if (Traced::is_always(color, 0)) received[C::index] = splat<W>(0);
    });
    for (std::size_t i = 0; i < received.size(); ++i) {
        if (Traced::is_always(received[i], 0)) continue;
        graph.increments.push_back(node_of(received[i]));
        received[i] = parameter<W>(graph.sums.emplace_back(), (names.channels[i] + "_sum").c_str());
    }
    const W ambient_light = parameter<W>(graph.ambient, "ambient");
    graph.position = node_of(frame.position);
    graph.components = node_of(reflected(material, lobes, frame, received, ambient_light));
    graph.color = node_of(final_color(material, parameter<Components<W>>(graph.parts, "parts")));
    graph.indirect = node_of(detail::indirect(material, ambient_light));
    graph.has_ambient_lights = HasAmbient<L<W>>;
    return graph;
}

template <template <class> class M>
ScatteringGraph trace_scattering(MaterialGraph start) {
    using W = TracedVector;
    ScatteringGraph graph{std::move(start)};
    const Frame<W> frame =
        make_frame(Surface<W>{.normal = parameter<W>(graph.n, "normal")}, parameter<W>(graph.v, "view"));
    auto lobes = lobes_of(value_of<M<W>>(graph.value), frame.n, frame.v);
    const LobeNames names(lobes);
    const Scattering<W, decltype(lobes)> bsdf([&] { return lobes; }, frame.n);
    const W l = parameter<W>(graph.l, "l");
    graph.eval = node_of(bsdf.eval(l));
    graph.density = node_of(bsdf.density(l));
    graph.sample = node_of(bsdf.sample(parameter<W>(graph.u, "u")));
    return graph;
}

}  // namespace halfway::detail
