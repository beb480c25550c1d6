#pragma once

#include <cstddef>
#include <cstdint>

/// libFuzzer's entry point. The first byte names the reader: s for a scene, d for DXF, c for CSV, l for OBJ
/// lines, o for OBJ faces, p for PLY and g for glTF. A refusal is fine; a crash, a hang or any other
/// exception is not.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
