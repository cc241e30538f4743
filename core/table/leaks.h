// Recognising, by their values alone, columns that give the label away.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/warning.h"
#include "core/table/classes.h"
#include "core/table/table.h"

namespace credence::table {

// How well one column alone predicts the label.
struct Telling {
  enum class Verdict { kHonest, kSuspect, kLeak };

  Verdict verdict = Verdict::kHonest;
  double leaves = 1;            // The share of guessing's errors.
  bool is_measurement = false;  // It holds more different numbers than there are classes.
  bool is_like_copy = false;    // It has as many values as there are classes.
  std::string finding = {};     // Such as "alone it predicts the class of every row".
};

// Predicts the label from one column: from the other rows of the same level, or from intervals of a
// number that pay for each cut. The column leaks if that leaves at most 5% of the errors that
// guessing makes, with classes weighted alike. Iris's petal width leaves 6%. Up to 15% it is
// suspect or, if it looks like a copy of many classes or spells their names, a leak too.
class LeakFinder {
 public:
  // The classes must outlive the finder. A large table is judged on a sample of each class.
  explicit LeakFinder(const Classes& classes);

  // O(sample). May be called from any thread.
  [[nodiscard]] Telling Judge(const Column& column) const;

 private:
  const Classes& classes_;
  std::vector<uint32_t> rows_;
};

// Settles each feature's verdict in the light of the others, and returns the warnings.
// - Where most measurements tell the classes apart, the classes lie far apart and none leaks.
// - Where no honest feature comes near a suspect, a category is a leak and a measurement gets a
//   warning. A suspect that looks like a copy gets one in any case.
Warnings WeighTogether(std::span<Telling> tellings, std::span<const std::string_view> names);

}  // namespace credence::table
