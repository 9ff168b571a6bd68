// Images that a term looks up: a view of your memory on the CPU, and a texture in a shader.
#pragma once

#include "halfway.hpp"

#include "core/prologue.inc"

#include "math/look_up.hpp"

#include "core/epilogue.inc"
