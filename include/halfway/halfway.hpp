// halfway: lighting maths written once. Terms, lights, materials and `shade`, on the standard library alone.
#pragma once

#include "core/prologue.inc"

#include "check/tolerance.hpp"
#include "core/packed.hpp"
#include "library.hpp"
#include "lights/classic_light.hpp"
#include "math/compare.hpp"
#include "math/matrix.hpp"
#include "shading/scattering.hpp"
#include "shading/shade.hpp"

#include "core/epilogue.inc"
