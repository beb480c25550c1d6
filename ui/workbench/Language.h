#pragma once

#include <cstdint>

namespace knotwork {

enum class Language : std::uint8_t { System, English, Spanish, Japanese, Korean };

/// Translates the program's texts and Qt's own. Numbers go on following the system's locale.
void useLanguage(Language language);

} // namespace knotwork
