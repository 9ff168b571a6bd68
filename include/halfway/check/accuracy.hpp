// How closely a back end computes.
#pragma once

namespace halfway {

/// Copy one of `accuracy`'s and raise a member for a shader that is meant to be rougher.
struct Accuracy {
    double rounding = 0;  ///< of one operation, as a share of its result, with a margin: roundings add as squares
    double share = 0;     ///< of every result, for long sums and for formulas that are written in another order
    double shortcut =
        0;  ///< of a fitted power's logarithm, and of the diffuse colour that a skipped highlight is under
    double underflow = 0;    ///< a result under this may be flushed to 0
    double filter = 0;       ///< the step in which a look-up in an image weighs its texels
    double srgb_decode = 0;  ///< how far a texel of an sRGB input may be decoded from its value, in codes
    double stored = 0.51;    ///< how far a normalised target may store a value from it, in codes
};

namespace accuracy {

/// float, scalar or batch.
inline constexpr Accuracy cpu{.rounding = 2.25 * 0x1p-24, .share = 1e-5, .shortcut = 6.2e-6, .underflow = 1e-30};
/// Hardware weighs texels in 8 bits. Direct3D lets it decode sRGB half a code out, and OpenGL store either nearest
/// code.
inline constexpr Accuracy gpu{.rounding = 4 * 0x1p-24,
                              .share = 2e-5,
                              .shortcut = 6.2e-6,
                              .underflow = 2e-30,
                              .filter = 1.0 / 256,
                              .srgb_decode = 0.5,
                              .stored = 1};
/// double, at compile time too.
inline constexpr Accuracy wide{.rounding = 8 * 0x1p-53, .share = 1e-12, .underflow = 1e-40};

}  // namespace accuracy
}  // namespace halfway
