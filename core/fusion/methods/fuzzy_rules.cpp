#include "core/fusion/methods/fuzzy_rules.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/table/cells.h"

namespace credence::fusion {
namespace {

using Term = RuleBase::Term;

constexpr uint32_t kAbsent = UINT32_MAX;
constexpr size_t kMaxRuleBytes = 10'000;

// Variable, value (empty for any label) and term.
constexpr std::array<std::tuple<std::string_view, std::string_view, Term>, 11> kTerms = {{
    {"label", "", Term::kLabel},
    {"other", "", Term::kOther},
    {"earlier", "", Term::kEarlier},
    {"later", "", Term::kLater},
    {"recency", "recent", Term::kRecent},
    {"recency", "old", Term::kOld},
    {"recency", "latest", Term::kLatest},
    {"recency", "first", Term::kFirst},
    {"period", "initial", Term::kInitial},
    {"period", "updated", Term::kUpdated},
    {"period", "revised", Term::kRevised},
}};

class RuleParser {
 public:
  RuleParser(std::string_view text, size_t number, const Vocabulary& vocabulary,
             std::vector<std::string>& unknown)
      : left_(text), number_(number), vocabulary_(vocabulary), unknown_(unknown) {}

  RuleBase::Rule Parse() {
    RuleBase::Rule rule;
    Require("if");
    do {
      rule.conditions.push_back(ParseCondition());
    } while (Accept("and"));
    Require("then");
    if (!Accept("label")) rule.conclusion = FindLabel(Take());
    if (Accept("with")) {
      rule.weight = table::ParseNumber(Peek()).value_or(-1);
      if (rule.weight < 0 || rule.weight > 1) Refuse("a weight from 0 to 1");
      Take();
    }
    if (!left_.empty()) Refuse("its end (put a label with spaces in double quotes)");
    return rule;
  }

 private:
  // The next word, with its quotes if it has any.
  [[nodiscard]] std::string_view Peek() const {
    const size_t close = left_.starts_with('"') ? left_.find('"', 1) : std::string_view::npos;
    return left_.substr(0,
                        close != std::string_view::npos ? close + 1 : left_.find_first_of(" \t"));
  }

  std::string_view Take() {
    const std::string_view word = Peek();
    if (word.empty()) Refuse("another word");
    left_ = table::Trim(left_.substr(word.size()));
    return word.size() > 1 && word.starts_with('"') ? word.substr(1, word.size() - 2) : word;
  }

  bool Accept(std::string_view keyword) {
    const bool found = table::FoldLabel(Peek()) == keyword;
    if (found) Take();
    return found;
  }

  void Require(std::string_view keyword) {
    if (!Accept(keyword)) Refuse(Quote(keyword));
  }

  [[noreturn]] void Refuse(std::string_view wanted) const {
    throw BadOption(Format("Rule {} has {} where it needs {}.", number_,
                           left_.empty() ? "nothing" : Quote(Peek()), wanted),
                    "rules");
  }

  uint32_t FindLabel(std::string_view name) {
    const std::optional<uint32_t> label = vocabulary_.Find(name);
    if (label && vocabulary_.labels[*label].sense != Sense::kNoVote) return *label;
    if (!std::ranges::contains(unknown_, name)) unknown_.emplace_back(name);
    return kAbsent;
  }

  RuleBase::Condition ParseCondition() {
    const std::string variable = table::FoldLabel(Peek());
    const auto name_of = [](const auto& entry) { return std::get<0>(entry); };
    if (!std::ranges::contains(kTerms, variable, name_of)) {
      Refuse("label, other, earlier, later, recency or period");
    }
    Take();
    Require("is");
    const bool negated = Accept("not");
    std::vector<std::string_view> values;
    for (const auto& [name, value, term] : kTerms) {
      if (name != variable) continue;
      if (value.empty()) return {term, FindLabel(Take()), negated};
      if (Accept(value)) return {term, kAbsent, negated};
      values.push_back(value);
    }
    Refuse(ListAlternatives(values));
  }

