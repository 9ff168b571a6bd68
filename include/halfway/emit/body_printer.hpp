// Prints a schedule as statements. A value used once stands in place; a shared, named or long one becomes a local.
#pragma once

#include "blocks.hpp"
#include "expression_printer.hpp"
#include "nouns.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace halfway::detail {

/// The text of one definition, and its name in the shader.
struct Named {
    std::string name, text;
    std::vector<Named> sections{};  ///< the functions that must come before it
};

struct Body {
    std::vector<std::string> names;       ///< of the parameters
    std::vector<std::string> parameters;  ///< their declarations
    std::string statements;
    std::vector<std::string> results;  ///< expressions
    std::string result_type;           ///< of the first
    std::size_t cost = 0;
    std::vector<Named> sections;
};

class BodyPrinter {
public:
    BodyPrinter(const Schedule& schedule, const Blocks& blocks, const Style& style, const PrintedStructs& structs)
        : schedule_(schedule),
          steps_(schedule.steps),
          blocks_(blocks),
          nouns_(schedule),
          style_(style),
          spelling_(*style.spelling),
          structs_(structs),
          printed_(steps_.size()),
          locals_(steps_.size()) {}

    /// No local takes a name in `taken`.
    Body print(const std::vector<std::string>& taken = {}) {
        // A local must not hide a function, table or type that the body needs.
        for (const std::string& name : taken) scope_.unique(name);
        for (const Node* node : schedule_.references)
            scope_.claim(style_.global(node->callee ? node->callee->name : node->table->name));
        for (const auto& [compound, printed] : structs_) scope_.claim(style_.global(compound->name));

        Body body;
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            if (steps_[i].node->op == Op::parameter) {
                declare_parameter(i, body);
            } else if (steps_[i].uses > 0) {
                members_[blocks_.home_of(i)].push_back(i);
            }
        }
        block(Blocks::outermost);
        body.statements = joined(lines_, "");
        body.result_type = style_.declared_type(steps_[schedule_.results[0]].node->type);
        body.cost = blocks_.total_cost();
        for (const std::size_t result : schedule_.results) body.results.push_back(printed_[result].text);
        return body;
    }

