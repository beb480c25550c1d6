#pragma once

#include "core/assets/ModelData.h"

#include <functional>

namespace knotwork {

struct ImportResult {
    bool succeeded = false;
    ImportNote failure;
    ModelData model;
};

/// What the program and its import process say to each other. Both ends are the same build, so the layout
/// is that of memory.
namespace exchange {

/// Reads or writes all of so many bytes, or throws.
using Channel = std::function<void(char*, std::size_t)>;

void write(const Channel& channel, const ModelSource& source);
void write(const Channel& channel, const ImportResult& result);
ModelSource readSource(const Channel& channel);
ImportResult readResult(const Channel& channel);

} // namespace exchange
} // namespace knotwork
