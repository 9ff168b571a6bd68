// halfway-emit: prints the library's terms and materials as shader source.
#include "common/program.hpp"

#include <halfway/emit.hpp>
#include <halfway/environment.hpp>
#include <halfway/gltf.hpp>
#include <halfway/open_pbr.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <print>
#include <vector>

namespace {

/// What is asked of each material.
struct MaterialOptions {
    bool scattering = false, wide_lights = false;
    std::vector<halfway::FixedMember> fixed;
};

struct Entry {
    std::string name;
    std::string summary;
    bool is_material;
    std::function<void(halfway::Emitter&, const MaterialOptions&)> add_to;
};

template <halfway::AnyTerm T>
Entry entry_for(const T& formula) {
    return {std::string(name_of(formula)), std::string(formula.summary), false,
            [formula](halfway::Emitter& emitter, const MaterialOptions&) { emitter.add(formula); }};
}

template <template <class> class M>
Entry entry_for(halfway::Emitted<M> material) {
    return {std::string(name_of(material)), "A material, with its struct, its lights and the sum over them.", true,
            [material](halfway::Emitter& emitter, const MaterialOptions& options) {
                emitter.add(with_fixed(material, options.fixed));
                if (options.scattering) emitter.add(scattering_of(with_fixed(material, options.fixed)));
                if (options.wide_lights) emitter.add(wide_lights_of(with_fixed(material, options.fixed)));
            }};
}

/// Levenshtein's distance.
std::size_t edits(const std::string& a, const std::string& b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t k = 1; k <= b.size(); ++k) {
            const std::size_t replaced = diagonal + (letter == b[k - 1] ? 0 : 1);
            diagonal = std::exchange(row[k], std::min({replaced, row[k] + 1, row[k - 1] + 1}));
        }
    }
    return row.back();
}

Entry find(std::vector<Entry> entries, const std::string& name) {
    const auto remoteness = [&](const Entry& entry) {
        return std::tuple(!entry.name.contains(name), edits(name, entry.name), entry.name);
    };
    std::ranges::sort(entries, {}, remoteness);
    if (entries[0].name == name) return entries[0];
    throw std::runtime_error("nothing is named \"" + name + "\"; the nearest are " + entries[0].name + ", " +
                             entries[1].name + " and " + entries[2].name + " (see --list)");
}

halfway::Language language_of(const std::string& path) {
    const std::string ending = ending_of(path);
    if (ending == ".metal" || ending == ".msl") return halfway::Language::msl;
    if (ending == ".hlsl" || ending == ".hlsli" || ending == ".fx" || ending == ".fxh") return halfway::Language::hlsl;
    if (ending == ".cuh" || ending == ".cu") return halfway::Language::cuda;
    if (ending == ".essl") return halfway::Language::essl;
    return ending == ".wgsl" ? halfway::Language::wgsl : halfway::Language::glsl;
}

}  // namespace

int main(int argc, char** argv) {
    using halfway::Language;
    const std::map<std::string, Language> languages{{"glsl", Language::glsl}, {"essl", Language::essl},
                                                    {"msl", Language::msl},   {"hlsl", Language::hlsl},
                                                    {"wgsl", Language::wgsl}, {"cuda", Language::cuda}};
    std::vector<std::string> names;
    std::string language;
    std::string output;
    halfway::EmitOptions options;
    MaterialOptions of_materials;
    std::vector<std::pair<std::string, std::string>> fixed;
    bool list = false;

    CLI::App app("Prints halfway's terms and materials, and all that they call, as shader source.", "halfway-emit");
    app.add_option("names", names, "Terms and materials; with none, all but those of gltf.hpp and open_pbr.hpp");
    app.add_option("-l,--language", language, "The shader language; by default that of the output's ending, or glsl")
        ->check(CLI::IsMember(languages));
    app.add_option("-o,--output", output, "The file to write, in place of standard output");
    app.add_option("--prefix", options.prefix, "Starts each function's and struct's name")->capture_default_str();
    app.add_option("--max-lights", options.max_lights, "The length of the light array")
        ->check(CLI::Range(1, 1024))
        ->capture_default_str();
    app.add_flag("--load-lights", options.load_lights,
                 "Take lights from your own hw_load_light, and not from an array");
    app.add_flag("--scattering", of_materials.scattering, "Add each material's eval, density and sample");
    app.add_flag("--wide-lights", of_materials.wide_lights, "Add each material's area lights, environments and probes");
    app.add_option("--fix", fixed,
                   "A member and its value, as in --fix metallic 0; for a vector, that of each component")
        ->type_name("MEMBER NUMBER")
        ->check(CLI::Validator(CLI::Number).application_index(1).description(""))
        ->allow_extra_args(false);
    app.add_flag("--list", list, "List the names and stop");

    return run_program(app, argc, argv, [&] {
        constexpr auto listed = [](const auto&... all) { return std::vector{entry_for(all)...}; };
        const auto usual = halfway::visit_library(listed);
        auto entries = usual;
        std::ranges::copy(halfway::visit_gltf_library(listed), std::back_inserter(entries));
        std::ranges::copy(halfway::visit_open_pbr_library(listed), std::back_inserter(entries));
        if (list) {
            for (const Entry& entry : entries) std::println("{:27}{}", entry.name, entry.summary);
            return 0;
        }
        halfway::Emitter emitter(language.empty() ? language_of(output) : languages.at(language), options);
        std::vector<Entry> chosen = names.empty() ? usual : std::vector<Entry>{};
        for (const std::string& name : names) chosen.push_back(find(entries, name));
        if ((of_materials.scattering || of_materials.wide_lights || !fixed.empty()) &&
            std::ranges::none_of(chosen, &Entry::is_material))
            throw std::runtime_error("--fix, --scattering and --wide-lights need the name of a material");
        for (const auto& [member, number] : fixed) of_materials.fixed.emplace_back(member, std::stod(number));
        of_materials.scattering = of_materials.scattering || names.empty();
        for (const Entry& entry : chosen) entry.add_to(emitter, of_materials);
        if (!output.empty()) {
            write_whole(output, emitter.text());
        } else if (!(std::cout << emitter.text() << std::flush)) {
            throw std::runtime_error("cannot write to standard output");
        }
        return 0;
    });
}
