// Names that some language keeps for itself. One list serves all four, so that a name is the same in each.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace halfway::detail {

inline constexpr std::string_view reserved_words =
    // C++, and so Metal
    "alignas alignof and and_eq asm assert auto bitand bitor break case catch char16_t char32_t char8_t class co_await "
    "co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete "
    "do dynamic_cast else enum explicit export extern false final for friend goto if inline main mutable namespace new "
    "noexcept not not_eq nullptr operator or or_eq override private protected public register reinterpret_cast "
    "requires return signed sizeof static static_assert static_cast std struct switch template this thread_local throw "
    "true try typedef typeid typename union unsigned using virtual void volatile wchar_t while xor xor_eq defined "
    // Metal
    "constant device fragment kernel mesh metal object_data ptrdiff_t ray_data size_t stitchable thread threadgroup "
    "threadgroup_imageblock vertex visible LightPointer INFINITY MAXFLOAT NAN NULL HUGE_VALF HUGE_VALH "
    // GLSL
    "active atomic_uint attribute buffer cast centroid coherent common discard external filter flat highp in inout "
    "input interface invariant layout lowp mediump noinline noperspective out output packed partition patch precise "
    "precision readonly resource restrict sample shared smooth subroutine superp uniform varying writeonly VULKAN "
    "devicecoherent nonprivate queuefamilycoherent shadercallcoherent subgroupcoherent workgroupcoherent "
    // HLSL
    "AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader ConstantBuffer "
    "ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader GeometryShader HullShader Hullshader "
    "InputPatch LineStream OutputPatch PixelShader PointStream RasterizerState RenderTargetView StructuredBuffer "
    "TriangleStream VertexShader asm_fragment cbuffer column_major compile compile_fragment fxgroup globallycoherent "
    "groupshared indices line lineadj linear matrix nointerpolation packoffset pass payload pixelfragment point "
    "primitives row_major snorm stateblock stateblock_state string tbuffer technique technique10 technique11 triangle "
    "triangleadj unorm vector vertexfragment vertices "
    // WGSL
    "Self abstract alias array as async atomic await become binding_array bitcast const_assert continuing crate "
    "debugger demote demote_to_helper diagnostic enable extends fallthrough finally fn from get impl implements import "
    "instanceof let loop macro macro_rules match meta mod module move mut nil non_coherent noncoherent null of package "
    "premerge priv ptr pub ref regardless require self set super target trait type typeof unless unsafe unsized use "
    "var wgsl where with yield "
    // Built-in functions
    "bitCount bitfieldExtract bitfieldInsert bitfieldReverse findLSB findMSB floatBitsToInt floatBitsToUint "
    "greaterThan "
    "greaterThanEqual intBitsToFloat lessThan lessThanEqual matrixCompMult notEqual outerProduct packHalf2x16 "
    "packSnorm2x16 packUnorm2x16 texelFetch texelFetchOffset uintBitsToFloat unpackHalf2x16 unpackSnorm2x16 "
    "unpackUnorm2x16 "
    "abs acos acosh all any asin asinh atan atan2 atanh barrier ceil clamp clip copysign cos cosh cospi cross dFdx "
    "dFdy ddx ddy degrees determinant dfdx dfdy distance distance_squared dot dpdx dpdy dst equal exp exp10 exp2 fabs "
    "faceForward faceforward fast fdim floor fma fmax fmin fmod frac fract frexp fwidth inverse inverseSqrt "
    "inversesqrt isfinite isinf isnan ldexp length length_squared lerp lit log log10 log2 mad max max3 median3 min "
    "min3 "
    "mix modf mul noise normalize pow powr radians rcp reflect refract rint round roundEven rsqrt saturate select sign "
    "signbit sin sincos sinh sinpi smoothstep sqrt step tan tanh tanpi transpose trunc ";

/// Types come in families, such as float, float3 and float3x3, or vec3 and vec3f.
inline constexpr std::string_view reserved_types =
    "bfloat bool bvec char dmat double dvec dword f16 f32 f64 fixed float float16_t float32_t float64_t fvec half hvec "
    "i32 int int8_t int16_t int32_t int64_t ivec long mat min10float min12int min16float min16int min16uint short u32 "
    "uchar uint uint8_t uint16_t uint32_t uint64_t ulong ushort uvec vec ";

inline constexpr std::string_view reserved_starts =
    "FLT_ GL_ HALF_ M_ RW SV_ Sampler Texture depth2d depthcube gl_ iimage image isampler itexture packed_ sampler "
    "subpassInput texture uimage usampler utexture webgl_ ";

class ReservedNames {
public:
    /// True if appending an underscore makes the name free.
    [[nodiscard]] bool is_word(std::string_view name) const {
        for (std::size_t stem = 0; (stem = name.find_first_of("1234", stem + 1)) != std::string_view::npos;) {
            const bool sized = name.find_first_not_of("1234xfhiu", stem) == std::string_view::npos;
            if (sized && has(types_, name.substr(0, stem))) return true;
        }
        return has(words_, name) || has(types_, name);
    }

    /// True if a name of the light loop's own would hide a function or struct of this name.
    [[nodiscard]] bool is_loop_name(std::string_view name) const { return has(loop_names_, name); }

    /// True if the name needs a different start.
    [[nodiscard]] bool has_reserved_start(std::string_view name) const {
        return std::any_of(starts_.begin(), starts_.end(),
                           [&](std::string_view start) { return name.starts_with(start); });
    }

private:
    using Words = std::vector<std::string_view>;

    static Words sorted(std::string_view list) {
        Words words;
        for (std::size_t end = 0; (end = list.find(' ')) != std::string_view::npos; list.remove_prefix(end + 1)) {
            words.push_back(list.substr(0, end));
        }
        std::sort(words.begin(), words.end());
        return words;
    }

    static bool has(const Words& words, std::string_view name) {
        return std::binary_search(words.begin(), words.end(), name);
    }

    Words words_ = sorted(reserved_words);
    Words types_ = sorted(reserved_types);
    Words starts_ = sorted(reserved_starts);
    Words loop_names_ = sorted("ambient_light i light_count lights material parts received surface unit_frame view ");
};

}  // namespace halfway::detail
