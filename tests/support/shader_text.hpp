#pragma once

#include <doctest/doctest.h>

#include <cstddef>
#include <sstream>
#include <string>

inline std::size_t occurrences(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

/// No local or member of this GLSL has a name such as `chosen_4`, and no statement has a line too long to read.
inline void check_reads_well(const std::string& text) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("    ")) continue;
        CHECK_MESSAGE(line.size() <= 120, line);
        const std::string declared = line.substr(0, line.find_first_of("=;"));
        const std::size_t stem = declared.find_last_not_of("0123456789 ");
        const bool is_numbered = declared != line && stem != std::string::npos && declared[stem] == '_' &&
                                 declared.find_first_of("0123456789", stem) != std::string::npos;
        CHECK_MESSAGE((!is_numbered || declared.contains("padding")), line);
    }
}
