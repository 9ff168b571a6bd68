// What tracing leaves behind: an immutable graph of operations on scalars and on whole vectors, matrices and structs.
#pragma once

#include "type.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace halfway::detail {

enum class Op : unsigned char {
    parameter,
    literal,    ///< `number`; for a condition 1 or 0. `index` is 1 if it follows from a member fixed at emission.
    member,     ///< part `index` of the operand
    construct,  ///< a whole; a vector of one operand has it in every component
    symbol,     ///< the operator `text`
    builtin,    ///< the function `text`
    select,     ///< condition, if true, if false
    when,       ///< the same, but the second may be skipped
    repeat,     ///< initial, next, carried, counter: `index` turns
    carried,    ///< what a loop's turn starts with
    counter,    ///< of a loop of `index` turns; its operand is the loop's `carried`
    element,    ///< array, index
    entry,      ///< of `table`, at the operand
    call,       ///< `callee`
    name,       ///< the operand, as a local called `text`
    hint,       ///< the operand, which is called `text` if it must be called something
    section,    ///< the operand. What was made for it, from the serial `index` on, may be a function for the job `text`
    variable,   ///< the operand, a constant, as a local that no language takes for a constant expression
};

struct Node;

/// A shared pointer that counts out of line. A formula copies thousands, which take long to compile inline.
struct NodePtr : std::shared_ptr<const Node> {
    using shared_ptr::shared_ptr;
    HALFWAY_NOINLINE NodePtr(const NodePtr&) = default;
    NodePtr(NodePtr&&) = default;
    HALFWAY_NOINLINE NodePtr& operator=(const NodePtr&) = default;
    HALFWAY_NOINLINE NodePtr& operator=(NodePtr&&) = default;
    HALFWAY_NOINLINE ~NodePtr() = default;
};

struct Parameter {
    std::string name;
    Type type;
};

/// A term, with its types erased.
struct Definition {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters;
    std::function<NodePtr(std::span<const NodePtr> arguments)> trace;  ///< empty for a section
    /// Equal for terms that are sure to be the same; null for a lambda with captures.
    const void* identity = nullptr;
};

struct Table {
    std::string_view name;
    Type entry;
    std::vector<double> numbers;
};

/// Such as "coat_alpha". Either may be empty.
inline std::string compounded(std::string_view first, std::string_view second) {
    return std::string(first).append(first.empty() || second.empty() ? "" : "_").append(second);
}

/// What a thread's nodes note as they are made. It changes how a graph is printed, and not what it computes.
struct Tracing {
    std::size_t count = 0;
    std::string_view topic;  ///< such as "coat" or "refraction_red"
};

inline thread_local Tracing tracing;

/// Adds a word to the topic, while it lasts.
class Topic {
public:
    explicit Topic(std::string_view word) : outer_(tracing.topic), own_(compounded(outer_, word)) {
        tracing.topic = own_;
    }
    Topic(const Topic&) = delete;
    Topic& operator=(const Topic&) = delete;
    ~Topic() { tracing.topic = outer_; }

private:
    std::string_view outer_;
    std::string own_;
};

struct Node {
    std::size_t serial = tracing.count++;
    std::string topic{tracing.topic};
    Op op = Op::literal;
    Type type;
    std::vector<NodePtr> operands;
    std::size_t index = 0;
    double number = 0;
    std::string text;
    std::shared_ptr<const Definition> callee;
    std::shared_ptr<const Table> table;

    Node(Op operation, Type result, std::vector<NodePtr> inputs = {})
        : op(operation), type(result), operands(std::move(inputs)) {}
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    // Takes a long chain apart in a loop, where the default would recurse once for each link.
    ~Node() {
        while (!operands.empty()) {
            const NodePtr last = std::move(operands.back());
            operands.pop_back();
            if (last.use_count() == 1) operands.insert(operands.end(), last->operands.begin(), last->operands.end());
        }
    }
};

