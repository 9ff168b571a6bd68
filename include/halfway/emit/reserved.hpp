// Names that some language keeps for itself. One list serves all, so that a name is the same in each.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace halfway::detail {

inline constexpr std::string_view reserved_words =
    // C++, and so Metal
    "alignas alignof and and_eq asm assert auto bitand bitor break case catch char16_t char32_t char8_t class "
    "co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
    "default delete do dynamic_cast else enum explicit export extern false final for friend goto if inline main "
    "mutable namespace new noexcept not not_eq nullptr operator or or_eq override private protected public register "
    "reinterpret_cast requires return signed sizeof static static_assert static_cast std struct switch template this "
    "thread_local throw true try typedef typeid typename union unsigned using virtual void volatile wchar_t while xor "
    "xor_eq defined "
    // Metal
    "constant device fragment kernel mesh metal object_data ptrdiff_t ray_data size_t stitchable thread threadgroup "
    "threadgroup_imageblock vertex visible LightPointer INFINITY MAXFLOAT NAN NULL HUGE_VALF HUGE_VALH MAXHALF "
    "complex imaginary quad "
    // GLSL
    "active atomic_uint attribute buffer cast centroid coherent common discard external filter flat highp in inout "
    "input interface invariant layout lowp mediump noinline noperspective out output packed partition patch precise "
    "precision readonly resource restrict sample shared smooth subroutine superp uniform varying writeonly VULKAN "
    "devicecoherent nonprivate queuefamilycoherent shadercallcoherent subgroupcoherent workgroupcoherent pervertexEXT "
    "pervertexNV "
    // HLSL
    "AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader ConstantBuffer "
    "ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader GeometryShader HullShader Hullshader "
    "InputPatch LineStream OutputPatch PixelShader PointStream RasterizerState RenderTargetView StructuredBuffer "
    "TriangleStream VertexShader asm_fragment cbuffer column_major compile compile_fragment fxgroup globallycoherent "
    "groupshared indices line lineadj linear matrix nointerpolation packoffset pass payload pixelfragment point "
    "primitives row_major snorm stateblock stateblock_state string tbuffer technique technique10 technique11 triangle "
    "triangleadj unorm vector vertexfragment vertices D3D10_COMPILER D3DX D3DX_VERSION DIRECT3D HLSL_VERSION String "
    "pixelshader vertexshader "
    // WGSL
    "Self abstract alias array as async atomic await become binding_array bitcast const_assert continuing crate "
    "debugger demote demote_to_helper diagnostic enable extends fallthrough finally fn from get impl implements "
    "import instanceof let loop macro macro_rules match meta mod module move mut nil non_coherent noncoherent null of "
    "package premerge priv ptr pub ref regardless require self set super target trait type typeof unless unsafe "
    "unsized use var wgsl where with yield "
    // naga
    "handle i64 u64 "
    // CUDA, which includes C's macros in every file
    "EOF cudaTextureObject_t errno linux stderr stdin stdout unix "
    // Built-in functions
    "bitCount bitfieldExtract bitfieldInsert bitfieldReverse findLSB findMSB floatBitsToInt floatBitsToUint "
    "greaterThan greaterThanEqual intBitsToFloat lessThan lessThanEqual matrixCompMult notEqual outerProduct "
    "packHalf2x16 packSnorm2x16 packUnorm2x16 texelFetch texelFetchOffset uintBitsToFloat unpackHalf2x16 "
    "unpackSnorm2x16 unpackUnorm2x16 abs acos acosh all any asin asinh atan atan2 atanh barrier ceil clamp clip "
    "copysign cos cosh cospi cross dFdx dFdy ddx ddy degrees determinant dfdx dfdy distance distance_squared dot dpdx "
    "dpdy dst equal exp exp10 exp2 fabs faceForward faceforward fast fdim floor fma fmax fmin fmod frac fract frexp "
    "fwidth inverse inverseSqrt inversesqrt isfinite isinf isnan ldexp length length_squared lerp lit log log10 log2 "
    "mad max max3 median3 min min3 mix modf mul noise normalize pow powr radians rcp reflect refract rint round "
    "roundEven rsqrt saturate select sign signbit sin sincos sinh sinpi smoothstep sqrt step tan tanh tanpi transpose "
    "trunc ";

/// Types come in families, such as float, float3 and float3x3, or vec3 and vec3f.
inline constexpr std::string_view reserved_types =
    "bfloat bool bvec char dmat double dvec dword f16 f32 f64 fixed float float16_t float32_t float64_t fvec half "
    "hvec i32 int int8_t int16_t int32_t int64_t ivec long mat min10float min12int min16float min16int min16uint "
    "short u32 uchar uint uint8_t uint16_t uint32_t uint64_t ulong ushort uvec vec ";

