// Prints one operation, given the text of its operands.
#pragma once

#include "struct_printer.hpp"
#include "text.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

namespace halfway::detail {

using PrintedStructs = std::unordered_map<const Compound*, PrintedStruct>;

/// How tightly an expression binds, loosest first.
enum class Binding : unsigned char { choice, logic, comparison, sum, product, prefix, atom };

struct Expression {
    std::string text;
    Binding binding = Binding::atom;
    bool is_simple = false;   ///< such as a name, a member of one or a constant: repeating it costs nothing
    std::string companion{};  ///< an image's sampler, or a counter as an integer
};

class ExpressionPrinter {
public:
    ExpressionPrinter(const Node& node, std::vector<const Expression*> operands, const Style& style,
                      const PrintedStructs& structs)
        : node_(node), operands_(std::move(operands)), style_(style), spelling_(*style.spelling), structs_(structs) {}

    [[nodiscard]] Expression print() const {
        switch (node_.op) {
            case Op::literal: return literal();
            case Op::variable: return {operand(0), Binding::choice};
            case Op::member: return member();
            case Op::element: return item(index(1));
            case Op::entry:
                return {style_.global(node_.table->name) + '[' + index(0) +
                        (style_.is_paired(*node_.table) ? "].x" : "]")};
            case Op::construct: return whole();
            case Op::symbol: return operation();
            case Op::select:
            case Op::when: return choice();
            case Op::builtin: return built_in();
            default: return {style_.global(node_.callee->name) + '(' + arguments() + ')'};
        }
    }

private:
    [[nodiscard]] std::string operand(std::size_t k, Binding at_least = Binding::choice) const {
        return operands_[k]->binding < at_least ? '(' + operands_[k]->text + ')' : operands_[k]->text;
    }

    [[nodiscard]] std::string arguments() const {
        std::vector<std::string> texts;
        for (std::size_t k = 0; k < operands_.size(); ++k) {
            texts.push_back(operand(k));
            if (node_.operands[k]->type.kind == Kind::image && !operands_[k]->companion.empty())
                texts.push_back(operands_[k]->companion);
        }
        return joined(texts);
    }

    [[nodiscard]] std::string index(std::size_t k) const {
        return operands_[k]->companion.empty() ? std::string(spelling_.integer) + '(' + operand(k) + ')'
                                               : operands_[k]->companion;
    }

    [[nodiscard]] Expression literal() const {
        if (node_.type.kind == Kind::condition) return {node_.number != 0 ? "true" : "false", Binding::atom, true};
        const std::string text = style_.literal(static_cast<float>(node_.number));
        return {text, text[0] == '-' ? Binding::prefix : Binding::atom, true};
    }

    [[nodiscard]] Expression member() const {
        const Type owner = node_.operands[0]->type;
        if (owner.kind == Kind::array) return item(std::to_string(node_.index));
        std::string text = operand(0, Binding::atom);
        if (owner.kind == Kind::matrix) text += '[' + std::to_string(node_.index) + ']';
        if (owner.kind == Kind::vector) text += std::string{'.', "xyzw"[node_.index]};
        if (owner.kind == Kind::structure)
            text = fill(storage_of(node_.type, owner, style_).read,
                        {text + '.' + structs_.at(owner.compound).field_names[node_.index]});
        return {text, Binding::atom, operands_[0]->is_simple};
    }

    [[nodiscard]] Expression item(const std::string& index) const {
        const std::string stored = operand(0, Binding::atom) + ".items[" + index + ']';
        return {fill(storage_of(node_.type, node_.operands[0]->type, style_).read, {stored}), Binding::atom,
                operands_[0]->is_simple && node_.op == Op::member};
    }

    [[nodiscard]] Expression whole() const {
        const std::string type = style_.type_name(node_.type);
        if (is_splat(node_)) return {fill(spelling_.splat, {type, operand(0)}), Binding::atom, operands_[0]->is_simple};
        const auto is_literal = [](const NodePtr& part) { return constant_of(part).has_value(); };
        const bool is_constant = std::all_of(node_.operands.begin(), node_.operands.end(), is_literal);
        if (node_.type.compound == nullptr) return {type + '(' + arguments() + ')', Binding::atom, is_constant};

        const std::vector<std::size_t>& padding = structs_.at(node_.type.compound).padding;
        std::vector<std::string> values;
        for (std::size_t k = 0; k <= operands_.size(); ++k) {
            if (k < padding.size()) values.insert(values.end(), padding[k], style_.literal(0));
            if (k < operands_.size())
                values.push_back(fill(storage_of(node_.operands[k]->type, node_.type, style_).write, {operand(k)}));
        }
        if (node_.type.kind == Kind::structure) return {fill(spelling_.make_struct, {type, joined(values)})};
        const std::string item = storage_of(node_.operands[0]->type, node_.type, style_).type;
        return {fill(spelling_.make_struct,
                     {type, fill(spelling_.make_array, {item, std::to_string(values.size()), joined(values)})})};
    }

    [[nodiscard]] Expression operation() const {
        const std::string& symbol = node_.text;
        if (operands_.size() == 1) return {symbol + operand(0, Binding::atom), Binding::prefix};
        const auto binary = [&](Binding binding, Binding left, Binding right) {
            const bool is_simple =
                binding == Binding::comparison && operands_[0]->is_simple && node_.operands[1]->op == Op::literal;
            return Expression{operand(0, left) + ' ' + symbol + ' ' + operand(1, right), binding, is_simple};
        };
        // A right operand of equal binding keeps its parentheses: floats do not associate.
        if (symbol == "+" || symbol == "-") return binary(Binding::sum, Binding::sum, Binding::product);
        if (symbol == "*" || symbol == "/") return binary(Binding::product, Binding::product, Binding::prefix);
        // WGSL refuses to mix && and || without parentheses.
        if (symbol == "&&" || symbol == "||") return binary(Binding::logic, Binding::comparison, Binding::comparison);
        return binary(Binding::comparison, Binding::sum, Binding::sum);
    }

    [[nodiscard]] Expression choice() const {
        if (!spelling_.select.empty()) return {fill(spelling_.select, {operand(0), operand(1), operand(2)})};
        return {operand(0, Binding::logic) + " ? " + operand(1, Binding::logic) + " : " + operand(2, Binding::logic),
                Binding::choice};
    }

    [[nodiscard]] Expression built_in() const {
        if (node_.text == "look_up")
            return {fill(spelling_.look_up, {operand(0), operands_[0]->companion, operand(1), operand(2)})};
        if (node_.text == "transform")
            return {fill(spelling_.transform, {operand(0, Binding::prefix), operand(1, Binding::prefix)}),
                    Binding::product};
        if (node_.text == "sign") return {fill(spelling_.sign, {style_.type_name(node_.type), operand(0)})};
        const std::string_view name = node_.text == "rsqrt" ? spelling_.rsqrt : std::string_view(node_.text);
        return {fill("{0}{1}({2})", {spelling_.built_in_scope, name, arguments()})};
    }

    const Node& node_;
    std::vector<const Expression*> operands_;
    const Style& style_;
    const Spelling& spelling_;
    const PrintedStructs& structs_;
};

}  // namespace halfway::detail
