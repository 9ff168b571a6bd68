// Between interleaved memory and planes.
#pragma once

#include "../core/inlining.hpp"

#include <xsimd/xsimd.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace halfway::detail {

template <class Arch>
struct Transpose {
    using Register = xsimd::batch<float, Arch>;
    static constexpr std::size_t size = Register::size;

    /// Reads `Width` floats from each of `size` rows into planes that lie `pitch` floats apart.
    /// It may load 16 bytes of a row, so another row must follow the last, and `stride` is at least 12.
    template <std::size_t Width>
    HALFWAY_INLINE static void to_planes(const std::byte* rows, std::size_t stride, float* planes, std::size_t pitch) {
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16 && Width == 3) {
            if (stride == 3 * sizeof(float)) {
                from_triples(reinterpret_cast<const float*>(rows), planes, pitch);
                return;
            }
        }
#endif
#if XSIMD_WITH_AVX2
        if constexpr (size == 8 && Width == 1) {
            if (stride == 16) {
                first_of_each_four(reinterpret_cast<const float*>(rows), planes);
                return;
            }
        }
#endif
        gather<Width>([&](std::size_t i) HALFWAY_INLINE_LAMBDA { return rows + i * stride; }, planes, pitch);
    }

    /// The same for rows that lie anywhere: `row(i)` is the address of one. It may load up to 12 bytes past its floats.
    /// On many processors an instruction that gathers one float of each row takes longer than this does for four.
    template <std::size_t Width, class Row>
    HALFWAY_INLINE static void gather(const Row& row, float* planes, std::size_t pitch) {
#if XSIMD_WITH_SSE2
        const Register a = every_fourth_row(row, 0), b = every_fourth_row(row, 1);
        const Register c = every_fourth_row(row, 2), d = every_fourth_row(row, 3);
        const Register low_ac = zip<false>(a, c), low_bd = zip<false>(b, d);
        zip<false>(low_ac, low_bd).store_unaligned(planes);
        if constexpr (Width > 1) zip<true>(low_ac, low_bd).store_unaligned(planes + pitch);
        if constexpr (Width > 2) zip<false>(zip<true>(a, c), zip<true>(b, d)).store_unaligned(planes + 2 * pitch);
        if constexpr (Width > 3) zip<true>(zip<true>(a, c), zip<true>(b, d)).store_unaligned(planes + 3 * pitch);
        if constexpr (Width > 4) {
            gather<Width - 4>([&](std::size_t i) HALFWAY_INLINE_LAMBDA { return row(i) + 4 * sizeof(float); },
                              planes + 4 * pitch, pitch);
        }
#else
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t k = 0; k < Width; ++k)
                std::memcpy(planes + k * pitch + i, row(i) + k * sizeof(float), sizeof(float));
        }
#endif
    }

    /// Writes three floats to each of `size` rows, and nothing between them. Another row must follow the last here too:
    /// GCC turns the masked stores into an instruction that faults on the float that it leaves alone.
    HALFWAY_INLINE static void to_rows(const float* planes, std::size_t pitch, std::byte* rows, std::size_t stride) {
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16) {
            if (stride == 3 * sizeof(float)) {
                to_triples(planes, pitch, reinterpret_cast<float*>(rows));
                return;
            }
        }
#endif
#ifdef __AVX512VL__
        if constexpr (size == 16) {
            const auto plane = [&](std::size_t k) { return Register::load_unaligned(planes + k * pitch); };
            const Register low_xz = zip<false>(plane(0), plane(2)), low_y = zip<false>(plane(1), plane(1));
            const Register high_xz = zip<true>(plane(0), plane(2)), high_y = zip<true>(plane(1), plane(1));
            to_every_fourth_row(zip<false>(low_xz, low_y), rows, 4 * stride);
            to_every_fourth_row(zip<true>(low_xz, low_y), rows + stride, 4 * stride);
            to_every_fourth_row(zip<false>(high_xz, high_y), rows + 2 * stride, 4 * stride);
            to_every_fourth_row(zip<true>(high_xz, high_y), rows + 3 * stride, 4 * stride);
            return;
        }
#endif
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t k = 0; k < 3; ++k) {
                std::memcpy(rows + i * stride + k * sizeof(float), planes + k * pitch + i, sizeof(float));
            }
        }
    }

private:
#if XSIMD_WITH_SSE2
    /// Each 128-bit part of the result is one row.
    HALFWAY_INLINE static Register every_fourth_row(const auto& address, std::size_t first) {
        const auto row = [&](std::size_t i) HALFWAY_INLINE_LAMBDA {
            return _mm_loadu_ps(reinterpret_cast<const float*>(address(first + 4 * i)));
        };
        if constexpr (size == 4) return row(0);
#if XSIMD_WITH_AVX
        if constexpr (size == 8) return _mm256_set_m128(row(1), row(0));
#endif
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16) {
            const __m512 half = _mm512_insertf32x4(_mm512_castps128_ps512(row(0)), row(1), 1);
            return _mm512_insertf32x4(_mm512_insertf32x4(half, row(2), 2), row(3), 3);
        }
