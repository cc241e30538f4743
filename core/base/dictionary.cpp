#include "core/base/dictionary.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace credence::inline base {
namespace {

constexpr size_t kWord = sizeof(uint64_t);

template <typename T>
uint64_t Load(const char* at) {
  T bits = 0;
  std::memcpy(&bits, at, sizeof(T));
  return bits;
}

// The last eight bytes or, of a shorter text, all of them in overlapping loads. Most texts here are
// a few bytes long, for which the library's hash and memcmp cost more in calls than in work.
[[gnu::always_inline]] inline uint64_t Tail(std::string_view text) {
  const char* start = text.data();
  const size_t size = text.size();
  if (size >= kWord) return Load<uint64_t>(start + size - kWord);
  if (size >= 4) return Load<uint32_t>(start) << 32 | Load<uint32_t>(start + size - 4);
  if (size == 0) return 0;
  return Load<uint8_t>(start) << 16 | Load<uint8_t>(start + size / 2) << 8 |
         Load<uint8_t>(start + size - 1);
}

[[gnu::always_inline]] inline uint32_t Hash(std::string_view text) {
  constexpr uint64_t kOdd = 0x9E3779B97F4A7C15;
  const auto mix = [](uint64_t bits) { return (bits ^ bits >> 32) * kOdd; };
  uint64_t hash = text.size() * kOdd;
  for (size_t at = 0; at + kWord < text.size(); at += kWord) {
    hash = mix(hash ^ Load<uint64_t>(text.data() + at));
  }
  return static_cast<uint32_t>(mix(mix(hash ^ Tail(text))) >> 32);
}

[[gnu::always_inline]] inline bool Equal(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (size_t at = 0; at + kWord < a.size(); at += kWord) {
    if (Load<uint64_t>(a.data() + at) != Load<uint64_t>(b.data() + at)) return false;
  }
  return Tail(a) == Tail(b);
}

}  // namespace

[[gnu::always_inline]] inline size_t Dictionary::Probe(std::string_view text, uint32_t hash) const {
  const size_t mask = slots_.size() - 1;
  size_t at = hash & mask;
  while (slots_[at].code != kEmpty &&
         (slots_[at].hash != hash || !Equal((*this)[slots_[at].code], text))) {
    at = (at + 1) & mask;
  }
  return at;
}

uint32_t Dictionary::Insert(std::string_view text, uint32_t hash, size_t slot) {
  const uint32_t code = size();
  characters_.insert(characters_.end(), text.begin(), text.end());
  starts_.push_back(static_cast<uint32_t>(characters_.size()));
  slots_[slot] = {.hash = hash, .code = code};
  if (size() > slots_.size() / 2) Grow();
  return code;
}

uint32_t Dictionary::Add(std::string_view text) {
  const uint32_t hash = Hash(text);
  const size_t slot = Probe(text, hash);
  return slots_[slot].code != kEmpty ? slots_[slot].code : Insert(text, hash, slot);
}

void Dictionary::AddAll(std::span<const std::string_view> texts, std::span<uint32_t> codes) {
  // Reading each text's first slot in a loop with no branch on it lets the cache misses overlap.
  const size_t mask = slots_.size() - 1;
  for (size_t at = 0; at < texts.size(); ++at) codes[at] = Hash(texts[at]);
  uint32_t touched = 0;
  for (const uint32_t hash : codes) touched ^= slots_[hash & mask].code;
  // Beyond the cache, so do those for the text that each slot leads to.
  constexpr size_t kCachedSlots = size_t{1} << 18;
  if (slots_.size() > kCachedSlots) {
    const auto start = [&](uint32_t hash) {
      return starts_[std::min(slots_[hash & mask].code, size() - 1)];
    };
    for (const uint32_t hash : codes) touched ^= start(hash);
    for (const uint32_t hash : codes) touched ^= static_cast<uint8_t>(characters_[start(hash) - 1]);
  }
  [[maybe_unused]] const volatile uint32_t kept = touched;

  for (size_t at = 0; at < texts.size(); ++at) {
    const size_t slot = Probe(texts[at], codes[at]);
    const uint32_t code = slots_[slot].code;
    codes[at] = code != kEmpty ? code : Insert(texts[at], codes[at], slot);
  }
}

std::optional<uint32_t> Dictionary::Find(std::string_view text) const {
  const uint32_t code = slots_[Probe(text, Hash(text))].code;
  if (code == kEmpty) return std::nullopt;
  return code;
}

void Dictionary::Grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
  const size_t mask = slots_.size() - 1;
  for (const Slot& slot : old) {
    if (slot.code == kEmpty) continue;
    size_t at = slot.hash & mask;
    while (slots_[at].code != kEmpty) at = (at + 1) & mask;
    slots_[at] = slot;
  }
}

size_t Dictionary::Bytes() const {
  return characters_.capacity() + starts_.capacity() * sizeof(uint32_t) +
         slots_.capacity() * sizeof(Slot);
}

}  // namespace credence::inline base
