// Writes the library's constant tables into the folder that it is given.
#include "anisotropic_albedo.hpp"
#include "charlie_albedo.hpp"
#include "ggx_albedo.hpp"

#include <filesystem>
#include <format>
#include <fstream>
#include <iostream>
#include <string>

namespace {

std::string text_of(double number) { return std::format("{:.4f}F", number); }
std::string text_of(const halfway::vec2d& pair) { return std::format("{{{}, {}}}", text_of(pair.x), text_of(pair.y)); }

/// With no `columns` it is a plain array.
template <class Function>
void write_table(const std::filesystem::path& folder, const std::string& name, std::size_t size, std::size_t columns,
                 Function entry) {
    constexpr bool is_pair = !std::floating_point<decltype(entry(0))>;
    std::string value = std::format("std::array<{}, {}>{{{{", is_pair ? "vec2f" : "float", size);
    for (std::size_t i = 0; i < size; ++i)
        value += (i % (is_pair ? 4 : 8) == 0 ? "\n    " : " ") + text_of(entry(i)) + ',';
    value += "\n}}";
    if (columns > 0) value = std::format("constant_table<\"{}\", {}>({})", name, columns, value);

    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(folder / (name + ".hpp"));
    file << "// Made by tools/tables.cpp; ./dev tables makes it again.\n#pragma once\n\n"
         << "#include \"../math/table.hpp\"\n\nnamespace halfway::detail {\n\n// clang-format off\n"
         << "inline constexpr auto " << name << " = " << value
         << ";\n// clang-format on\n\n}  // namespace halfway::detail\n";
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::invalid_argument("name the folder to write to");
    write_table(argv[1], "ggx_albedo_table", ggx_albedo_side * ggx_albedo_side, ggx_albedo_side, ggx_albedo_entry);
    write_table(argv[1], "charlie_albedo_table", charlie_albedo_rows * charlie_albedo_columns, charlie_albedo_columns,
                charlie_albedo_entry);
    const auto fit = anisotropic_albedo_coefficients();
    write_table(argv[1], "anisotropic_albedo_fit", fit.size(), 0, [&](std::size_t i) { return fit[i]; });
} catch (const std::exception& error) {
    std::cerr << "tables: " << error.what() << '\n';
    return 1;
}
