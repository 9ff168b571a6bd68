// Turning users' names, comments and numbers into text that every language accepts.
#pragma once

#include "../core/error.hpp"
#include "graph.hpp"
#include "language.hpp"
#include "reserved.hpp"

#include <array>
#include <charconv>
#include <cstddef>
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

/// The shortest text that reads back as the same float, in any locale.
inline std::string shortest(float number) {
    std::array<char, 32> buffer{};
    char* const last = buffer.data() + buffer.size();
    // The short form of the largest float is a little above it, which WGSL refuses.
    const bool largest = number == std::numeric_limits<float>::max() || number == std::numeric_limits<float>::lowest();
    std::string text(buffer.data(), largest ? std::to_chars(buffer.data(), last, static_cast<double>(number)).ptr
                                            : std::to_chars(buffer.data(), last, number).ptr);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

/// Hands out names that differ from each other.
class Scope {
public:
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

    /// An identifier, changed as little as will free it in all four languages.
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
        return reserved.is_loop_name(text) ? text + '_' : text;
    }

    [[nodiscard]] std::string type_name(Type type) const {
        if (type.kind == Type::Kind::structure) return global(type.structure->name);
        if (type.kind == Type::Kind::vector) return std::string(spelling->vector);
        return std::string(type.kind == Type::Kind::scalar ? spelling->scalar : spelling->condition);
    }

    [[nodiscard]] std::string literal(float number) const { return shortest(number).append(spelling->literal_suffix); }
};

inline std::string line(const std::string& statement) { return "    " + statement + '\n'; }

/// A function's first line, broken after each parameter if it is too long.
inline std::string signature(const Style& style, std::string_view result, std::string_view name,
                             const std::vector<std::string>& parameters) {
    constexpr std::size_t widest = 118;
    const std::string whole = fill(style.spelling->function, {result, name, joined(parameters)});
    if (whole.size() <= widest) return whole + " {\n";
    return fill(style.spelling->function, {result, name, "\n        " + joined(parameters, ",\n        ")}) + " {\n";
}

}  // namespace halfway::detail
