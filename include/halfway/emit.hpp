// Prints terms, structs and materials as GLSL, MSL, HLSL, WGSL or CUDA, on the standard library alone.
#pragma once

#include "halfway.hpp"

#include "core/prologue.inc"

#include "emit/emitter.hpp"

#include "core/epilogue.inc"
