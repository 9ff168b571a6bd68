// Wide lights: rectangles, discs, spheres, environments and probes, on the standard library alone.
#pragma once

#include "halfway.hpp"

#include "core/prologue.inc"

#include "wide/wide_scene.hpp"

#include "core/epilogue.inc"
