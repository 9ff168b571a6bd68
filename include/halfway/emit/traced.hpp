// The number that records what is done to it.
#pragma once

#include "../core/term.hpp"
#include "graph.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace halfway::detail {

struct Traced;

template <class T>
constexpr Type type_of();
template <class T>
NodePtr node_of(const T& value);
template <class T>
T value_of(NodePtr node);
template <AnyTerm T>
Definition definition_of(const T& formula);

struct TracedCondition : NoBranching {
    using Number = Traced;
    NodePtr node;

    template <class... Operands>
    static TracedCondition record(const char* symbol, const Operands&... operands) {
        return {{}, make_operator(symbol, {Type::Kind::condition}, {operands.node...})};
    }

    friend TracedCondition operator&&(const TracedCondition& a, const TracedCondition& b) { return record("&&", a, b); }
    friend TracedCondition operator||(const TracedCondition& a, const TracedCondition& b) { return record("||", a, b); }
    friend TracedCondition operator!(const TracedCondition& a) { return record("!", a); }
};

/// A traced vector or struct is an ordinary one whose numbers are members of one node; `node_of` finds that again.
struct Traced {
    using Condition = TracedCondition;
    static constexpr bool symbolic = true;

    NodePtr node;

    Traced() : Traced(0) {}
    template <PlainNumber T>
    Traced(T number) : node(make_literal(static_cast<double>(number))) {}
    explicit Traced(NodePtr recorded) : node(std::move(recorded)) {}

    template <class Result, class... Args>
    HALFWAY_NOINLINE static Result record_operator(const char* symbol, const Args&... args) {
        return value_of<Result>(make_operator(symbol, type_of<Result>(), {node_of(args)...}));
    }

    template <class Result, class... Args>
    HALFWAY_NOINLINE static Result record_builtin(const char* name, const Args&... args) {
        return value_of<Result>(make_node(Op::builtin, type_of<Result>(), {node_of(args)...}, name));
    }

    template <class T>
    HALFWAY_NOINLINE static T record_select(const Condition& condition, const T& if_true, const T& if_false) {
        return value_of<T>(make_node(Op::select, type_of<T>(), {condition.node, node_of(if_true), node_of(if_false)}));
    }

    template <class T>
    HALFWAY_NOINLINE static T record_name(std::string_view name, const T& value) {
        return value_of<T>(make_node(Op::name, type_of<T>(), {node_of(value)}, name));
    }

    template <AnyTerm T, class... Args>
    HALFWAY_NOINLINE static auto record_call(const T& formula, const Args&... args) {
        using W = basic_vec3<Traced>;
        using Result = decltype(convert<W>(evaluated(formula.template run<W>(args...))));
        return value_of<Result>(make_call(definition_of(formula), type_of<Result>(), {node_of(args)...}));
    }

    friend Traced operator+(const Traced& a, const Traced& b) { return record_operator<Traced>("+", a, b); }
    friend Traced operator-(const Traced& a, const Traced& b) { return record_operator<Traced>("-", a, b); }
    friend Traced operator*(const Traced& a, const Traced& b) { return record_operator<Traced>("*", a, b); }
    friend Traced operator/(const Traced& a, const Traced& b) { return record_operator<Traced>("/", a, b); }
    friend Traced operator-(const Traced& a) { return record_operator<Traced>("-", a); }

    Traced& operator+=(const Traced& b) { return *this = *this + b; }
    Traced& operator-=(const Traced& b) { return *this = *this - b; }
    Traced& operator*=(const Traced& b) { return *this = *this * b; }
    Traced& operator/=(const Traced& b) { return *this = *this / b; }

    friend Condition operator<(const Traced& a, const Traced& b) { return Condition::record("<", a, b); }
    friend Condition operator<=(const Traced& a, const Traced& b) { return Condition::record("<=", a, b); }
    friend Condition operator>(const Traced& a, const Traced& b) { return Condition::record(">", a, b); }
    friend Condition operator>=(const Traced& a, const Traced& b) { return Condition::record(">=", a, b); }
    friend Condition operator==(const Traced& a, const Traced& b) { return Condition::record("==", a, b); }
    friend Condition operator!=(const Traced& a, const Traced& b) { return Condition::record("!=", a, b); }
};

using TracedVector = basic_vec3<Traced>;

template <class... Types>
inline constexpr std::array<Type, sizeof...(Types)> types_of{type_of<Types>()...};

template <class... Types>
constexpr std::span<const Type> types_in(TypeList<Types...> /*list*/) {
    return types_of<Types...>;
}

template <Struct T>
inline constexpr StructType struct_type{T::fields::name.view(), T::fields::names, types_in(FieldTypes<T>{})};

template <class T>
constexpr Type type_of() {
    if constexpr (Struct<T>) {
        return {Type::Kind::structure, &struct_type<Rebound<T, vec3f>>};
    } else {
        return {Vec3<T> ? Type::Kind::vector : Type::Kind::scalar};
    }
}

template <class T>
NodePtr node_of(const T& value) {
    if constexpr (Struct<T>) {
        return visit_fields(value, [](const auto&... field) { return make_whole(type_of<T>(), {node_of(field)...}); });
    } else if constexpr (Vec3<T>) {
        return make_whole(type_of<T>(), {value.x.node, value.y.node, value.z.node});
    } else {
        return value.node;
    }
}

template <class T, class... Members, std::size_t... I>
T from_members(const NodePtr& node, TypeList<Members...> /*types*/, std::index_sequence<I...> /*indices*/) {
    return T{value_of<Members>(make_indexed(Op::member, type_of<Members>(), {node}, I))...};
}

template <class T>
T value_of(NodePtr node) {
    if constexpr (Struct<T>) {
        return from_members<T>(node, FieldTypes<T>{}, std::make_index_sequence<T::fields::count>{});
    } else if constexpr (Vec3<T>) {
        return from_members<T>(node, TypeList<Traced, Traced, Traced>{}, std::make_index_sequence<3>{});
    } else {
        return T(std::move(node));
    }
}

template <AnyTerm T, class... Parameters, std::size_t... I>
NodePtr trace_with(const T& formula, [[maybe_unused]] std::span<const NodePtr> nodes, TypeList<Parameters...> /*types*/,
                   std::index_sequence<I...> /*indices*/) {
    return node_of(
        convert<TracedVector>(evaluated(formula.template run<TracedVector>(value_of<Parameters>(nodes[I])...))));
}

template <AnyTerm T>
Definition definition_of(const T& formula) {
    using Parameters = typename T::template Parameters<TracedVector>;
    const auto trace = [](const void* erased, std::span<const NodePtr> nodes) {
        return trace_with(*static_cast<const T*>(erased), nodes, Parameters{},
                          std::make_index_sequence<Parameters::size>{});
    };
    const void* identity = std::is_empty_v<decltype(formula.lambda)> ? &T::name : nullptr;
    return {
        T::name, formula.summary, T::parameter_names, types_in(Parameters{}), identity, std::make_shared<T>(formula),
        trace};
}

}  // namespace halfway::detail
