// Collects printed structs and functions: each once, after all that it uses.
#pragma once

#include "body_printer.hpp"
#include "schedule.hpp"
#include "struct_printer.hpp"

#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace halfway::detail {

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
    std::string add(const StructType& type) {
        std::string name = style_.global(type.name);
        if (structs_.contains(&type)) return name;
        for (const Type field : type.field_types) {
            if (field.structure != nullptr) add(*field.structure);
        }
        PrintedStruct printed = print_struct(type, style_);
        add_block(name, printed.text, "struct " + in_quotes(type.name));
        structs_.emplace(&type, std::move(printed));
        return name;
    }

    std::string add(const Definition& definition) {
        std::string name = style_.global(definition.name);
        if (known_terms_.contains(definition.identity)) return name;

        const Schedule schedule(definition);
        const PrintedStructs structs = add_uses(schedule);
        Body body = BodyPrinter(schedule, style_, structs).print();
        for (std::size_t i = 0; i < body.parameters.size(); ++i) {
            body.parameters[i] = fill(style_.spelling->typed_name,
                                      {style_.type_name(definition.parameter_types[i]), body.parameters[i]});
        }
        const std::string summary = definition.summary.empty() ? "The term " + std::string(definition.name) + '.'
                                                               : std::string(definition.summary);
        const std::string result = style_.type_name(schedule.steps[schedule.result].node->type);
        add_block(name,
                  comment(summary) + signature(style_, result, name, body.parameters) + body.steady +
                      line("return " + body.result + ';') + "}\n",
                  "term " + in_quotes(definition.name));
        if (definition.identity != nullptr) known_terms_.insert(definition.identity);
        return name;
    }

    /// Adds the structs and terms that a schedule uses, and returns the structs.
    PrintedStructs add_uses(const Schedule& schedule) {
        PrintedStructs used;
        for (const Step& step : schedule.steps) {
            if (const StructType* type = step.node->type.structure) {
                add(*type);
                used.try_emplace(type, structs_.at(type));
            }
        }
        for (const Definition* callee : schedule.callees) add(*callee);
        return used;
    }

    void add_block(const std::string& name, const std::string& block, const std::string& owner) {
        const auto [earlier, is_new] = text_by_name_.try_emplace(name, block);
        if (earlier->second != block)
            fail(owner + ": two different definitions would both be named " + name + "; rename one");
        if (!is_new || already_there_.find(block) != std::string::npos) return;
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
    std::unordered_set<const void*> known_terms_;
    std::unordered_map<std::string, std::string> text_by_name_;
};

}  // namespace halfway::detail
