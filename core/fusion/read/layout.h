// Which columns of a table hold the votes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/warning.h"
#include "core/table/table.h"

namespace credence::fusion {

// In a two-phase review: a first answer, a change to it, and a change after seeing the others'.
enum class Period : uint8_t { kInitial, kUpdated, kRevised };

std::optional<Period> ParsePeriod(std::string_view text);

// What is absent is guessed. A column is given by its name or its number from 1, and "" is none.
struct LayoutOptions {
  std::optional<bool> wide = {};
  std::optional<std::string> item = {};
  std::optional<std::string> assessor = {};
  std::vector<std::string> labels = {};  // Several make the layout wide.
  std::optional<std::string> time = {};
  std::optional<std::string> period = {};
};

// Long: a row is a vote. Wide: a row is an item, and each label column an assessor.
struct Layout {
  std::optional<size_t> item;      // Without it, items are row numbers.
  std::optional<size_t> assessor;  // Absent in the wide layout.
  std::vector<size_t> labels;      // One in the long layout.
  std::optional<size_t> time;
  std::optional<size_t> period;
  Warnings warnings;
};

// Those of the text columns in which most cells hold a label that another of them holds too.
std::vector<size_t> SharingLabels(const table::Table& table, std::vector<size_t> columns);

// Goes by the columns' names and then by their values, which are all text. Throws Error(kBadInput),
// with the option that settles it, for a table that does not look like votes.
Layout FindLayout(const table::Table& table, const LayoutOptions& options);

}  // namespace credence::fusion
