#include "core/base/dictionary.h"

#include <map>

#include "core/base/random.h"
#include "tests/core/support/harness.h"

namespace credence::inline base {
namespace {

TEST(Dictionary, NumbersTextsAsAMapWouldThroughGrowth) {
  Dictionary dictionary;
  std::map<std::string, uint32_t> expected;
  Random random(1);
  for (int i = 0; i < 5000; ++i) {
    // Includes the empty text and zero bytes.
    std::string text(random.Below(6), ' ');
    for (char& character : text) character = static_cast<char>(random.Below(5));
    EXPECT_EQ(dictionary.Find(text).has_value(), expected.contains(text));
    EXPECT_EQ(dictionary.Add(text), expected.emplace(text, expected.size()).first->second);
  }
  EXPECT_EQ(dictionary.size(), expected.size());
  for (const auto& [text, code] : expected) EXPECT_EQ(dictionary[code], text);
}

TEST(Dictionary, AddAllIsAddInTurnAndEveryByteCounts) {
  std::vector<std::string> texts;
  for (size_t size = 1; size < 26; ++size) {
    for (size_t changed = 0; changed <= size; ++changed) {
      texts.emplace_back(size, 'a').replace(changed, 1, changed < size ? "b" : "");
    }
  }
  std::vector<std::string_view> twice(texts.begin(), texts.end());
  twice.insert(twice.end(), texts.begin(), texts.end());
  std::vector<uint32_t> codes(twice.size());
  Dictionary dictionary;
  dictionary.AddAll(twice, codes);
  for (size_t at = 0; at < twice.size(); ++at) {
    EXPECT_EQ(codes[at], at % texts.size());
    EXPECT_EQ(dictionary.Find(twice[at]), codes[at]);
  }
}

}  // namespace
}  // namespace credence::inline base
