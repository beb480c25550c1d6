#pragma once

#include "core/simulation/Frame.h"

namespace knotwork {

/// Five sRGB stops of viridis (van der Walt and Smith, CC0), without its darkest part. Lightness rises
/// all the way, so it reads with any colour vision.
constexpr std::array<Colour, 5> colourScale{{{0x414487}, {0x2a788e}, {0x22a884}, {0x7ad151}, {0xfde725}}};

/// Of a bar in compression. The scale has nothing like it.
constexpr Colour compressionColour{0xe8453c};

/// For each thread: its tension in newtons, or its strain. Slack and severed threads have 0, and only a bar
/// has less.
std::vector<float> threadValues(const Net& net, const NetFrame& frame, Colouring colouring);

} // namespace knotwork
