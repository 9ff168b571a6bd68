#include "describe.hpp"

#include <halfway/gltf.hpp>

Subject gltf_material() { return describe(halfway::emitted<halfway::Gltf>); }
