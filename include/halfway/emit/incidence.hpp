// A light's incidence, as functions of a shader.
#pragma once

#include "../lights/path.hpp"
#include "traced.hpp"

#include <concepts>
#include <vector>

namespace halfway::detail {

/// A light whose `along(path)` is `in_cone` of its direction and its `falloff(path)`. It names itself, so that a light
/// derived from it goes by its own `at`.
template <class L>
concept InStages = std::same_as<typename L::in_stages, L>;

/// The members of a LightPath.
template <Vec3OrField V>
struct IncidencePath {
    V direction;
    scalar_t<V> d_squared, inverse_distance;

    using fields = Fields<"IncidencePath", "direction", "d_squared", "inverse_distance">;
};

template <class L>
struct IncidenceTerms {
    static constexpr auto path = term<"light_incidence_path", "light", "position">(
        "The way to a light. A helper, which may change.", []<Vec3 V>(Rebound<L, V> light, V position) {
            const LightPath way(light.to_light(position));
            return IncidencePath<V>{way.direction, way.length_squared, way.inverse_length};
        });

    static constexpr auto falloff = term<"light_incidence_falloff", "light", "path">(
        "What its distance leaves of a light. A helper, which may change.",
        []<Vec3 V>(Rebound<L, V> light, IncidencePath<V> given) {
            LightPath<V> way(splat<V>(0), given.d_squared, given.inverse_distance);
            way.direction = given.direction;
            return Incidence<V>{way.direction, math::named<"falloff">(light.falloff(way))};
        });

    static constexpr auto cone = term<"light_incidence_cone", "light", "unshaped">(
        "What its cone leaves of that. A helper, which may change.",
        []<Vec3 V>(Rebound<L, V> light, Incidence<V> unshaped) { return light.in_cone(unshaped); });

    static constexpr auto whole = term<"incidence", "light", "position">(
        "The direction to a light, and its falloff times its cone.", []<Vec3 V>(Rebound<L, V> light, V position) {
            if constexpr (InStages<L>) {
                return cone(light, math::named<"unshaped">(falloff(light, math::named<"path">(path(light, position)))));
            } else {
                return light.at(position);
            }
        });
};

template <class L>
Definition incidence_definition() {
    Definition definition = definition_of(IncidenceTerms<L>::whole);
    definition.name = snake_case(L::fields::name.view()) + "_incidence";
    return definition;
}

/// The same as calls in turn, each of the light and of what the one before gave.
template <class L>
std::vector<Definition> incidence_stages() {
    using Terms = IncidenceTerms<L>;
    if constexpr (InStages<L>) {
        return {definition_of(Terms::path), definition_of(Terms::falloff), definition_of(Terms::cone)};
    } else {
        return {incidence_definition<L>()};
    }
}

template <class L, Vec3 W>
Incidence<W> Traced::record_incidence(const L& light, const W& position) {
    const NodePtr call =
        make_call(incidence_definition<L>(), type_of<Incidence<W>>(), {node_of(light), node_of(position)});
    return record_name("incidence", value_of<Incidence<W>>(call));
}

}  // namespace halfway::detail
