// Declares a struct so that each language reads it where `pack` wrote it.
#pragma once

#include "../core/packed.hpp"
#include "text.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace halfway::detail {

struct PrintedStruct {
    std::string text;
    std::vector<std::string> field_names;
    /// The floats of padding declared before each field, and last those at the end. A constructor must fill them.
    std::vector<std::size_t> padding;
};

inline std::size_t floats_in(Type type) {
    if (type.kind != Type::Kind::structure) return type.kind == Type::Kind::vector ? 3 : 1;
    std::size_t offset = 0;
    for (const Type field : type.structure->field_types) {
        offset = (field.kind == Type::Kind::scalar ? offset : next_row(offset)) + floats_in(field);
    }
    return next_row(offset);
}

/// Whether the language starts a value of this type on a new row with no padding from us.
inline bool aligns_itself(Type type, Layout layout) {
    if (layout != Layout::aligned_vectors) return layout == Layout::by_attribute;
    if (type.kind != Type::Kind::structure) return type.kind == Type::Kind::vector;
    bool holds_vector = false;
    for (const Type field : type.structure->field_types) holds_vector = holds_vector || aligns_itself(field, layout);
    return holds_vector;
}

inline PrintedStruct print_struct(const StructType& type, const Style& style) {
    const Spelling& spelling = *style.spelling;
    const std::string owner = "struct " + in_quotes(type.name);
    require_identifier(type.name, owner);

    PrintedStruct printed;
    Scope scope;
    for (const std::string_view name : type.field_names) {
        require_identifier(name, owner);
        printed.field_names.push_back(scope.unique(style.legal(name)));
    }

    std::string body;
    std::size_t offset = 0;
    const auto start_row = [&](Type next) {
        const std::size_t count = aligns_itself(next, spelling.layout) ? 0 : next_row(offset) - offset;
        for (std::size_t i = 0; i < count; ++i) {
            body += "    " + fill(spelling.field, {spelling.scalar, scope.unique("padding")}) + '\n';
        }
        offset = next_row(offset);
        return count;
    };
    for (std::size_t i = 0; i < type.field_types.size(); ++i) {
        const Type field = type.field_types[i];
        const bool is_scalar = field.kind == Type::Kind::scalar;
        printed.padding.push_back(is_scalar ? 0 : start_row(field));
        const std::string stored =
            field.kind == Type::Kind::vector ? std::string(spelling.stored_vector) : style.type_name(field);
        body += "    " +
                fill(is_scalar && i > 0 ? spelling.field : spelling.row_field, {stored, printed.field_names[i]}) + '\n';
        offset += floats_in(field);
    }
    printed.padding.push_back(start_row({Type::Kind::structure, &type}));

    printed.text =
        comment(std::string(type.name) + ": " + std::to_string(offset * sizeof(float)) + " bytes in a buffer.") +
        "struct " + style.global(type.name) + " {\n" + body + std::string(spelling.end_struct) + '\n';
    return printed;
}

}  // namespace halfway::detail
