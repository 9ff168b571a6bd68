#include "../support/checks.hpp"
#include "describe.hpp"

#include <halfway/gltf.hpp>

TEST_CASE("the material of glTF agrees") { check_all({describe(halfway::emitted<halfway::Gltf>)}); }
