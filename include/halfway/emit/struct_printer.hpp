// Declares a struct or an array so that each language reads it where `pack` wrote it.
#pragma once

#include "../core/layout.hpp"
#include "text.hpp"

#include <algorithm>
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

/// The type that a part is declared with inside its owner, and the patterns that turn one into the other.
struct Storage {
    std::string type;
    std::string read = "{0}", write = "{0}";
};

inline Storage storage_of(Type part, Type owner, const Style& style) {
    const Spelling& spelling = *style.spelling;
    if (!owner.compound->is_stored || part.compound != nullptr || part.width == 4) return {style.type_name(part)};
    if (part.kind == Kind::matrix)
        return {std::string(spelling.stored_matrix), std::string(spelling.read_stored_matrix),
                std::string(spelling.write_stored_matrix)};
    if (owner.kind == Kind::array) {
        // Only an array of 4-vectors has the same stride under every rule.
        const std::size_t width = std::max<std::size_t>(part.width, 1);
        const std::string row = style.type_name({Kind::vector, 4});
        std::string write = row + "({0}";
        for (std::size_t i = width; i < row_size; ++i) write += ", " + style.literal(0);
        return {row, "{0}." + std::string("xyz", width).append(width > 1 ? spelling.after_swizzle : ""), write + ')'};
    }
    if (part.width == 3 && !spelling.stored_vector.empty())
        return {std::string(spelling.stored_vector), style.type_name(part) + "({0})"};
    return {style.type_name(part)};
}

inline std::size_t floats_in(Type type) {
    if (type.kind == Kind::scalar) return 1;
    std::size_t offset = 0;
    for (std::size_t i = 0; i < part_count(type); ++i) {
        const Type part = part_type(type, i);
        offset = start_of(part.kind, part.width, type.kind, offset) + floats_in(part);
    }
    return end_of(type.kind, offset);
}

/// Whether the language starts a value of this type on a new row with no padding from us.
inline bool starts_row_itself(Type type, Alignment alignment) {
    if (type.kind == Kind::scalar || type.width == 2) return false;
    if (alignment != Alignment::of_vectors) return alignment == Alignment::by_attribute;
    if (type.compound == nullptr) return true;
    const std::vector<Type>& parts = type.compound->part_types;
    if (type.kind == Kind::array && parts[0].compound == nullptr) return true;
    return std::any_of(parts.begin(), parts.end(), [&](Type part) { return starts_row_itself(part, alignment); });
}

inline std::string print_fields(Type type, const Style& style, PrintedStruct& printed) {
    const Spelling& spelling = *style.spelling;
    const Compound& compound = *type.compound;
    Scope scope;
    for (const std::string& name : compound.field_names) printed.field_names.push_back(scope.unique(style.legal(name)));

    std::string body;
    std::size_t offset = 0;
    const auto move_to = [&](std::size_t start, Type next) {
        printed.padding.push_back(starts_row_itself(next, spelling.alignment) ? 0 : start - offset);
        for (std::size_t i = 0; i < printed.padding.back(); ++i)
            body += line(fill(spelling.field, {style.declared_type({}), scope.unique("padding")}));
        offset = start;
    };
    for (std::size_t i = 0; i < compound.part_types.size(); ++i) {
        const Type field = compound.part_types[i];
        const bool starts_row = compound.is_stored && (i == 0 || (field.kind != Kind::scalar && field.width != 2));
        if (compound.is_stored) {
            move_to(start_of(field.kind, field.width, type.kind, offset), field);
            offset += floats_in(field);
        }
        const std::string stored = style.precision_of(field) + storage_of(field, type, style).type;
        body += line(fill(starts_row ? spelling.row_field : spelling.field, {stored, printed.field_names[i]}));
    }
    if (compound.is_stored) move_to(end_of(type.kind, offset), type);
    return body;
}

inline PrintedStruct print_struct(Type type, const Style& style) {
    const Compound& compound = *type.compound;
    const std::string owner = "struct " + in_quotes(compound.name);
    require_identifier(compound.name, owner);
    for (const std::string& name : compound.field_names) require_identifier(name, owner);

    PrintedStruct printed;
    const Type item = compound.part_types[0];
    const std::string body =
        type.kind == Kind::structure
            ? print_fields(type, style, printed)
            : line(fill(style.spelling->array_field, {style.precision_of(item) + storage_of(item, type, style).type,
                                                      "items", std::to_string(compound.part_types.size())}));
    const std::string size = compound.is_stored
                                 ? std::to_string(floats_in(type) * sizeof(float)) + " bytes in a buffer."
                                 : "not for buffers.";
    printed.text = comment(compound.summary.empty() ? compound.name + ": " + size : compound.summary) + "struct " +
                   style.global(compound.name) + " {\n" + body + std::string(style.spelling->end_struct) + '\n';
    return printed;
}

inline std::string print_table(const Table& table, const Style& style, const std::string& owner) {
    const Type entry = style.is_paired(table) ? Type{Kind::vector, 2} : table.entry;
    const std::string type = style.type_name(entry);
    const std::size_t width = std::max<std::size_t>(table.entry.width, 1);
    std::vector<std::string> entries;
    for (std::size_t first = 0; first < table.numbers.size(); first += width) {
        std::vector<std::string> numbers(width);
        for (std::size_t k = 0; k < width; ++k) numbers[k] = style.literal(finite(table.numbers[first + k], owner));
        if (style.is_paired(table)) numbers.push_back(style.literal(0));
        entries.push_back(numbers.size() == 1 ? numbers[0] : type + '(' + joined(numbers) + ')');
    }
    const std::string count = std::to_string(entries.size());
    return fill(style.spelling->table, {style.declared_type(entry), style.global(table.name), count,
                                        fill(style.spelling->make_array, {type, count, wrapped(entries)})}) +
           '\n';
}

}  // namespace halfway::detail
