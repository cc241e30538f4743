// Seeded random numbers that are the same on every platform.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace credence::inline base {

// SplitMix64 (Steele, Lea and Flood, 2014). Its one word of state makes it cheap to give every
// fold, tree or chunk a stream of its own.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(Mix(seed)) {}

  // An independent generator that depends only on this one's state and on `stream`. Parallel work
  // forks by item, never by thread.
  [[nodiscard]] Random Fork(uint64_t stream) const { return Random(state_ ^ Mix(stream + kStep)); }

  uint64_t Bits() { return Mix(state_ += kStep); }

  // Uniform on [0, 1).
  double Uniform() { return static_cast<double>(static_cast<int64_t>(Bits() >> 11)) * 0x1p-53; }
  double Uniform(double low, double high) { return low + (high - low) * Uniform(); }

  // Uniform on 0 to count - 1, for a count of 1 to 2^32. Scaling 32 bits without rejection favours
  // some values by at most count / 2^32.
  uint32_t Below(uint64_t count) { return static_cast<uint32_t>(((Bits() >> 32) * count) >> 32); }

  // Standard normal.
  double Normal();

  template <typename Range>
  void Shuffle(Range&& items) {
    for (size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[Below(left)]);
    }
  }

  // min(count, population) distinct numbers below `population`, in random order. O(population).
  std::vector<uint32_t> Sample(size_t population, size_t count);

 private:
  static constexpr uint64_t kStep = 0x9E3779B97F4A7C15;

  static uint64_t Mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  uint64_t state_;
};

}  // namespace credence::inline base
