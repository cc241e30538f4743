// Counting keys.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/authorship/text/text.h"

namespace credence::authorship {

// Distinct keys, numbered in order of first appearance.
class KeyIndex {
 public:
  static constexpr uint32_t kAbsent = UINT32_MAX;

  // The key's number, which is size() if it is new.
  uint32_t Add(Key key) {
    const size_t at = Probe(key);
    return slots_[at].number != kAbsent ? slots_[at].number : Insert(key, at);
  }

  [[nodiscard]] uint32_t Find(Key key) const { return slots_[Probe(key)].number; }
  [[nodiscard]] bool Has(Key key) const { return Find(key) != kAbsent; }

  [[nodiscard]] std::span<const Key> Keys() const { return keys_; }
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(keys_.size()); }

 private:
  struct Slot {
    Key key = 0;
    uint32_t number = kAbsent;
  };

  [[nodiscard]] size_t Probe(Key key) const {
    auto at = static_cast<size_t>(key * 0x9E3779B97F4A7C15 >> shift_);
    while (slots_[at].key != key && slots_[at].number != kAbsent) at = (at + 1) & mask_;
    return at;
  }

  uint32_t Insert(Key key, size_t at);

  std::vector<Key> keys_;
  std::vector<Slot> slots_ = std::vector<Slot>(64);  // At most half full.
  size_t mask_ = 63;
  int shift_ = 58;
};

class Counter {
 public:
  // Returns the key's number.
  uint32_t Add(Key key, uint32_t times = 1) {
    const uint32_t number = index_.Add(key);
    if (number == counts_.size()) counts_.push_back(0);
    counts_[number] += times;
    return number;
  }

  void Add(const Counter& other);

  [[nodiscard]] uint32_t Of(Key key) const {
    const uint32_t number = index_.Find(key);
    return number == KeyIndex::kAbsent ? 0 : counts_[number];
  }

  // Both in order of first appearance.
  [[nodiscard]] std::span<const Key> Keys() const { return index_.Keys(); }
  [[nodiscard]] std::span<const uint32_t> Counts() const { return counts_; }

  // The numbers of the `count` commonest keys. Of equals, the earlier comes first.
  [[nodiscard]] std::vector<uint32_t> Commonest(size_t count) const;

 private:
  KeyIndex index_;
  std::vector<uint32_t> counts_;
};

}  // namespace credence::authorship
