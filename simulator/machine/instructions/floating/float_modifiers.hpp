#pragma once

#include <bit>

#include "machine/decode/decoder.hpp"

// Modifiers that wrap any floating-point handler. Call these after adding its operands.
namespace warpbook::sim {

// Takes .rn, .rz, .rm or .rp, and returns a handler that runs `handler` in that rounding mode.
Handler take_rounding(Decoder& decoder, Handler handler);

// Filters for Decoder: .ftz on an f32, and .sat on an f32 or f64.
Handler flush_subnormals();
Handler saturate(ptx::Type type);

// Single-precision arithmetic has one NaN. Double precision passes its operands' on.
inline float canonical(float a) { return a == a ? a : std::bit_cast<float>(0x7FFF'FFFF); }
inline double canonical(double a) { return a; }

}  // namespace warpbook::sim