private:
    struct Local {
        std::size_t line = 0;
        std::string as_variable;  ///< that line, if it is to be assigned again
    };

    void declare_parameter(std::size_t i, Body& body) {
        const Type type = steps_[i].node->type;
        const std::string name = scope_.unique(style_.legal(steps_[i].name));
        printed_[i] = {name, Binding::atom, true};
        body.names.push_back(name);
        body.parameters.push_back(style_.declared(type, name));
        if (type.kind != Kind::image || spelling_.sampler.empty()) return;
        printed_[i].companion = scope_.unique(style_.legal(name + "_sampler"));
        body.parameters.push_back(fill(spelling_.typed_name, {spelling_.sampler, printed_[i].companion}));
    }

    void block(std::size_t opener) {
        for (const std::size_t i : members_[opener]) {
            const Op op = steps_[i].node->op;
            if (op == Op::carried || op == Op::counter) continue;
            if (blocks_.opens_block(i)) {
                op == Op::when ? branch(i) : loop(i);
                continue;
            }
            shorten_operands(steps_[i]);
            std::vector<const Expression*> operands;
            for (const std::size_t operand : steps_[i].operands) operands.push_back(&printed_[operand]);
            printed_[i] = ExpressionPrinter(*steps_[i].node, std::move(operands), style_, structs_).print();
            if (needs_local(i)) make_local(i);
        }
    }

    void branch(std::size_t i) {
        const std::vector<std::size_t>& operands = steps_[i].operands;
        if (ends_a_branch(i)) {
            const std::size_t outer = blocks_.home_of(i);
            printed_[i] = printed_[outer];
            if (operands[2] != steps_[outer].operands[2]) assign(i, printed_[operands[2]].text);
        } else {
            declare(i, operands[2], true);
        }
        inner_block(i, "if (" + printed_[operands[0]].text + ") {");
    }

    void loop(std::size_t i) {
        const std::vector<std::size_t>& operands = steps_[i].operands;
        declare(i, operands[0], true);
        printed_[operands[2]] = printed_[i];
        // HLSL keeps a counter after its loop, so its name is not used again.
        std::string counter = "i";
        for (const char letter : std::string_view("jkmpqrst")) {
            if (!scope_.is_free(counter)) counter = std::string(1, letter);
        }
        counter = scope_.unique(counter);
        printed_[operands[3]] = {std::string(spelling_.scalar) + '(' + counter + ')', Binding::atom, true, counter};
        inner_block(i, fill(spelling_.loop,
                            {counter, "0", counter + " < " + std::to_string(steps_[i].node->index), counter + "++"}));
    }

    void inner_block(std::size_t i, const std::string& head) {
        write(head);
        indent_ += "    ";
        const std::size_t outer_names = names_.size();
        const std::string_view outer_topic = std::exchange(topic_, steps_[i].topic);
        block(i);
        topic_ = outer_topic;
        assign(i, printed_[steps_[i].operands[1]].text);
        for (; names_.size() > outer_names; names_.pop_back()) scope_.release(names_.back());
        indent_.resize(indent_.size() - 4);
        write("}");
    }

    /// Whether its only use is as the value of the `if` that it is in, whose variable it can then take.
    [[nodiscard]] bool ends_a_branch(std::size_t i) const {
        const std::size_t outer = blocks_.home_of(i);
        return outer != Blocks::outermost && steps_[outer].node->op == Op::when && steps_[outer].operands[1] == i &&
               steps_[i].uses == 1;
    }

    [[nodiscard]] bool needs_local(std::size_t i) const {
        const Step& step = steps_[i];
        if (step.node->op == Op::construct && step.node->type.compound != nullptr && !spelling_.struct_is_expression)
            return true;
        if (step.node->op == Op::variable) return true;
        const bool is_result = schedule_.results.size() == 1 && i == schedule_.results[0];
        return ((step.uses > 1 || blocks_.left_a_loop(i)) && !printed_[i].is_simple) ||
               (!step.name.empty() && !is_result && !ends_a_branch(i));
    }

    void make_local(std::size_t i) { declare(i, i, false); }

    /// Gives step i a local, which starts as the step `value`.
    void declare(std::size_t i, std::size_t value, bool is_variable) {
        const std::string text = printed_[value].text, type = style_.declared_type(steps_[i].node->type);
        const auto declaration = [&](std::string_view pattern) {
            return indent_ + line(fill(pattern, {type, printed_[i].text, text}));
        };
        if (const std::optional<std::size_t> earlier = spent_by(i, value)) {
            printed_[i] = printed_[*earlier];
            locals_[i] = locals_[*earlier];
            lines_[locals_[i].line] = locals_[i].as_variable;
            assign(i, text);
            return;
        }
        printed_[i] = {names_.emplace_back(nouns_.take(i, scope_, style_, topic_)), Binding::atom, true};
        locals_[i] = {lines_.size(), declaration(spelling_.variable)};
        lines_.push_back(declaration(is_variable ? spelling_.variable : spelling_.local));
    }

    /// The local that step i carries on, as a sum does its first term, if nothing else reads that.
    [[nodiscard]] std::optional<std::size_t> spent_by(std::size_t i, std::size_t value) const {
        if (value != i && steps_[value].uses > 1) return std::nullopt;
        while (locals_[value].as_variable.empty()) {
            const std::optional<std::size_t> start = start_of(steps_[value]);
            if (!start || steps_[*start].uses > 1) return std::nullopt;
            value = *start;
        }
        const bool is_spent =
            steps_[value].node->type == steps_[i].node->type && blocks_.home_of(value) == blocks_.home_of(i);
        return is_spent && nouns_.are_alike(value, i) ? std::optional(value) : std::nullopt;
    }

    void assign(std::size_t i, const std::string& value) {
        if (value != printed_[i].text) write(printed_[i].text + " = " + value + ';');
    }

    void write(const std::string& statement) { lines_.push_back(indent_ + line(statement)); }

    /// Whether it is better in several lines than with names that are made up. A struct's members give good ones.
    static bool reads_as_list(const Node& node) {
        return node.op == Op::call || node.op == Op::builtin || is_sum(node) || node.type.kind == Kind::condition ||
               (node.op == Op::construct && node.type.kind != Kind::structure);
    }

    // Bounding each expression keeps lines readable, time linear, and nesting within what compilers take.
    void shorten_operands(const Step& step) {
        const std::size_t room = reads_as_list(*step.node) ? 200 : 88;
        for (const std::size_t operand : step.operands) {
            // A stored matrix may be written a column at a time.
            const bool is_stored = step.node->op == Op::construct && steps_[operand].node->type.kind == Kind::matrix;
            if (is_stored && !printed_[operand].is_simple) make_local(operand);
        }
        for (;;) {
            std::size_t total = 0, longest = 0, chosen = 0;
            for (const std::size_t operand : step.operands) {
                const Expression& value = printed_[operand];
                total += value.text.size() + 2;
                if (!value.is_simple && value.text.size() > longest) longest = value.text.size(), chosen = operand;
            }
            if (total <= room || longest == 0) return;
            make_local(chosen);
        }
    }

    const Schedule& schedule_;
    const std::vector<Step>& steps_;
    const Blocks& blocks_;
    Nouns nouns_;
    const Style& style_;
    const Spelling& spelling_;
    const PrintedStructs& structs_;
    Scope scope_;
    std::vector<Expression> printed_;
    std::unordered_map<std::size_t, std::vector<std::size_t>> members_;  ///< of each block, in order
    std::vector<Local> locals_;                                          ///< empty for a step that has none
    std::vector<std::string> names_;                                     ///< of the locals in the open blocks
    std::vector<std::string> lines_;
    std::string indent_;
    std::string_view topic_;  ///< of the innermost block
};

}  // namespace halfway::detail
