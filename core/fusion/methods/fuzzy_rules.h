// The rule stage of Chatterjee and Siami Namin (2021): fuzzy If-Then rules that choose which of an
// assessor's votes on an item becomes evidence. AND is the minimum and rules aggregate by the
// maximum (their eq. 11). The paper gives no membership functions, so those here are ours.
//
//   IF label is nonspam AND other is borderline AND recency is recent THEN nonspam WITH 0.9
//
//   label, other, earlier, later   a label: this vote's, or another of the same assessor's
//   recency                        recent (halves with each half-life before the last vote), old,
//                                  latest, first
//   period                         initial, updated, revised; updated is half of each of the others
//
// `is not` takes the complement, and `THEN label` concludes the vote's own label.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fusion/methods/fuser.h"

namespace credence::fusion {

inline constexpr std::string_view kPaperRules =
    "IF label is spam AND other is spam AND recency is recent THEN spam\n"
    "IF label is nonspam AND other is borderline AND recency is recent THEN nonspam\n"
    "IF period is revised AND recency is recent THEN label\n"
    "IF recency is recent THEN label";

// What the rules make of one history. It is reused from one to the next.
struct Inference {
  std::vector<Firing> firings;   // One for each vote.
  std::vector<uint32_t> chosen;  // The labels concluded most strongly, with repeats; may be empty.
  std::vector<double> strengths;
};

class RuleBase {
 public:
  // Rules are on lines of their own, or between semicolons. Throws Error(kBadOption), which gives
  // the rule and the word. A rule that needs a label which no vote has never fires.
  RuleBase(std::string_view text, const Vocabulary& vocabulary, double half_life_seconds);

  [[nodiscard]] const std::vector<std::string>& Texts() const { return texts_; }
  [[nodiscard]] const std::vector<std::string>& UnknownLabels() const { return unknown_; }

  // Linear in the votes.
  void Fire(History history, Inference& inference) const;

  enum class Term : uint8_t {
    kLabel,
    kOther,
    kEarlier,
    kLater,
    kRecent,
    kOld,
    kLatest,
    kFirst,
    kInitial,
    kUpdated,
    kRevised
  };

  struct Condition {
    Term term;
    uint32_t label;
    bool negated;
  };

  struct Rule {
    std::vector<Condition> conditions;
    std::optional<uint32_t> conclusion;  // Absent for the vote's own label.
    double weight = 1;
  };

 private:
  // The part of a history in which a condition's label occurs.
  struct Extent {
    size_t first;
    size_t end;
  };

  [[nodiscard]] double Recency(History history, size_t at) const;
  [[nodiscard]] double Membership(const Condition& condition, History history, size_t at,
                                  Extent extent) const;
  void Apply(const Rule& rule, History history, std::vector<double>& strengths) const;

  std::vector<Rule> rules_;
  std::vector<std::string> texts_;
  std::vector<std::string> unknown_;
  double half_life_;
};

}  // namespace credence::fusion
