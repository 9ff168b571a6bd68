// The bytes of a buffer, as `pack` lays them out.
#pragma once

#include <halfway/halfway.hpp>

#include <span>
#include <vector>

using Bytes = std::vector<std::byte>;

template <class Range>
Bytes packed(const Range& values) {
    Bytes bytes;
    for (const auto& value : values) {
        const auto element = halfway::pack(value);
        bytes.append_range(std::as_bytes(std::span(&element, 1)));
    }
    return bytes;
}
