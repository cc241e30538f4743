#include "core/fusion/votes/vocabulary.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/fusion/wording.h"
#include "core/table/cells.h"

namespace credence::fusion {
namespace {

// Without spaces and punctuation.
constexpr std::array<std::string_view, 28> kDontKnowWords = {
    "unknown",      "dontknow",  "donotknow",  "idontknow", "idonotknow",   "dk",
    "idk",          "unsure",    "notsure",    "imnotsure", "uncertain",    "undecided",
    "unclear",      "canttell",  "cannottell", "icanttell", "cantsay",      "cannotsay",
    "cantdecide",   "cantjudge", "noidea",     "noanswer",  "cannotdecide", "cannotjudge",
    "cantclassify", "skip",      "skipped",    "abstain"};

std::string Letters(std::string_view key) {
  std::string letters;
  for (size_t at = 0; at < key.size(); ++at) {
    if (key.substr(at).starts_with("’")) {
      at += 2;
    } else if (!std::string_view(" _-'.").contains(key[at])) {
      letters += key[at];
    }
  }
  return letters;
}

bool ComesBefore(const std::string& a, const std::string& b) {
  return std::tuple(table::ParseNumber(a).value_or(INFINITY), LabelKey(a)) <
         std::tuple(table::ParseNumber(b).value_or(INFINITY), LabelKey(b));
}

class Builder {
 public:
  void Count(std::span<const Spelling> spellings) {
    std::map<std::string_view, size_t> counts;
    for (const Spelling& spelling : spellings) counts[spelling.text] += spelling.count;
    std::vector<std::pair<std::string_view, size_t>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), [](const auto& it) { return it.second; });
    for (const auto& [text, count] : commonest) {
      Label& label = words_.labels[Add(text)];
      if (label.count > 0 && words_.warnings.empty()) {
        words_.warnings.push_back(wording::MergedLabels(label.name, text));
      }
      label.count += count;
    }
    // Beside a plus, a dash is a minus.
    const std::optional<uint32_t> dash = words_.Find("-");
    if (dash && words_.Find("+")) words_.labels[*dash].sense = Sense::kClasses;
  }

  void Define(const Meaning& meaning) {
    if (meaning.sense == Sense::kClasses && meaning.classes.empty()) {
      throw BadOption(Format("The label {} needs a class.", Quote(meaning.label)), "meanings");
    }
    const auto classes = std::span(meaning.classes)
                             .first(meaning.sense == Sense::kClasses ? meaning.classes.size() : 0);
    const uint32_t label = Add(meaning.label);
    if (words_.labels[label].count == 0 && classes.size() != 1) {
      words_.warnings.push_back(wording::UnusedMeaning(meaning.label));
    }
    std::vector<uint32_t> members;
    for (const std::string& name : classes) {
      if (LabelKey(name) == kUndecidedLabel) {
        throw BadOption(
            "\"undecided\" marks the items that get no class. Give the class another name.",
            "meanings");
      }
      members.push_back(Add(name));
      if (!defined_.contains(members.back())) words_.labels[members.back()].sense = Sense::kClasses;
    }
    words_.labels[label].sense = meaning.sense;
    defined_[label] = std::move(members);
  }

  Vocabulary Finish() {
    std::vector<uint32_t> named;  // The labels after which classes are named.
    for (uint32_t label = 0; label < words_.labels.size(); ++label) {
      for (const uint32_t member : Members(label)) named.push_back(member);
    }
    std::ranges::sort(named, ComesBefore, [&](uint32_t it) { return words_.labels[it].name; });
    named.erase(std::unique(named.begin(), named.end()), named.end());
    if (named.empty()) {
      throw BadInput(
          "No vote names a class: every label is blank or means \"don't know\". Choose "
          "another label column, or say what the labels mean.",
          "meanings");
    }

    std::vector<uint32_t> class_of(words_.labels.size());
    for (uint32_t k = 0; k < named.size(); ++k) {
      class_of[named[k]] = k;
      words_.classes.push_back(words_.labels[named[k]].name);
      words_.answers.push_back({k});
    }
    for (uint32_t label = 0; label < words_.labels.size(); ++label) {
      std::vector<uint32_t> answer = Members(label);
      if (answer.empty()) continue;
      for (uint32_t& member : answer) member = class_of[member];
      std::ranges::sort(answer);
      answer.erase(std::unique(answer.begin(), answer.end()), answer.end());
      const auto found = std::ranges::find(words_.answers, answer);
      words_.labels[label].answer = static_cast<uint32_t>(found - words_.answers.begin());
      if (found == words_.answers.end()) words_.answers.push_back(std::move(answer));
    }
    WarnOfStrays();
    return std::move(words_);
  }

