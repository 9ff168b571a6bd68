// Prints include/halfway/terms/ggx_albedo_table.hpp.
#include "ggx_albedo.hpp"

#include <iomanip>
#include <iostream>

int main() {
    constexpr std::size_t size = ggx_albedo_side * ggx_albedo_side;
    std::cout << "// Made by tools/ggx_albedo.cpp; ./dev tables makes it again.\n#pragma once\n\n"
              << "#include \"../math/table.hpp\"\n\nnamespace halfway::detail {\n\n// clang-format off\n"
              << "inline constexpr auto ggx_albedo_table = constant_table<\"ggx_albedo_table\", " << ggx_albedo_side
              << ">(std::array<vec2f, " << size << ">{{" << std::fixed << std::setprecision(4);
    for (std::size_t i = 0; i < size; ++i) {
        const halfway::vec2d entry = ggx_albedo_entry(i);
        std::cout << (i % 4 == 0 ? "\n    {" : " {") << entry.x << "F, " << entry.y << "F},";
    }
    std::cout << "\n}});\n// clang-format on\n\n}  // namespace halfway::detail\n";
}
