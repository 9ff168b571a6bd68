#include <halfway/dispatch.hpp>
#include <halfway/emit.hpp>
#include <halfway/environment.hpp>
#include <halfway/gltf.hpp>
#include <halfway/halfway.hpp>
#include <halfway/image.hpp>
#include <halfway/open_pbr.hpp>

static_assert(halfway::schlick_weight(0.5) == 1.0 / 32);