// These stay out of line, or a flattened formula would compile each of them again for every operation.
HALFWAY_NOINLINE inline NodePtr make_node(Op op, Type type, std::vector<NodePtr> operands, std::string_view text = {},
                                          std::size_t index = 0) {
    auto node = std::make_shared<Node>(op, type, std::move(operands));
    node->text = std::string(text);
    node->index = index;
    return node;
}

HALFWAY_NOINLINE inline NodePtr make_parameter(const Parameter& parameter) {
    return make_node(Op::parameter, parameter.type, {}, parameter.name);
}

HALFWAY_NOINLINE inline NodePtr make_member(const NodePtr& whole, std::size_t index) {
    return make_node(Op::member, part_type(whole->type, index), {whole}, {}, index);
}

HALFWAY_NOINLINE inline NodePtr make_literal(double number, Type type = {}, bool is_fixed = false) {
    auto node = std::make_shared<Node>(Op::literal, type);
    node->number = number;
    node->index = is_fixed ? 1 : 0;
    return node;
}

HALFWAY_NOINLINE inline NodePtr make_call(Definition callee, Type type, std::vector<NodePtr> operands) {
    auto node = std::make_shared<Node>(Op::call, type, std::move(operands));
    node->callee = std::make_shared<const Definition>(std::move(callee));
    return node;
}

HALFWAY_NOINLINE inline NodePtr make_entry(Table table, NodePtr index) {
    auto node = std::make_shared<Node>(Op::entry, table.entry, std::vector{std::move(index)});
    node->table = std::make_shared<const Table>(std::move(table));
    return node;
}

/// A whole from its parts. If they were all taken from one value, in order, that is the value.
HALFWAY_NOINLINE inline NodePtr make_whole(Type type, std::vector<NodePtr> parts) {
    bool intact = true;
    for (std::size_t i = 0; intact && i < parts.size(); ++i)
        intact = parts[i]->op == Op::member && parts[i]->index == i && parts[i]->operands[0] == parts[0]->operands[0];
    if (intact && parts[0]->operands[0]->type == type) return parts[0]->operands[0];

    const auto is_first = [&](const NodePtr& part) {
        return part == parts[0] ||
               (part->op == Op::literal && parts[0]->op == Op::literal &&
                std::bit_cast<std::uint64_t>(part->number) == std::bit_cast<std::uint64_t>(parts[0]->number));
    };
    if (type.kind == Kind::vector && std::all_of(parts.begin(), parts.end(), is_first)) parts.resize(1);
    return make_node(Op::construct, type, std::move(parts));
}

inline bool is_splat(const Node& node) {
    return node.op == Op::construct && node.type.kind == Kind::vector && node.operands.size() == 1;
}

inline bool is_label(const Node& node) { return node.op == Op::name || node.op == Op::hint; }

inline bool is_sum(const Node& node) {
    return node.op == Op::symbol && node.operands.size() == 2 && (node.text == "+" || node.text == "-");
}

/// A test, a negation, a part of a vector, or a whole that is only put together, is cheaper to make again than to hand
/// from one function to another.
inline bool is_free(const Node& node) {
    const bool is_test = node.type.kind == Kind::condition && node.op == Op::symbol;
    const bool is_negation = node.op == Op::symbol && node.operands.size() == 1;
    return is_test || is_negation || node.op == Op::construct ||
           (node.op == Op::member && node.operands[0]->type.kind == Kind::vector);
}

/// Every language lets a scalar stand beside a vector in arithmetic, so one repeated scalar is left as it was.
HALFWAY_NOINLINE inline NodePtr make_operator(std::string_view symbol, Type type, std::vector<NodePtr> operands) {
    for (std::size_t i = 0; operands.size() == 2 && i < 2; ++i) {
        if (is_splat(*operands[i])) {
            operands[i] = NodePtr(operands[i]->operands[0]);
            break;
        }
    }
    return make_node(Op::symbol, type, std::move(operands), symbol);
}

}  // namespace halfway::detail
