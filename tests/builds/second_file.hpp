#pragma once

#include <string>

std::string emitted_in_second_file();
