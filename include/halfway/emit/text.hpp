// Turning users' names, comments and numbers into text that every language accepts.
#pragma once

#include "../core/error.hpp"
#include "constants.hpp"
#include "graph.hpp"
#include "language.hpp"
#include "reserved.hpp"

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace halfway::detail {

inline std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

inline std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ") {
    std::string text;
    for (const std::string& part : parts) text.append(text.empty() ? "" : separator).append(part);
    return text;
}

/// The same, in lines of their own if they are long.
inline std::string wrapped(const std::vector<std::string>& parts) {
    constexpr std::size_t room = 108;
    if (std::string whole = joined(parts); whole.size() <= room - 20) return whole;
    std::string text;
    std::size_t used = room;
    for (const std::string& part : parts) {
        const bool fits = used + part.size() + 2 <= room;
        text.append(text.empty() ? "" : ",").append(fits ? " " : "\n        ").append(part);
        used = (fits ? used + 2 : 0) + part.size();
    }
    return text;
}

/// "BlinnPhong" gives "blinn_phong".
inline std::string snake_case(std::string_view name) {
    std::string text;
    bool after_lower = false;
    for (const char letter : name) {
        const bool upper = letter >= 'A' && letter <= 'Z';
        if (upper && after_lower) text += '_';
        text += upper ? static_cast<char>(letter - 'A' + 'a') : letter;
        after_lower = !upper && letter != '_';
    }
    return text;
}

/// `owner` says where the name is from, such as `term "rim"`.
inline void require_identifier(std::string_view name, const std::string& owner) {
    constexpr std::string_view allowed = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr std::size_t longest = 200;  // WebGL allows 256, and a prefix or suffix may be added
    const bool valid = !name.empty() && name.size() <= longest &&
                       name.find_first_not_of(allowed) == std::string_view::npos && (name[0] < '0' || name[0] > '9');
    if (!valid) {
        fail(owner + ": " + in_quotes(name) +
             " is no identifier; use up to 200 letters, digits and underscores, with no digit first");
    }
}

/// One line of plain ASCII that cannot end the comment or, by a backslash or its trigraph, continue it.
inline std::string comment(std::string_view text) {
    std::string made = "// ";
    for (const char letter : text) {
        const bool safe = letter >= ' ' && letter <= '~' && letter != '\\' && (letter != '?' || made.back() != '?');
        made += safe ? letter : ' ';
    }
    return made.erase(made.find_last_not_of(' ') + 1) + '\n';
}

/// The shortest text that reads back as the same float, in any locale. Apple's systems before 2023 have no
/// std::to_chars for floats.
inline std::string shortest(float number) {
    using Limits = std::numeric_limits<float>;
    // The short form of the largest float is a little above it, which WGSL refuses.
    const bool largest = number == Limits::max() || number == Limits::lowest();
    std::array<char, 32> buffer{};
    for (int digits = largest ? std::numeric_limits<double>::max_digits10 : Limits::digits10;; ++digits) {
        static_cast<void>(std::snprintf(buffer.data(), buffer.size(), "%.*g", digits, static_cast<double>(number)));
        if (digits >= Limits::max_digits10 || std::strtof(buffer.data(), nullptr) == number) break;
    }
    std::string text = buffer.data();
    constexpr std::string_view not_the_point = "0123456789+-e";
    const std::size_t point = text.find_first_not_of(not_the_point);
    if (point != std::string::npos) {
        text[point] = '.';  // a locale's own may take several bytes
        return text.erase(point + 1, text.find_first_of(not_the_point, point) - point - 1);
    }
    return text.find('e') == std::string::npos ? text + ".0" : text;
}

/// Hands out names that differ from each other.
class Scope {
public:
    [[nodiscard]] bool is_free(const std::string& name) const { return !uses_.contains(name); }
    void release(const std::string& name) { uses_.erase(name); }
    void claim(const std::string& name) { uses_.try_emplace(name, 1); }

    std::string unique(const std::string& name) {
        std::string candidate = name;
        while (!uses_.try_emplace(candidate, 1).second) {
            candidate = name + (name.ends_with('_') ? "" : "_") + std::to_string(++uses_[name]);
        }
        return candidate;
    }

private:
    std::unordered_map<std::string, std::size_t> uses_;
};

/// A language's spellings together with the names that the user's prefix gives.
struct Style {
    const Spelling* spelling;
    std::string prefix;
    ReservedNames reserved{};

    /// An identifier, changed as little as will free it in every language.
    [[nodiscard]] std::string legal(std::string_view name) const {
        std::string text;
        for (const char letter : name) {
            if (letter != '_' || !text.ends_with('_')) text += letter;
        }
        if (text.starts_with('_')) return 'x' + text;
        if (reserved.has_reserved_start(text)) return "x_" + text;
        return reserved.is_word(text) ? text + '_' : text;
    }

    [[nodiscard]] std::string global(std::string_view name) const {
        const std::string text = legal(prefix + std::string(name));
        return reserved.is_global(text) ? text + '_' : text;
    }

    [[nodiscard]] std::string type_name(Type type) const {
        switch (type.kind) {
            case Kind::scalar: return std::string(spelling->scalar);
            case Kind::condition: return "bool";
            case Kind::image: return std::string(spelling->image);
            case Kind::vector: return fill(spelling->vector, {std::to_string(type.width)});
            case Kind::matrix: return std::string(spelling->matrix);
            default: return global(type.compound->name);
        }
    }

    [[nodiscard]] std::string precision_of(Type type) const {
        return std::string(type.kind == Kind::condition || type.compound != nullptr ? "" : spelling->precision);
    }
    /// Whether each of the table's numbers is the first of a 2-vector.
    [[nodiscard]] bool is_paired(const Table& table) const {
        return spelling->pairs_scalar_entries && table.entry.width < 2;
    }
    [[nodiscard]] std::string declared_type(Type type) const { return precision_of(type) + type_name(type); }
    [[nodiscard]] std::string declared(Type type, std::string_view name) const {
        return fill(spelling->typed_name, {declared_type(type), name});
    }

    [[nodiscard]] std::string literal(float number) const { return shortest(number).append(spelling->literal_suffix); }
};

inline std::string line(const std::string& statement) { return "    " + statement + '\n'; }

inline std::string indented(const std::string& lines) {
    std::string text;
    for (const char letter : lines) text.append(text.empty() || text.back() == '\n' ? "    " : "") += letter;
    return text;
}

/// A function's first line, broken after each parameter if it is too long.
inline std::string signature(const Style& style, std::string_view result, std::string_view name,
                             const std::vector<std::string>& parameters) {
    constexpr std::size_t widest = 118;
    const std::string whole = fill(style.spelling->function, {result, name, joined(parameters)});
    const std::string opening = " {\n" + std::string(style.spelling->start_of_body);
    if (whole.size() <= widest) return whole + opening;
    return fill(style.spelling->function, {result, name, "\n        " + joined(parameters, ",\n        ")}) + opening;
}

}  // namespace halfway::detail
