#include "../support/checks.hpp"
#include "../support/shader_text.hpp"
#include "describe.hpp"

#include <halfway/gltf.hpp>

TEST_CASE("the material of glTF agrees") { check_all({describe(halfway::emitted<halfway::Gltf>)}); }

TEST_CASE("the shader of glTF reads well") {
    check_reads_well(emit(halfway::Language::glsl, halfway::emitted<halfway::Gltf>));
}
