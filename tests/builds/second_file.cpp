#include <halfway/batch.hpp>
#include <halfway/emit.hpp>

#include "second_file.hpp"

std::string emitted_in_second_file() { return halfway::emit(halfway::Language::msl, halfway::emitted<halfway::Phong>); }
