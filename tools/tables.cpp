// Writes the library's constant tables under include/halfway, which it is given.
#include "anisotropic_albedo.hpp"
#include "charlie_albedo.hpp"
#include "ggx_albedo.hpp"
#include "open_pbr.hpp"
#include "warps.hpp"

#include <filesystem>
#include <format>
#include <fstream>
#include <iostream>
#include <string>

namespace {

template <class Entry>
std::string text_of(const Entry& entry) {
    std::string text;
    halfway::detail::for_each_number(
        entry, [&](double number) { text += std::format("{}{:.4f}F", text.empty() ? "" : ", ", number); });
    return std::floating_point<Entry> ? text : '{' + text + '}';
}

/// With no `columns` it is a plain array.
template <class Function>
void write_table(const std::filesystem::path& folder, const std::string& name, std::size_t size, std::size_t columns,
                 Function entry) {
    constexpr std::size_t width = halfway::detail::numbers_in<decltype(entry(0))>();
    std::string value = std::format("std::array<{}, {}>{{{{", width > 1 ? std::format("vec{}f", width) : "float", size);
    for (std::size_t i = 0; i < size; ++i) value += (i % (8 / width) == 0 ? "\n    " : " ") + text_of(entry(i)) + ',';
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
    const auto terms = std::filesystem::path(argv[1]) / "terms", wide = std::filesystem::path(argv[1]) / "wide";
    write_table(terms, "ggx_albedo_table", ggx_albedo_side * ggx_albedo_side, ggx_albedo_side, ggx_albedo_entry);
    write_table(terms, "charlie_albedo_table", charlie_albedo_rows * charlie_albedo_columns, charlie_albedo_columns,
                charlie_albedo_entry);
    const auto fit = anisotropic_albedo_coefficients();
    write_table(terms, "anisotropic_albedo_fit", fit.size(), 0, [&](std::size_t i) { return fit[i]; });
    using namespace open_pbr_fits;
    write_table(terms, "fuzz_table", fuzz_rows * fuzz_columns, fuzz_columns, fuzz_entry);
    const auto dielectric = dielectric_albedo_coefficients();
    write_table(terms, "dielectric_albedo_fit", dielectric.size(), 0, [&](std::size_t i) { return dielectric[i]; });
    warps::visit_tables([&](const char* name, const auto& /*table*/, std::size_t side, auto entry) {
        write_table(wide, name, side * side, side, [&](std::size_t i) { return entry(warps::Cell(i, side)); });
    });
} catch (const std::exception& error) {
    std::cerr << "tables: " << error.what() << '\n';
    return 1;
}
