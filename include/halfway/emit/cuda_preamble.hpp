// What shader languages have built in, and CUDA has not.
#pragma once

#include <string_view>

namespace halfway::detail {

/// Renderers define operators for float3, and functions such as `reflect`, in ways of their own. So these vectors
/// derive from CUDA's, their operators are templates that take no others, and each call is qualified.
inline constexpr std::string_view cuda_preamble = R"(#ifndef HALFWAY_CUDA_VECTORS
#define HALFWAY_CUDA_VECTORS
namespace hw {

struct vec2 : float2 {
    using vector = vec2;
    vec2() = default;
    __host__ __device__ constexpr vec2(float2 v) : float2(v) {}
    __host__ __device__ constexpr vec2(float a, float b) : float2{a, b} {}
    __host__ __device__ constexpr explicit vec2(float a) : float2{a, a} {}
};

struct vec3 : float3 {
    using vector = vec3;
    vec3() = default;
    __host__ __device__ constexpr vec3(float3 v) : float3(v) {}
    __host__ __device__ constexpr vec3(float a, float b, float c) : float3{a, b, c} {}
    __host__ __device__ constexpr explicit vec3(float a) : float3{a, a, a} {}
};

struct vec4 : float4 {
    using vector = vec4;
    vec4() = default;
    __host__ __device__ constexpr vec4(float4 v) : float4(v) {}
    __host__ __device__ constexpr vec4(float a, float b, float c, float d) : float4{a, b, c, d} {}
    __host__ __device__ constexpr vec4(vec2 v, float c, float d) : float4{v.x, v.y, c, d} {}
    __host__ __device__ constexpr vec4(vec3 v, float d) : float4{v.x, v.y, v.z, d} {}
    __host__ __device__ constexpr explicit vec4(float a) : float4{a, a, a, a} {}
    __host__ __device__ constexpr vec2 xy() const { return {x, y}; }
    __host__ __device__ constexpr vec3 xyz() const { return {x, y, z}; }
};

// m[i] is column i.
struct mat3 {
    struct alignas(16) {
        vec3 value;
    } columns[3];
    mat3() = default;
    __host__ __device__ constexpr mat3(vec3 a, vec3 b, vec3 c) : columns{{a}, {b}, {c}} {}
    __host__ __device__ constexpr vec3& operator[](int i) { return columns[i].value; }
    __host__ __device__ constexpr const vec3& operator[](int i) const { return columns[i].value; }
};

template <class F> __device__ float each(float a, float b, F f) { return f(a, b); }
template <class F> __device__ vec2 each(vec2 a, vec2 b, F f) { return {f(a.x, b.x), f(a.y, b.y)}; }
template <class F> __device__ vec3 each(vec3 a, vec3 b, F f) { return {f(a.x, b.x), f(a.y, b.y), f(a.z, b.z)}; }
template <class F> __device__ vec4 each(vec4 a, vec4 b, F f) { return {hw::each(a.xyz(), b.xyz(), f), f(a.w, b.w)}; }

#define HALFWAY_OPERATOR(op) \
    template <class V> __device__ typename V::vector operator op(V a, V b) { \
        return hw::each(a, b, [](float p, float q) { return p op q; }); \
    } \
    template <class V> __device__ typename V::vector operator op(V a, float b) { return a op V(b); } \
    template <class V> __device__ typename V::vector operator op(float a, V b) { return V(a) op b; } \
    template <class V> __device__ typename V::vector& operator op##=(V& a, V b) { return a = a op b; } \
    template <class V> __device__ typename V::vector& operator op##=(V& a, float b) { return a = a op b; }
HALFWAY_OPERATOR(+)
HALFWAY_OPERATOR(-)
HALFWAY_OPERATOR(*)
HALFWAY_OPERATOR(/)
#undef HALFWAY_OPERATOR
template <class V> __device__ typename V::vector operator-(V a) { return a * -1.0f; }
__device__ inline vec3 operator*(const mat3& m, vec3 v) { return m[0] * v.x + m[1] * v.y + m[2] * v.z; }

// An unqualified call cannot find these through its arguments, so yours are never ambiguous.
namespace functions {
#define HALFWAY_OF_ONE(name, value) \
    template <class T> __device__ T name(T a) { return hw::each(a, a, [](float p, float) { return value; }); }
#define HALFWAY_OF_TWO(name, value) \
    template <class T> __device__ T name(T a, T b) { return hw::each(a, b, [](float p, float q) { return value; }); }
HALFWAY_OF_ONE(abs, fabsf(p))
HALFWAY_OF_ONE(floor, floorf(p))
HALFWAY_OF_ONE(sign, p > 0.0f ? 1.0f : p < 0.0f ? -1.0f : 0.0f)
HALFWAY_OF_ONE(sqrt, sqrtf(p))
HALFWAY_OF_ONE(rsqrt, rsqrtf(p))
HALFWAY_OF_ONE(exp2, exp2f(p))
HALFWAY_OF_ONE(log2, log2f(p))
HALFWAY_OF_TWO(min, fminf(p, q))
HALFWAY_OF_TWO(max, fmaxf(p, q))
HALFWAY_OF_TWO(step, q < p ? 0.0f : 1.0f)
#undef HALFWAY_OF_TWO
#undef HALFWAY_OF_ONE
template <class T> __device__ T clamp(T x, T low, T high) { return functions::min(functions::max(x, low), high); }
__device__ inline float dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
__device__ inline float dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
__device__ inline float dot(vec4 a, vec4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
template <class V> __device__ float length(V v) { return sqrtf(functions::dot(v, v)); }
__device__ inline vec3 reflect(vec3 i, vec3 n) { return i - 2.0f * functions::dot(n, i) * n; }
__device__ inline vec3 cross(vec3 a, vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
__device__ inline mat3 transpose(const mat3& m) {
    return {{m[0].x, m[1].x, m[2].x}, {m[0].y, m[1].y, m[2].y}, {m[0].z, m[1].z, m[2].z}};
}
__device__ inline vec4 look_up(cudaTextureObject_t image, vec2 uv, float level) {
    return tex2DLod<float4>(image, uv.x, uv.y, level);
}
}  // namespace functions
using namespace functions;

}  // namespace hw
#endif
)";

}  // namespace halfway::detail
