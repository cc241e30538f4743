// Distinct strings, numbered in order of first appearance.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace credence::inline base {

// Keeps all characters in one buffer behind an open-addressed index, so that ten million ids cost
// about 20 bytes each beyond their text.
class Dictionary {
 public:
  // The code of `text`, which is size() if it is new.
  uint32_t Add(std::string_view text);

  // Add for each text in turn, but faster on a few hundred. There are as many codes as texts.
  void AddAll(std::span<const std::string_view> texts, std::span<uint32_t> codes);

  [[nodiscard]] std::optional<uint32_t> Find(std::string_view text) const;

  // Valid until the next Add.
  [[nodiscard]] std::string_view operator[](uint32_t code) const {
    return {characters_.data() + starts_[code], starts_[code + 1] - starts_[code]};
  }

  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(starts_.size() - 1); }
  [[nodiscard]] size_t Bytes() const;

 private:
  static constexpr uint32_t kEmpty = UINT32_MAX;

  struct Slot {
    uint32_t hash = 0;
    uint32_t code = kEmpty;
  };

  // The slot that holds `text`, or the empty one where it belongs.
  [[nodiscard]] size_t Probe(std::string_view text, uint32_t hash) const;
  uint32_t Insert(std::string_view text, uint32_t hash, size_t slot);
  void Grow();

  std::vector<char> characters_ = {0};  // Never empty, so that no text has a null address.
  std::vector<uint32_t> starts_ = {1};
  std::vector<Slot> slots_ = std::vector<Slot>(8);  // A power of two, at most half full.
};

}  // namespace credence::inline base
