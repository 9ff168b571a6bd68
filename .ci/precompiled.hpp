// What most programs include. clang-tidy reads it once, which saves 5 seconds a file.
#pragma once

#include <halfway/batch.hpp>
#include <halfway/emit.hpp>
#include <halfway/environment.hpp>
#include <halfway/gltf.hpp>
#include <halfway/open_pbr.hpp>

#include <algorithm>
#include <iostream>
#include <random>
#include <sstream>
