// Batches on the widest lanes of the machine that runs the program. Link a target made by halfway_add_dispatch.
#pragma once

#include "halfway.hpp"

#include "core/prologue.inc"

#include "dispatch/dispatched.hpp"

#include "core/epilogue.inc"