#endif
    }

    /// Interleaves within each 128-bit part. What xsimd's zip does across the parts differs between its versions.
    template <bool High>
    HALFWAY_INLINE static Register zip(Register a, Register b) {
        if constexpr (size == 4) return High ? _mm_unpackhi_ps(a, b) : _mm_unpacklo_ps(a, b);
#if XSIMD_WITH_AVX
        if constexpr (size == 8) return High ? _mm256_unpackhi_ps(a, b) : _mm256_unpacklo_ps(a, b);
#endif
#if XSIMD_WITH_AVX512F
        if constexpr (size == 16) return High ? _mm512_unpackhi_ps(a, b) : _mm512_unpacklo_ps(a, b);
#endif
    }
#endif

#if XSIMD_WITH_AVX2
    HALFWAY_INLINE static void first_of_each_four(const float* fours, float* plane) {
        const auto four_rows = [&](std::size_t i) {
            return _mm256_castps_pd(_mm256_unpacklo_ps(_mm256_loadu_ps(fours + i), _mm256_loadu_ps(fours + i + 8)));
        };
        const __m256 even_then_odd = _mm256_castpd_ps(_mm256_unpacklo_pd(four_rows(0), four_rows(16)));
        _mm256_storeu_ps(plane, _mm256_permutevar8x32_ps(even_then_odd, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
    }
#endif

#ifdef __AVX512VL__
    HALFWAY_INLINE static void to_every_fourth_row(__m512 four_rows, std::byte* first, std::size_t step) {
        constexpr __mmask8 xyz = 7;
        _mm_mask_storeu_ps(first, xyz, _mm512_castps512_ps128(four_rows));
        _mm_mask_storeu_ps(first + step, xyz, _mm512_extractf32x4_ps(four_rows, 1));
        _mm_mask_storeu_ps(first + 2 * step, xyz, _mm512_extractf32x4_ps(four_rows, 2));
        _mm_mask_storeu_ps(first + 3 * step, xyz, _mm512_extractf32x4_ps(four_rows, 3));
    }
#endif

#if XSIMD_WITH_AVX512F
    /// Lane i of the result is float Source(i) of the 48 in a, b and c.
    template <auto Source>
    HALFWAY_INLINE static __m512 pick(__m512 a, __m512 b, __m512 c) {
        struct Plan {
            std::array<std::int32_t, 16> indices{};
            std::uint16_t from_c = 0;
        };
        static constexpr Plan plan = [] {
            Plan made;
            for (std::size_t i = 0; i < 16; ++i) {
                made.indices[i] = static_cast<std::int32_t>(Source(i));
                if (Source(i) >= 32) made.from_c |= static_cast<std::uint16_t>(1U << i);
            }
            return made;
        }();
        const __m512i indices = _mm512_loadu_si512(plan.indices.data());
        return _mm512_mask_permutexvar_ps(_mm512_permutex2var_ps(a, indices, b), plan.from_c, indices, c);
    }

    template <std::size_t Component>
    static constexpr std::size_t in_triples(std::size_t lane) {
        return 3 * lane + Component;
    }

    template <std::size_t Third>
    static constexpr std::size_t in_planes(std::size_t lane) {
        return (16 * Third + lane) % 3 * 16 + (16 * Third + lane) / 3;
    }

    HALFWAY_INLINE static void from_triples(const float* triples, float* planes, std::size_t pitch) {
        const __m512 a = _mm512_loadu_ps(triples), b = _mm512_loadu_ps(triples + 16), c = _mm512_loadu_ps(triples + 32);
        _mm512_storeu_ps(planes, pick<in_triples<0>>(a, b, c));
        _mm512_storeu_ps(planes + pitch, pick<in_triples<1>>(a, b, c));
        _mm512_storeu_ps(planes + 2 * pitch, pick<in_triples<2>>(a, b, c));
    }

    HALFWAY_INLINE static void to_triples(const float* planes, std::size_t pitch, float* triples) {
        const __m512 x = _mm512_loadu_ps(planes), y = _mm512_loadu_ps(planes + pitch),
                     z = _mm512_loadu_ps(planes + 2 * pitch);
        _mm512_storeu_ps(triples, pick<in_planes<0>>(x, y, z));
        _mm512_storeu_ps(triples + 16, pick<in_planes<1>>(x, y, z));
        _mm512_storeu_ps(triples + 32, pick<in_planes<2>>(x, y, z));
    }
#endif
};

}  // namespace halfway::detail
