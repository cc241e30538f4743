// The evidence behind one item, or one assessor.
#pragma once

#include "core/jobs/labels/fusion.h"
#include "core/jobs/labels/masses.h"

namespace credence::jobs {

struct Standing {
  fusion::Trust verdict;
  Nullable<fusion::Reliability> reliability;  // Agreement with the other assessors beyond chance.
};

// A vote, with the standing of its assessor.
struct VoteDetails : Standing {
  struct Rule {
    uint32_t number;
    double strength;
  };
  std::string assessor;
  std::string label;
  std::optional<double> time;  // Seconds since 1970 in UTC, or the plain number that the log gave.
  fusion::Period period;
  bool counted;              // False where another of the assessor's votes took its place.
  std::optional<Rule> rule;  // The strongest of `Fusion.rules` for this vote, numbered from 1.
};

struct ItemDetails {
  std::string item;
  std::optional<std::string> name;
  std::optional<fusion::Note> note;
  double conflict;
  std::vector<Hypothesis> hypotheses;  // Empty under total conflict.
  std::vector<VoteDetails> votes;
};

struct AssessorDetails : Standing {
  struct Confusion {
    std::string others;
    std::string said;
    uint32_t items;
  };
  struct Echo {
    std::string assessor;
    double strength;
  };
  std::string assessor;
  size_t items;
  size_t judged;  // Their votes on items where the others have a consensus.
  size_t agreed;
  std::vector<Confusion> confusion;  // The cells of their confusion matrix that are not 0.
  // Who makes the same mistakes, and how much: a correlation from 0 to 1. The strongest first.
  std::vector<Echo> echoes;
};

// An item's hypotheses, and every vote on it.
Job<ItemDetails> GetItemDetails(const FusionHandle& fusion, const std::string& item);

// How an assessor stands to the others.
Job<AssessorDetails> GetAssessorDetails(const FusionHandle& fusion, const std::string& assessor);

}  // namespace credence::jobs
