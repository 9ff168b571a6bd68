#include "../runners/routes.hpp"
#include "../support/checks.hpp"
#include "../support/skip.hpp"

#include <halfway/gltf.hpp>

#include <filesystem>

TEST_CASE("the README's program prints the shader that the README shows") {
    const Scratch scratch;
    scratch.run({HALFWAY_README});
    const std::string shown = file_text(HALFWAY_BLOCKS "/README.glsl");
    CHECK(has(shown, "hw_rim"));
    CHECK(has(scratch.read("log"), shown));
}

TEST_CASE("the manual's GLSL compiles") {
    if (skipped(missing_glslang())) return;
    const Scratch scratch;
    int pages = 0;
    for (const auto& file : std::filesystem::directory_iterator(HALFWAY_BLOCKS)) {
        if (file.path().extension() != ".glsl") continue;
        const std::string text =
            "#version 330 core\n" + file_text(HALFWAY_SHADERS "/halfway.glsl") + file_text(file.path().string());
        CHECK_NOTHROW(scratch.run({HALFWAY_GLSLANG, scratch.write("page.frag", text)}));
        ++pages;
    }
    CHECK(pages >= 2);
}

TEST_CASE("the reference and the agreement table list every definition") {
    const std::string reference = file_text(HALFWAY_DOCS "/reference.md") + file_text(HALFWAY_DOCS "/gltf.md");
    const std::string table = file_text(HALFWAY_DOCS "/agreement.md");
    constexpr auto listed = [](const auto&... entries) { return std::vector{name_of(entries)...}; };
    auto names = halfway::visit_library(listed);
    for (const std::string_view name : halfway::visit_gltf_library(listed)) names.push_back(name);
    for (const std::string_view name : names) {
        const std::string quoted = '`' + std::string(name);
        CHECK_MESSAGE((has(reference, quoted + '(') || has(reference, quoted + '`')), name);
        CHECK_MESSAGE(has(table, "| " + quoted + "` |"), name);
    }
}