  std::string_view left_;
  size_t number_;
  const Vocabulary& vocabulary_;
  std::vector<std::string>& unknown_;
};

// How far a vote is revised: 0, 0.5 or 1.
double Revision(const Vote& vote) { return static_cast<double>(vote.period) / 2; }

}  // namespace

RuleBase::RuleBase(std::string_view text, const Vocabulary& vocabulary, double half_life_seconds)
    : half_life_(half_life_seconds) {
  if (text.size() > kMaxRuleBytes) {
    throw TooLarge(Format("The rules are longer than {} characters.", kMaxRuleBytes), "rules");
  }
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find_first_of(";\r\n", begin), text.size());
    const std::string_view line = table::Trim(text.substr(begin, end - begin));
    begin = end + 1;
    if (line.empty()) continue;
    texts_.emplace_back(line);
    rules_.push_back(RuleParser(line, texts_.size(), vocabulary, unknown_).Parse());
  }
  if (rules_.empty()) throw BadOption("Give at least one rule.", "rules");
}

// Votes without times are equally recent, unless their periods order them.
double RuleBase::Recency(History history, size_t at) const {
  const Vote& vote = history[at];
  const Vote& last = history.back();
  if (vote.time == last.time) return vote.period == last.period ? 1 : 0.5;
  return std::min(std::exp2((vote.time - last.time) / half_life_), std::nextafter(1.0, 0.0));
}

double RuleBase::Membership(const Condition& condition, History history, size_t at,
                            Extent extent) const {
  const bool earlier = extent.first < at;
  const bool later = extent.end > at + 1;
  switch (condition.term) {
    case Term::kLabel:
      return history[at].label == condition.label ? 1 : 0;
    case Term::kOther:
      return earlier || later ? 1 : 0;
    case Term::kEarlier:
      return earlier ? 1 : 0;
    case Term::kLater:
      return later ? 1 : 0;
    case Term::kRecent:
      return Recency(history, at);
    case Term::kOld:
      return 1 - Recency(history, at);
    case Term::kLatest:
      return at + 1 == history.size() ? 1 : 0;
    case Term::kFirst:
      return at == 0 ? 1 : 0;
    case Term::kInitial:
      return 1 - Revision(history[at]);
    case Term::kUpdated:
      return history[at].period == Period::kUpdated ? 1 : 0;
    case Term::kRevised:
      break;
  }
  return Revision(history[at]);
}

void RuleBase::Apply(const Rule& rule, History history, std::vector<double>& strengths) const {
  strengths.assign(history.size(), rule.conclusion == kAbsent ? 0 : 1);
  for (const Condition& condition : rule.conditions) {
    Extent extent = {history.size(), 0};
    for (size_t at = 0; at < history.size(); ++at) {
      if (history[at].label == condition.label) extent = {std::min(extent.first, at), at + 1};
    }
    for (size_t at = 0; at < history.size(); ++at) {
      const double degree = Membership(condition, history, at, extent);
      strengths[at] = std::min(strengths[at], condition.negated ? 1 - degree : degree);
    }
  }
  for (double& strength : strengths) strength *= rule.weight;
}

void RuleBase::Fire(History history, Inference& inference) const {
  auto& [firings, chosen, strengths] = inference;
  firings.assign(history.size(), {});
  chosen.clear();
  double top = 0;
  for (uint32_t index = 0; index < rules_.size(); ++index) {
    const Rule& rule = rules_[index];
    Apply(rule, history, strengths);
    for (size_t at = 0; at < history.size(); ++at) {
      if (strengths[at] > firings[at].strength) firings[at] = {index + 1, strengths[at], false};
      if (strengths[at] == 0 || strengths[at] < top) continue;
      if (strengths[at] > top) chosen.clear();
      top = strengths[at];
      chosen.push_back(rule.conclusion.value_or(history[at].label));
    }
  }
  for (Firing& firing : firings) firing.chosen = top > 0 && firing.strength == top;
}

}  // namespace credence::fusion
