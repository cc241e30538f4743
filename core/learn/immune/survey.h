// Finding the territories of memory cells, and judging training rows as if they were new.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/immune/census.h"
#include "core/learn/immune/territories.h"

namespace credence::learn {

class Survey {
 public:
  // Each class that has rows has a cell. Cells with no territory are dropped. `examples` must
  // outlive the survey. O(rows x cells of the row's class x columns).
  Survey(const Cells& cells, const Examples& examples, const Context& context);

  // In the order of the classes.
  [[nodiscard]] const Territories& Found() const { return found_; }

  // Whether every class that has rows has them in two groups or more.
  [[nodiscard]] bool CanHoldOutAll() const;

  // Gives `take` the FocusedMean from each of the rows to each class that has rows, once the row's
  // group has left the territories. A class that lies wholly in the group stays. `take` is called
  // from many threads, with places in `rows` and `focuses`. O(rows x cells x columns).
  using Taker = std::function<void(size_t row, size_t focus, uint32_t label, double distance)>;
  void HoldOut(std::span<const uint32_t> rows, std::span<const uint32_t> focuses, const Taker& take,
               const Context& context) const;

 private:
  // What is left of a territory.
  struct Remnant {
    uint32_t territory = 0;
    uint32_t size = 0;
    float spread = 0;
    std::vector<float> centre;
  };

  void Settle(const Matrix<float>& cells, std::span<const uint32_t> rows, const Context& context);

  // The territories that a group has rows in, ascending, without those rows.
  [[nodiscard]] std::vector<Remnant> Without(uint32_t group) const;

  // Puts one class's remnants in place of its territories.
  void Substitute(std::span<const Remnant> remnants, uint32_t label, std::span<const float> row,
                  std::span<float> distances, std::span<float> sizes) const;

  [[nodiscard]] uint32_t GroupOf(uint32_t row) const {
    return examples_.groups.empty() ? row : examples_.groups[row];
  }

  const Examples& examples_;
  Territories found_;
  std::vector<Census> censuses_;         // For each territory.
  std::vector<uint32_t> territory_of_;   // For each row.
  std::vector<uint32_t> firsts_;         // Each class's first territory.
  std::vector<uint32_t> class_rows_;     // How many rows each class has.
  std::vector<TerritoryIndex> indexes_;  // For each class.
  std::vector<uint32_t> by_group_;       // The rows by group, and then by territory.
};

}  // namespace credence::learn
