// From votes to one label an item. A figure that is undefined is null.
#pragma once

#include "core/fusion/report/report.h"
#include "core/fusion/report/score.h"
#include "core/jobs/labels/votes.h"
#include "core/jobs/methods.h"

namespace credence::jobs {

struct StoredFusion {
  fusion::Fusion fusion;
  table::Table columns;
  std::optional<fusion::Score> score;
  double confidence = 0;
};

using FusionHandle = Handle<const StoredFusion>;

struct FuseOptions : MethodOptions {
  std::optional<std::string>
      method;  // `evidential` by default; `fuzzy-dst` under the paper preset.
  // Items and their right answers, which the method learns from.
  std::vector<GivenTable> gold = {};
  std::vector<fusion::Settlement> settled = {};  // Answers given in review: fixed, like gold ones.
  std::vector<GivenTable> truth = {};   // Items and their right answers, only to score the result.
  std::vector<GivenTable> names = {};   // Items and their names, such as host names.
  std::optional<std::string> positive;  // The class whose score is 1: `spam`, or else the rarest.
};

// The labels at one confidence.
struct LabelDecision : fusion::Tradeoff {
  struct Class {
    std::string name;
    size_t items;
  };
  std::vector<Class> classes;
  size_t undecided;  // Not counting those in total conflict, whose `label` is `undecided` too.
  size_t total_conflict;
  size_t ties;  // Of the undecided items, those whose best labels are equally probable.
  Table items;  // `item, label, best, probability, belief, plausibility, conflict`.
  // Those, then `doubt, assessors, spamicity` or `score`, `note` and any `truth` and `name`.
  Table details;
};

// How many assessors have each verdict.
struct TrustCounts {
  size_t trustworthy;
  size_t untrustworthy;
  size_t undecided;
};

struct Fusion {
  FusionHandle handle;
  std::string_view method;
  Values settings;
  std::string positive;                     // The class whose score is 1.
  LabelDecision decision;                   // At the `confidence` of the settings.
  std::vector<fusion::Tradeoff> tradeoffs;  // For each whole per cent of confidence, from 0 to 100.
  // `assessor, verdict, reliability, low, high, agreement, items, judged` and the method's own.
  Table assessors;
  TrustCounts verdicts;
  double bar;  // The reliability that a verdict is on either side of.
  std::optional<TrustCounts> paper_verdicts;  // By the paper's Algorithm 2, for `fuzzy-dst`.
  std::vector<std::string> rules;             // The fuzzy rules that chose the votes, if any did.
  std::optional<fusion::FusionScore> score;
  Warnings warnings;
};

// Weighs the votes, and labels each item that is sure enough.
Job<Fusion> Fuse(const VotesHandle& votes, const FuseOptions& options, const Context& context);

// The labels at another confidence, without fusing again.
Job<LabelDecision> DecideLabels(const FusionHandle& fusion, Share confidence);

// The `details` of the undecided items, the most doubtful first.
Job<Table> ReviewQueue(const FusionHandle& fusion, std::optional<Share> confidence);

// `item, label, confidence` for the decided items alone: labels to train a classifier on.
Job<Table> DecidedLabels(const FusionHandle& fusion, std::optional<Share> confidence);

}  // namespace credence::jobs
