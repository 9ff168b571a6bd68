// Strings as template arguments: the names of terms, parameters, structs and fields.
#pragma once

#include <cstddef>
#include <string_view>

namespace halfway {

template <std::size_t Capacity>
struct Name {
    char text[Capacity]{};

    constexpr Name() = default;
    constexpr Name(const char (&literal)[Capacity]) : Name(std::string_view(literal, Capacity)) {}
    explicit constexpr Name(std::string_view letters) {
        for (std::size_t i = 0; i < letters.size(); ++i) text[i] = letters[i];
    }

    [[nodiscard]] constexpr std::string_view view() const { return text; }
};

}  // namespace halfway
