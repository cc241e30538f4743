#include "core/fusion/read/column_names.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <utility>

namespace credence::fusion {
namespace {

// Each role's words, the surest first.
constexpr std::array<std::pair<VoteRole, std::string_view>, 6> kWords = {{
    {VoteRole::kItem,
     " item task host hit unit question document doc object example instance sample image img url "
     "site page post tweet case record file filename subject input "},
    {VoteRole::kAssessor,
     " assessor worker annotator rater judge labeler labeller coder reviewer moderator voter "
     "grader "
     "evaluator contributor observer performer turker respondent participant user username by "
     "who "},
    {VoteRole::kLabel,
     " label answer vote annotation judgement judgment assessment response verdict decision rating "
     "grade choice class category output result value tag "},
    {VoteRole::kTime,
     " timestamp submit submitted updated unixtime datetime time date ts created at when "},
    {VoteRole::kTruth, " truth gold golden true groundtruth expected correct actual "},
    {VoteRole::kOther,
     " confidence trust duration seconds elapsed spent lead weight note comment status period "},
}};

enum class Shape { kLower, kUpper, kDigit, kGap };

Shape ShapeOf(char c) {
  if (c >= 'A' && c <= 'Z') return Shape::kUpper;
  if (c >= '0' && c <= '9') return Shape::kDigit;
  return (c >= 'a' && c <= 'z') || (c & 0x80) != 0 ? Shape::kLower : Shape::kGap;
}

// "HITId", "hit_id" and "Hit ID" all give "hit" and "id".
std::vector<std::string> Words(std::string_view name) {
  std::vector<std::string> words;
  Shape before = Shape::kGap;
  for (size_t at = 0; at < name.size(); ++at) {
    const Shape shape = ShapeOf(name[at]);
    const bool capitalised = at + 1 < name.size() && ShapeOf(name[at + 1]) == Shape::kLower;
    const bool continues = shape == Shape::kUpper ? before == Shape::kUpper && !capitalised
                                                  : shape == before || (shape == Shape::kLower &&
                                                                        before == Shape::kUpper);
    before = shape;
    if (shape == Shape::kGap) continue;
    if (!continues) words.emplace_back();
    words.back() += shape == Shape::kUpper ? static_cast<char>(name[at] | 0x20) : name[at];
  }
  return words;
}

// A word may end in a plural s, or have "id" joined on.
std::optional<NameHint> HintOfWord(std::string_view word) {
  for (const std::string_view ending : {"", "s", "id"}) {
    if (!word.ends_with(ending)) continue;
    const std::string sought = " " + std::string(word.substr(0, word.size() - ending.size())) + " ";
    for (const auto& [role, words] : kWords) {
      const size_t at = words.find(sought);
      if (at != std::string_view::npos) return NameHint{role, at};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<NameHint> HintOf(std::string_view name) {
  constexpr size_t kBareId = 1000;
  const std::vector<std::string> words = Words(name);
  if (words.empty()) return std::nullopt;

  // The last known word decides, as in "worker answer", unless an earlier one overrules it, as in
  // "gold label" and "Answer.image".
  std::optional<NameHint> hint;
  for (const std::string& word : words) {
    const std::optional<NameHint> next = HintOfWord(word);
    if (!next) continue;
    const bool prefix = &word == words.data() && name.size() > word.size() &&
                        (name[word.size()] == '.' || name[word.size()] == ':');
    hint = next;
    if (prefix || next->role == VoteRole::kTruth || next->role == VoteRole::kOther) break;
  }
  if (!hint && words.back() == "id") hint = {VoteRole::kItem, kBareId};
  if (!hint) return std::nullopt;
  hint->rank = 16 * hint->rank + words.size();
  hint->numbered = words.back().size() == 1 || ShapeOf(words.back().front()) == Shape::kDigit;
  return hint;
}

std::vector<size_t> ColumnsNamedFor(const table::Table& table, VoteRole role) {
  std::vector<std::pair<size_t, size_t>> ranked;
  for (size_t column = 0; column < table.Columns(); ++column) {
    const std::optional<NameHint> hint = HintOf(table[column].name);
    if (hint && hint->role == role && !hint->numbered) ranked.emplace_back(hint->rank, column);
  }
  std::ranges::sort(ranked);
  return {std::from_range, std::views::values(ranked)};
}

bool HasHeader(const table::Table& table) {
  return table.Columns() > 0 && table[0].name != "column1";
}

}  // namespace credence::fusion
