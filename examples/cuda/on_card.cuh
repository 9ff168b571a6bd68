// Arrays in a card's memory.
#pragma once

#include <cuda_runtime.h>

#include <memory>
#include <stdexcept>
#include <vector>

inline void require(cudaError_t status) {
    if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

template <class T>
using OnCard = std::unique_ptr<T, decltype(&cudaFree)>;

/// The same bytes as the kernel's type, such as hw_Light for a Packed<Light>.
template <class T, class OnHost>
OnCard<T> uploaded(const std::vector<OnHost>& values) {
    static_assert(sizeof(T) == sizeof(OnHost));
    T* memory = nullptr;
    require(cudaMalloc(&memory, values.size() * sizeof(T)));
    OnCard<T> owned(memory, cudaFree);
    require(cudaMemcpy(memory, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
    return owned;
}

template <class T, class OnHost>
void download(const OnCard<T>& from, std::vector<OnHost>& values) {
    require(cudaGetLastError());
    require(cudaMemcpy(values.data(), from.get(), values.size() * sizeof(T), cudaMemcpyDeviceToHost));
}
