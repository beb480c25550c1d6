#pragma once

#include <cstdint>

namespace knotwork {

enum class Language : std::uint8_t { System, English, Spanish, Japanese, Korean };

/// Translates the program's texts and Qt's own. Numbers follow the language too, in the
/// system's own form of it if that is the same.
void useLanguage(Language language);

} // namespace knotwork