 private:
  // Among many classes, rare ones are to be expected.
  void WarnOfStrays() {
    constexpr size_t kFewClasses = 20;
    if (words_.classes.size() > kFewClasses) return;
    std::vector<std::string> strays;
    for (uint32_t label = 0; label < words_.labels.size(); ++label) {
      const auto& [name, sense, answer, count] = words_.labels[label];
      const bool rare = count > 0 && count <= 2 && 100 * count <= words_.labels.front().count;
      if (rare && sense == Sense::kClasses && !defined_.contains(label))
        strays.push_back(Quote(name));
    }
    if (strays.empty()) return;
    words_.warnings.push_back(wording::StrayLabels(
        ListAlternatives(std::vector<std::string_view>(std::from_range, strays))));
  }

  uint32_t Add(std::string_view spelling) {
    const uint32_t label = words_.keys.Add(LabelKey(spelling));
    if (label == kMaxLabels) {
      throw TooLarge(Format("The votes have more than {} distinct labels.", kMaxLabels));
    }
    if (label == words_.labels.size()) {
      words_.labels.push_back({std::string(table::Trim(spelling)), UsualSense(spelling)});
    }
    return label;
  }

  // The labels that name a label's classes.
  [[nodiscard]] std::vector<uint32_t> Members(uint32_t label) const {
    if (words_.labels[label].sense != Sense::kClasses) return {};
    const auto found = defined_.find(label);
    return found == defined_.end() ? std::vector{label} : found->second;
  }

  Vocabulary words_;
  std::map<uint32_t, std::vector<uint32_t>> defined_;
};

}  // namespace

std::string LabelKey(std::string_view spelling) {
  std::string key = table::FoldLabel(spelling);
  if (key.contains("e+")) {
    const double number = table::ParseNumber(key).value_or(NAN);
    if (std::abs(number) < 1e15 && number == std::floor(number)) {
      return std::to_string(static_cast<int64_t>(number));
    }
  }
  const size_t last = key.find_last_not_of('0');
  const bool whole = last != std::string::npos && last > 0 && key[last] == '.';
  if ((whole || key.starts_with('+')) && table::ParseNumber(key)) {
    if (whole) key.resize(last);
    if (key.starts_with('+')) key.erase(0, 1);
  }
  return key;
}

Sense UsualSense(std::string_view spelling) {
  const std::string key = table::FoldLabel(spelling);
  if (key == "-") return Sense::kNoVote;
  const std::string letters = Letters(key);
  if (letters == "borderline") return Sense::kBorderline;
  const bool listed = std::ranges::contains(kDontKnowWords, letters);
  return listed || table::IsMissingMark(table::Trim(spelling)) ? Sense::kDontKnow : Sense::kClasses;
}

std::optional<uint32_t> Vocabulary::ClassOf(const Label& label) const {
  if (label.sense != Sense::kClasses || label.answer >= classes.size()) return std::nullopt;
  return label.answer;
}

std::optional<uint32_t> Vocabulary::ClassOf(std::string_view spelling) const {
  const std::optional<uint32_t> label = Find(spelling);
  return label ? ClassOf(labels[*label]) : std::nullopt;
}

std::string Vocabulary::ListClasses() const {
  constexpr size_t kShown = 8;
  std::vector<std::string_view> names(std::from_range, classes);
  if (names.size() > kShown) {
    names.resize(kShown);
    names.back() = "another";
  }
  return ListAlternatives(names);
}

Vocabulary MakeVocabulary(std::span<const Spelling> spellings, std::span<const Meaning> meanings) {
  Builder builder;
  builder.Count(spellings);
  for (const Meaning& meaning : meanings) builder.Define(meaning);
  return builder.Finish();
}

}  // namespace credence::fusion