inline constexpr std::string_view reserved_starts =
    "FLT_ GL_ HALF_ M_ RAY_FLAG RW RasterizerOrdered SV_ Sampler Texture depth2d depthcube gl_ iimage image isampler "
    "itexture packed_ sampler isubpassInput subpassInput usubpassInput texture uimage usampler utexture webgl_ ";

/// FXC takes these in any case.
inline constexpr std::string_view reserved_in_any_case = "asm decl pass technique ";

/// Members and locals may have these names, but with no prefix a function or struct may not.
inline constexpr std::string_view reserved_globals =
    // The light loop's own variables, which would hide it
    "ambient_light group group_end i light light_count lights material parts shading surface total view "
    // Metal
    "access array_ref as_type atomic_bool atomic_int const_reference discard_fragment infinity patch_control_point "
    "r16snorm r16unorm r8snorm r8unorm reference rg11b10f rg16snorm rg16unorm rg8snorm rg8unorm rgb10a2 rgb9e5 "
    "rgba16snorm rgba16unorm rgba8snorm rgba8unorm srgba8unorm "
    // CUDA
    "blockDim blockIdx gridDim hw threadIdx warpSize "
    // glslang
    "dFdxCoarse dFdxFine dFdyCoarse dFdyFine debugPrintfEXT fcoopmatNV fwidthCoarse fwidthFine icoopmatNV "
    "interpolateAtCentroid location readFirstInvocationARB ucoopmatNV "
    // DXC
    "ALL_MEMORY BARRIER_SEMANTIC_FLAG CLUSTER_ID_INVALID DEVICE_SCOPE DispatchNodeInputRecord GROUP_SCOPE "
    "GROUP_SHARED_MEMORY GROUP_SYNC GlobalRootSignature LocalRootSignature MEMORY_TYPE_FLAG NODE_INPUT_MEMORY "
    "NODE_OUTPUT_MEMORY NodeOutput NodeOutputArray ProceduralPrimitiveHitGroup REORDER_SCOPE RayDesc RayQuery "
    "StateObjectConfig SubobjectToExportsAssociation TriangleHitGroup UAV_MEMORY center dx int8_t4_packed "
    "reordercoherent uint8_t4_packed ";

inline constexpr std::string_view reserved_global_starts =
    // glslang
    "addInvocations f16image f16mat f16sampler f16subpass f16texture f16vec f32mat f32vec f64mat f64vec i16vec i32vec "
    "i64image i64vec i8vec maxInvocations minInvocations subgroup u16vec u32vec u64image u64vec u8vec "
    // DXC
    "BuiltInTriangle CANDIDATE_ COMMITTED_ EmptyNode FeedbackTexture GroupNode HIT_KIND_ RAYQUERY_FLAG RAYTRACING_ "
    "Raytracing SAMPLER_FEEDBACK_ ThreadNode ";

class ReservedNames {
public:
    /// True if appending an underscore makes the name free.
    [[nodiscard]] bool is_word(std::string_view name) const {
        for (std::size_t stem = 0; (stem = name.find_first_of("1234", stem + 1)) != std::string_view::npos;) {
            const bool sized = name.find_first_not_of("1234xfhiu", stem) == std::string_view::npos;
            if (sized && has(types_, name.substr(0, stem))) return true;
        }
        std::string lower(name);
        for (char& letter : lower)
            letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        return has(words_, name) || has(types_, name) || has(in_any_case_, lower);
    }

    /// True if a function or struct needs an underscore besides.
    [[nodiscard]] bool is_global(std::string_view name) const {
        return has(globals_, name) || starts_with_one(global_starts_, name);
    }

    /// True if the name needs a different start.
    [[nodiscard]] bool has_reserved_start(std::string_view name) const { return starts_with_one(starts_, name); }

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

    static bool starts_with_one(const Words& starts, std::string_view name) {
        return std::any_of(starts.begin(), starts.end(),
                           [&](std::string_view start) { return name.starts_with(start); });
    }

    Words words_ = sorted(reserved_words);
    Words types_ = sorted(reserved_types);
    Words starts_ = sorted(reserved_starts);
    Words in_any_case_ = sorted(reserved_in_any_case);
    Words globals_ = sorted(reserved_globals);
    Words global_starts_ = sorted(reserved_global_starts);
};

}  // namespace halfway::detail
