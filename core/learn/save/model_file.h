// A pipeline as a file: one JSON document with a format version and a checksum of its content.
#pragma once

#include <string>
#include <string_view>

#include "core/learn/pipeline.h"

namespace credence::learn {

// Raise it whenever a file may hold something that earlier releases would misread.
inline constexpr int kModelFormatVersion = 1;

// The pipeline knows all its classes.
std::string SaveModel(const Pipeline& pipeline);

// What a file holds as the checksum of its "pipeline".
std::string ModelChecksum(const Json& pipeline);

// A pipeline that scores the same, bit for bit. Throws Error(kBadInput) for text that is no model
// file, is damaged, or comes from a newer version.
Pipeline LoadModel(std::string_view text);

}  // namespace credence::learn
