// The number that records what is done to it.
#pragma once

#include "../lights/light_source.hpp"
#include "../math/loop.hpp"
#include "constants.hpp"
#include "graph.hpp"
#include "text.hpp"

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace halfway::detail {

struct Traced;

struct TracedImage {
    static constexpr bool is_image = true;
    NodePtr node;
};

template <class T>
NodePtr node_of(const T& value);
template <class T>
T value_of(NodePtr node);
template <AnyTerm T>
Definition definition_of(const T& formula);

struct TracedCondition : NoBranching {
    using Number = Traced;
    NodePtr node;

    TracedCondition() : TracedCondition(false) {}
    template <std::same_as<bool> Bool>
    TracedCondition(Bool holds) : node(make_literal(holds ? 1 : 0, {Kind::condition})) {}
    explicit TracedCondition(NodePtr recorded) : node(std::move(recorded)) {}

    template <class Compare>
    static TracedCondition record(const char* symbol, Compare compare, const NodePtr& a, const NodePtr& b) {
        const auto p = constant_of(a), q = constant_of(b);
        return p && q ? known(compare(*p, *q), is_fixed(a) || is_fixed(b)) : unknown(symbol, {a, b});
    }

    friend TracedCondition operator&&(const TracedCondition& a, const TracedCondition& b) {
        return join("&&", 0, a, b);
    }
    friend TracedCondition operator||(const TracedCondition& a, const TracedCondition& b) {
        return join("||", 1, a, b);
    }
    friend TracedCondition operator!(const TracedCondition& a) {
        const auto p = constant_of(a.node);
        return p ? known(*p == 0, is_fixed(a.node)) : unknown("!", {a.node});
    }

private:
    static TracedCondition known(bool holds, bool fixed) {
        return TracedCondition(make_literal(holds ? 1 : 0, {Kind::condition}, fixed));
    }
    static TracedCondition unknown(const char* symbol, std::vector<NodePtr> operands) {
        return TracedCondition(make_operator(symbol, {Kind::condition}, std::move(operands)));
    }

    /// A side with the value `decisive` settles the result alone.
    static TracedCondition join(const char* symbol, double decisive, const TracedCondition& a,
                                const TracedCondition& b) {
        if (const auto p = constant_of(a.node)) return *p == decisive ? a : b;
        if (const auto q = constant_of(b.node)) return *q == decisive ? b : a;
        return unknown(symbol, {a.node, b.node});
    }
};

/// A traced whole is an ordinary one whose numbers are members of one node; `node_of` finds that again.
///
/// Work on constants alone is done here, by `compute`, and not recorded: each language has rules of its own for
/// constant expressions, and WGSL refuses one that is not finite even behind a guard.
struct Traced {
    using Condition = TracedCondition;
    using Image = TracedImage;
    static constexpr bool symbolic = true;

    NodePtr node;

    Traced() : Traced(0) {}
    template <PlainNumber T>
    Traced(T number) : node(make_literal(static_cast<double>(number))) {}
    explicit Traced(NodePtr recorded) : node(std::move(recorded)) {}

    template <class Result, class Compute, class... Args>
    HALFWAY_NOINLINE static Result record_operator(const char* symbol, Compute compute, const Args&... args) {
        if constexpr (sizeof...(Args) == 2) {
            if (const Result* same = identity_of(symbol[0], args...)) return *same;
        }
        const auto on_constants = [=](const auto&... numbers) { return math::by_component(compute, numbers...); };
        return fold_or<Result>(Op::symbol, symbol, on_constants, args...);
    }

    template <class Result, class Compute, class... Args>
    HALFWAY_NOINLINE static Result record_builtin(const char* name, Compute compute, const Args&... args) {
        return fold_or<Result>(Op::builtin, name, compute, args...);
    }

    template <class T>
    static T record_select(const Condition& condition, const T& if_true, const T& if_false) {
        return choose(Op::select, condition, if_true, if_false);
    }

    template <class T>
    static T record_when(const Condition& condition, const T& if_true, const T& if_false) {
        return choose(Op::when, condition, if_true, if_false);
    }

    template <class T, class Turn>
    HALFWAY_NOINLINE static T record_repeat(int count, const T& initial, Turn turn) {
        if (count == 0) return initial;
        const auto turns = static_cast<std::size_t>(count);
        const NodePtr carried = make_node(Op::carried, type_of<T>(), {});
        const NodePtr counter = make_node(Op::counter, {}, {carried}, {}, turns);
        const NodePtr next = node_of(turn(value_of<T>(carried), Traced(counter)));
        return value_of<T>(make_node(Op::repeat, type_of<T>(), {node_of(initial), next, carried, counter}, {}, turns));
    }

    template <class T, std::size_t Size>
    HALFWAY_NOINLINE static T record_element(const std::array<T, Size>& items, const Traced& index) {
        if (const auto known = constant_of(index.node)) return items[held_index(*known, Size)];
        return value_of<T>(make_node(Op::element, type_of<T>(), {node_of(items), held(index, Size)}));
    }

    template <class Entry, std::size_t Size>
    HALFWAY_NOINLINE static auto record_entry(std::string_view name, const std::array<Entry, Size>& entries,
                                              const Traced& index) {
        using Result = Rebound<Entry, basic_vec3<Traced>>;
        if (const auto known = constant_of(index.node))
            return convert<basic_vec3<Traced>>(entries[held_index(*known, Size)]);
        Table table{name, type_of<Result>(), {}};
        for (const Entry& entry : entries)
            for_each_number(entry, [&](auto number) { table.numbers.push_back(static_cast<double>(number)); });
        return value_of<Result>(make_entry(std::move(table), held(index, Size)));
    }

    static basic_vec4<Traced> record_look_up(const Image& image, const basic_vec2<Traced>& uv, const Traced& level);

    template <class Low, class High>
    static bool are_constants_in_order(const Low& low, const High& high) {
        if (!is_constant(low) || !is_constant(high)) return false;
        bool in_order = true;
        math::by_component([&](double a, double b) { return in_order = in_order && a <= b, a; }, constant(low),
                           constant(high));
        return in_order;
    }

    template <class T>
    static bool is_always(const T& value, double number) {
        bool always = true;
        for_each_number(value, [&](const auto& part) { always = always && constant_of(part.node) == number; });
        return always;
    }

    template <class T>
    HALFWAY_NOINLINE static T record_name(std::string_view name, const T& value) {
        return value_of<T>(make_node(is_constant(value) ? Op::hint : Op::name, type_of<T>(), {node_of(value)}, name));
    }

    template <class Work>
    HALFWAY_NOINLINE static auto record_topic(std::string_view word, const Work& work) {
        const Topic topic(word);
        return work();
    }

    template <class Work>
    HALFWAY_NOINLINE static auto record_section(std::string_view job, const Work& work) {
        const std::size_t first = tracing.count;
        auto value = work();
        using T = decltype(value);
        if (is_constant(value)) return value;
        return value_of<T>(make_node(Op::section, type_of<T>(), {node_of(value)}, job, first));
    }

    /// A call is opened up if it is given a fixed member, so that what that turns off can fold away.
    template <AnyTerm T, class... Args>
    HALFWAY_NOINLINE static auto record_call(const T& formula, const Args&... args) {
        using W = basic_vec3<Traced>;
        using Result = decltype(Inside::run<W>(formula, args...));
        if ((has_fixed(args) || ...)) return Inside::run<W>(formula, args...);
        return value_of<Result>(make_call(definition_of(formula), type_of<Result>(), {node_of(args)...}));
    }

    /// In incidence.hpp.
    template <class L, Vec3 W>
    static Incidence<W> record_incidence(const L& light, const W& position);

    friend Traced operator+(const Traced& a, const Traced& b) {
        return record_operator<Traced>("+", std::plus(), a, b);
    }
    friend Traced operator-(const Traced& a, const Traced& b) {
        return record_operator<Traced>("-", std::minus(), a, b);
    }
    friend Traced operator*(const Traced& a, const Traced& b) {
        return record_operator<Traced>("*", std::multiplies(), a, b);
    }
    friend Traced operator/(const Traced& a, const Traced& b) {
        return record_operator<Traced>("/", std::divides(), a, b);
    }
    friend Traced operator-(const Traced& a) { return record_operator<Traced>("-", std::negate(), a); }

    Traced& operator+=(const Traced& b) { return *this = *this + b; }
    Traced& operator-=(const Traced& b) { return *this = *this - b; }
    Traced& operator*=(const Traced& b) { return *this = *this * b; }
    Traced& operator/=(const Traced& b) { return *this = *this / b; }

    friend Condition operator<(const Traced& a, const Traced& b) {
        return Condition::record("<", std::less(), a.node, b.node);
    }
    friend Condition operator<=(const Traced& a, const Traced& b) {
        return Condition::record("<=", std::less_equal(), a.node, b.node);
    }
    friend Condition operator>(const Traced& a, const Traced& b) {
        return Condition::record(">", std::greater(), a.node, b.node);
    }
    friend Condition operator>=(const Traced& a, const Traced& b) {
        return Condition::record(">=", std::greater_equal(), a.node, b.node);
    }
    friend Condition operator==(const Traced& a, const Traced& b) {
        return Condition::record("==", std::equal_to(), a.node, b.node);
    }
    friend Condition operator!=(const Traced& a, const Traced& b) {
        return Condition::record("!=", std::not_equal_to(), a.node, b.node);
    }

private:
    template <class T>
    static bool is_constant(const T& value) {
        bool known = true;
        for_each_number(value, [&](const auto& part) { known = known && constant_of(part.node); });
        return known;
    }

    template <class T>
    static bool has_fixed(const T& value) {
        bool found = false;
        for_each_number(value, [&](const auto& part) { found = found || is_fixed(part.node); });
        return found;
    }

    template <class T>
    static Rebound<T, vec3d> constant(const T& value) {
        std::array<double, numbers_in<T>()> numbers{};
        std::size_t i = 0;
        for_each_number(value, [&](const Traced& part) { numbers[i++] = constant_of(part.node).value_or(0); });
        i = 0;
        return assemble<Rebound<T, vec3d>>([&] { return numbers[i++]; });
    }

    /// The side that is the result, where the other is a 0 or a 1. Like every shader compiler it takes 0 x for 0.
    template <class T>
    static const T* identity_of(char symbol, const T& a, const T& b) {
        if (is_constant(a) && is_constant(b)) return nullptr;
        const bool adds = symbol == '+' || symbol == '-';
        if (is_always(b, adds ? 0 : 1) || (!adds && is_always(a, 0))) return &a;
        if ((symbol == '+' && is_always(a, 0)) || (symbol == '*' && (is_always(a, 1) || is_always(b, 0)))) return &b;
        return nullptr;
    }

    template <class Result, class Compute, class... Args>
    static Result fold_or(Op op, const char* text, Compute compute, const Args&... args) {
        std::vector<NodePtr> operands{node_of(args)...};
        if ((is_constant(args) && ...)) {
            std::vector<NodePtr> numbers;
            for_each_number(compute(constant(args)...), [&](double number) {
                numbers.push_back(make_literal(number, {}, (has_fixed(args) || ...)));
            });
            const NodePtr* next = numbers.data();
            if (auto folded = assemble<Result>([&] { return Traced(*next++); }); is_constant(folded)) return folded;
            // No literal can say it, so it is left for the shader to compute, or to guard against.
            operands[0] = make_node(Op::variable, operands[0]->type, {operands[0]});
        }
        const Type type = type_of<Result>();
        return value_of<Result>(op == Op::symbol ? make_operator(text, type, std::move(operands))
                                                 : make_node(op, type, std::move(operands), text));
    }

    template <class T>
    HALFWAY_NOINLINE static T choose(Op op, const Condition& condition, const T& if_true, const T& if_false) {
        if (const auto holds = constant_of(condition.node)) return *holds != 0 ? if_true : if_false;
        return value_of<T>(make_node(op, type_of<T>(), {condition.node, node_of(if_true), node_of(if_false)}));
    }

    static NodePtr held(const Traced& index, std::size_t size) {
        if (index.node->op == Op::counter && index.node->index <= size) return index.node;
        return make_node(Op::builtin, {}, {index.node, make_literal(0), make_literal(static_cast<double>(size - 1))},
                         "clamp");
    }
};

using TracedVector = basic_vec3<Traced>;

template <class T>
NodePtr node_of(const T& value) {
    if constexpr (Whole<T>) {
        return Shape<T>::apart(value, [](const auto&... part) { return make_whole(type_of<T>(), {node_of(part)...}); });
    } else {
        return value.node;
    }
}

template <class T, class... Parts, std::size_t... I>
T from_parts(const NodePtr& node, TypeList<Parts...> /*types*/, std::index_sequence<I...> /*indices*/) {
    return T{value_of<Parts>(make_member(node, I))...};
}

template <class T>
T value_of(NodePtr node) {
    if constexpr (Whole<T>) {
        return from_parts<T>(node, PartTypes<T>{}, std::make_index_sequence<PartTypes<T>::size>{});
    } else {
        return T{std::move(node)};
    }
}

inline basic_vec4<Traced> Traced::record_look_up(const Image& image, const basic_vec2<Traced>& uv,
                                                 const Traced& level) {
    return value_of<basic_vec4<Traced>>(
        make_node(Op::builtin, {Kind::vector, 4}, {image.node, node_of(uv), level.node}, "look_up"));
}

template <AnyTerm T, class... Parameters, std::size_t... I>
Definition definition_with(const T& formula, TypeList<Parameters...> /*types*/, std::index_sequence<I...> /*indices*/) {
    const auto trace = [formula]([[maybe_unused]] std::span<const NodePtr> nodes) {
        return node_of(Inside::run<TracedVector>(formula, value_of<Parameters>(nodes[I])...));
    };
    return {std::string(T::name),
            std::string(formula.summary),
            {{std::string(T::parameter_names[I]), type_of<Parameters>()}...},
            trace,
            Inside::has_captures(formula) ? nullptr : &T::name};
}

template <AnyTerm T>
Definition definition_of(const T& formula) {
    using Parameters = T::template Parameters<TracedVector>;
    if constexpr (are_allowed<TracedVector>(Parameters{})) {
        return definition_with(formula, Parameters{}, std::make_index_sequence<Parameters::size>{});
    } else {
        return {};
    }
}

}  // namespace halfway::detail
