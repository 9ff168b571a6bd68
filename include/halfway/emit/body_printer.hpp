// Prints a schedule as statements. A value used once stands in place; a shared, named or long one becomes a local.
#pragma once

#include "blocks.hpp"
#include "expression_printer.hpp"
#include "nouns.hpp"

#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace halfway::detail {

struct Body {
    std::vector<std::string> names;       ///< of the parameters
    std::vector<std::string> parameters;  ///< their declarations
    std::string statements;
    std::vector<std::string> results;  ///< expressions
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
          printed_(steps_.size()) {}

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
        body.statements = block(Blocks::outermost);
        for (const std::size_t result : schedule_.results) body.results.push_back(printed_[result].text);
        return body;
    }

private:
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

    std::string block(std::size_t opener) {
        std::string outer = std::exchange(statements_, {});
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
        return std::exchange(statements_, std::move(outer));
    }

    void branch(std::size_t i) {
        const std::vector<std::size_t>& operands = steps_[i].operands;
        declare(i, spelling_.variable, printed_[operands[2]].text);
        close_block(i, "if (" + printed_[operands[0]].text + ") {");
    }

    void loop(std::size_t i) {
        const std::vector<std::size_t>& operands = steps_[i].operands;
        declare(i, spelling_.variable, printed_[operands[0]].text);
        printed_[operands[2]] = printed_[i];
        std::string counter = "i";
        for (char letter = 'j'; !scope_.is_free(counter) && letter <= 'k'; ++letter) counter = std::string(1, letter);
        counter = scope_.unique(counter);
        printed_[operands[3]] = {std::string(spelling_.scalar) + '(' + counter + ')', Binding::atom, true, counter};
        close_block(i, fill(spelling_.loop,
                            {counter, "0", counter + " < " + std::to_string(steps_[i].node->index), counter + "++"}));
    }

    void close_block(std::size_t i, const std::string& head) {
        const std::string inside = block(i);
        statements_ += line(head) +
                       indented(inside + line(printed_[i].text + " = " + printed_[steps_[i].operands[1]].text + ';')) +
                       line("}");
    }

    [[nodiscard]] bool needs_local(std::size_t i) const {
        const Step& step = steps_[i];
        if (step.node->op == Op::construct && step.node->type.compound != nullptr && !spelling_.struct_is_expression)
            return true;
        if (step.node->op == Op::variable) return true;
        const bool is_result = schedule_.results.size() == 1 && i == schedule_.results[0];
        return ((step.uses > 1 || blocks_.left_a_loop(i)) && !printed_[i].is_simple) ||
               (!step.name.empty() && !is_result);
    }

    void make_local(std::size_t i) { declare(i, spelling_.local, printed_[i].text); }

    void declare(std::size_t i, std::string_view pattern, std::string value) {
        const std::string name = nouns_.take(i, scope_, style_);
        statements_ += line(fill(pattern, {style_.declared_type(steps_[i].node->type), name, value}));
        printed_[i] = {name, Binding::atom, true};
    }

    // Bounding each expression keeps lines readable, time linear, and nesting within what compilers take.
    void shorten_operands(const Step& step) {
        constexpr std::size_t room = 88;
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
    std::string statements_;
};

}  // namespace halfway::detail
