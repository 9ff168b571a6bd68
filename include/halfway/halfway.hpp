// halfway: lighting maths written once. Terms, lights, materials and `shade`, on the standard library alone.
#pragma once

#include "core/prologue.inc"

#include "core/packed.hpp"
#include "library.hpp"
#include "shading/shade.hpp"
#include "shading/tolerance.hpp"

#include "core/epilogue.inc"
