// Collects printed structs and functions: each once, after all that it uses.
#pragma once

#include "body_printer.hpp"
#include "schedule.hpp"
#include "struct_printer.hpp"

#include <cstdint>
#include <initializer_list>
#include <list>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace halfway::detail {

/// The text of one definition, and its name in the shader.
struct Named {
    std::string name, text;
};

class Module {
public:
    Module(Style style, std::string already_there)
        : style_(std::move(style)), already_there_(std::move(already_there)) {}

    [[nodiscard]] const Style& style() const { return style_; }

    [[nodiscard]] std::string text() const {
        const std::string_view preamble = style_.spelling->preamble;
        return "// Emitted by halfway from C++ definitions: edit those, not this.\n" + std::string(preamble) + blocks_;
    }

    /// Each `add` returns the printed name.
    std::string add(Type type) {
        if (type.compound != nullptr && !structs_.contains(type.compound))
            add_blocks({printed(type)}, "struct " + in_quotes(type.compound->name));
        return style_.type_name(type);
    }

    std::string add(const Definition& definition) {
        std::string name = style_.global(definition.name);
        if (known_terms_.contains(definition.identity)) return name;

        const std::string owner = "term " + in_quotes(definition.name);
        require_identifier(definition.name, owner);
        std::vector<NodePtr> parameters;
        for (const Parameter& parameter : definition.parameters) {
            for (const NodePtr& earlier : parameters) {
                if (earlier->text == parameter.name)
                    fail(owner + ": two parameters are named " + in_quotes(parameter.name));
            }
            parameters.push_back(make_parameter(parameter));
        }
        const Schedule schedule(owner, parameters, {definition.trace(parameters)});
        add_blocks(
            {function(name, definition.summary.empty() ? "The term " + definition.name + '.' : definition.summary,
                      schedule)},
            owner);
        costs_[definition.name] = Blocks(schedule, costs_).total_cost();
        if (definition.identity != nullptr) known_terms_.insert(definition.identity);
        return name;
    }

    /// A struct that is made up during emission.
    Type keep(Compound compound) { return {Kind::structure, 0, &made_.emplace_back(std::move(compound))}; }

    /// The next three add all that the text uses, and leave it to the caller to add the text.
    Named printed(Type type) {
        for (const Type part : type.compound->part_types) add(part);
        return {style_.type_name(type),
                structs_.try_emplace(type.compound, print_struct(type, style_)).first->second.text};
    }

    Body body(const Schedule& schedule, const std::vector<std::string>& taken = {}) {
        PrintedStructs used;
        for (const Step& step : schedule.steps) {
            const Type type = step.node->type;
            if (type.compound == nullptr || (step.uses == 0 && step.node->op != Op::parameter)) continue;
            add(type);
            used.try_emplace(type.compound, structs_.at(type.compound));
        }
        for (const Node* node : schedule.references) {
            if (schedule.steps[schedule.step_of.at(node)].uses == 0) continue;
            if (node->callee) {
                add(*node->callee);
            } else {
                const std::string owner = "table " + in_quotes(node->table->name);
                require_identifier(node->table->name, owner);
                add_blocks({{style_.global(node->table->name), print_table(*node->table, style_, owner)}}, owner);
            }
        }
        const Blocks blocks(schedule, costs_);
        return BodyPrinter(schedule, blocks, style_, used).print(taken);
    }

    Named function(const std::string& name, const std::string& summary, const Schedule& schedule) {
        const Body printed = body(schedule);
        const std::string result = style_.declared_type(schedule.steps[schedule.results[0]].node->type);
        return {name, comment(summary) + signature(style_, result, name, printed.parameters) + printed.statements +
                          line("return " + printed.results[0] + ';') + "}\n"};
    }

    /// Definitions that always come together share a guard.
    void add_blocks(const std::vector<Named>& definitions, const std::string& owner) {
        std::string block;
        for (const auto& [name, text] : definitions) {
            const auto earlier = text_by_name_.find(name);
            if (earlier != text_by_name_.end() && earlier->second != text)
                fail(std::string(owner)
                         .append(": two different definitions would both be named ")
                         .append(name)
                         .append("; rename one"));
            if (earlier == text_by_name_.end()) block += (block.empty() ? "" : "\n") + text;
        }
        for (const auto& [name, text] : definitions) text_by_name_.try_emplace(name, text);
        if (already_there_.find(block) != std::string::npos) return;
        if (style_.spelling->preprocessor) {
            const std::string guard = guard_for(block);
            blocks_ += "\n#ifndef " + guard + "\n#define " + guard + '\n' + block + "#endif\n";
        } else {
            blocks_ += '\n' + block;
        }
    }

private:
    // From the text (FNV-1a), so that two snippets share equal definitions, and unequal ones meet as a compile error.
    static std::string guard_for(const std::string& block) {
        std::uint64_t hash = 0xcbf29ce484222325;
        for (const char letter : block) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
        std::string guard = "HALFWAY_";
        for (unsigned shift = 60; shift >= 16; shift -= 4) guard += "0123456789ABCDEF"[(hash >> shift) & 15U];
        return guard;
    }

    Style style_;
    std::string already_there_;
    std::string blocks_;
    PrintedStructs structs_;
    std::list<Compound> made_;
    Costs costs_;
    std::unordered_set<const void*> known_terms_;
    std::unordered_map<std::string, std::string> text_by_name_;
};

}  // namespace halfway::detail
