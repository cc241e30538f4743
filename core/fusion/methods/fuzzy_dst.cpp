// Chatterjee and Siami Namin (2021): rules choose each assessor's labels, these share a mass of 1,
// and Dempster's rule combines the assessors. The paper's evidence is certain, so any disagreement
// is total conflict. Outside its preset, votes are therefore discounted, and "unknown" and
// "borderline" are evidence about the classes, not hypotheses beside them.
#include <algorithm>

#include "core/evidence/conjunction.h"
#include "core/fusion/methods/fuser.h"
#include "core/fusion/methods/fuzzy_rules.h"
#include "core/fusion/wording.h"

namespace credence::fusion {
namespace {

// The part of a borderline vote that is shared among the classes. The rest is ignorance.
constexpr double kBorderlineMass = 0.5;

class FuzzyDst final : public Fuser {
 public:
  FuzzyDst(const Evidence& evidence, const Settings& settings, const Context& context)
      : votes_(*evidence.votes),
        rule_base_(settings.Text("rules"), votes_.vocabulary, 3600 * settings.Number("half-life")),
        all_labels_(settings.Text("evidence") == "all-labels"),
        discount_(settings.Number("discount")) {
    ChooseFrame(settings.Text("frame") == "labels");
    support = CountVotes(*evidence.ballots, context);
    matches_votes = true;
    if (all_labels_) return;
    rules = rule_base_.Texts();
    if (settings.Text("rules") == kPaperRules) return;
    for (const std::string& label : rule_base_.UnknownLabels()) {
      warnings.push_back(wording::UnusedRule(label));
    }
  }

  void Judge(size_t begin, size_t end, const Receiver& receive) const override {
    Opinion opinion(hypotheses_);
    evidence::Conjunction product(hypotheses_);
    Inference inference;
    std::vector<evidence::Focal> source;
    for (size_t item = begin; item < end; ++item) {
      product.Reset();
      votes_.ForEachHistory(item, [&](History history) {
        Choose(history, inference);
        if (inference.chosen.empty()) return;
        const double share = (1 - discount_) / static_cast<double>(inference.chosen.size());
        source.assign(1, {evidence::WholeFrame(hypotheses_), discount_});
        for (const uint32_t label : inference.chosen) {
          for (const auto& [set, mass] : masses_[label]) source.push_back({set, share * mass});
        }
        product.Add(source);
      });
      Describe(product, opinion);
      receive(item, opinion);
    }
  }

  [[nodiscard]] std::vector<Firing> Explain(History history) const override {
    Inference inference;
    Choose(history, inference);
    return inference.firings;
  }

 private:
  void ChooseFrame(bool every_label) {
    const Vocabulary& words = votes_.vocabulary;
    const size_t classes = words.classes.size();
    for (uint32_t label = 0; every_label && label < words.labels.size(); ++label) {
      const Sense sense = words.labels[label].sense;
      if (sense == Sense::kBorderline || sense == Sense::kDontKnow)
        extra_hypotheses.push_back(label);
    }
    hypotheses_ = classes + extra_hypotheses.size();
    if (hypotheses_ > evidence::kMaxHypotheses) {
      throw TooLarge(Format("fuzzy-dst takes at most {} classes, and these votes have {}. Use the "
                            "evidential method.",
                            evidence::kMaxHypotheses, hypotheses_),
                     "method");
    }

    for (const Label& label : words.labels) {
      std::vector<evidence::Focal>& mass =
          masses_.emplace_back(1, evidence::Focal{evidence::WholeFrame(classes), 1});
      if (label.sense == Sense::kClasses) {
        mass[0].set = 0;
        for (const uint32_t k : words.answers[label.answer]) mass[0].set |= evidence::Singleton(k);
      } else if (label.sense == Sense::kBorderline) {
        mass[0].mass = 1 - kBorderlineMass;
        for (size_t k = 0; k < classes; ++k) {
          mass.push_back({evidence::Singleton(k), kBorderlineMass / static_cast<double>(classes)});
        }
      }
    }
    for (size_t at = 0; at < extra_hypotheses.size(); ++at) {
      masses_[extra_hypotheses[at]] = {{evidence::Singleton(classes + at), 1}};
    }
  }

  // Leaves distinct labels in `inference.chosen`.
  void Choose(History history, Inference& inference) const {
    std::vector<uint32_t>& chosen = inference.chosen;
    if (all_labels_) {
      inference.firings.assign(history.size(), {0, 1, true});
      chosen.clear();
      for (const Vote& vote : history) chosen.push_back(vote.label);
    } else {
      rule_base_.Fire(history, inference);
    }
    std::ranges::sort(chosen);
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
  }

  void Describe(const evidence::Conjunction& product, Opinion& opinion) const {
    const std::optional<evidence::Mass> mass = product.Normalised();
    opinion.conflict = product.Conflict();
    opinion.note = Note::kTotalConflict;
    if (!mass) return;
    if (hypotheses_ > 1 && mass->Focals().front().set == mass->Frame()) {
      opinion.SetIgnorant();
      return;
    }
    opinion.probability = mass->Pignistic().value_or(opinion.probability);
    opinion.note = Note::kNoMajority;
    for (size_t k = 0; k < hypotheses_; ++k) {
      opinion.belief[k] = mass->Belief(evidence::Singleton(k));
      opinion.plausibility[k] = mass->Plausibility(evidence::Singleton(k));
      const bool is_class = k < votes_.vocabulary.classes.size();
      if (is_class && opinion.belief[k] > 0.5 + 1e-12) opinion.note = Note::kNone;
    }
  }

  const Votes& votes_;
  RuleBase rule_base_;
  bool all_labels_;
  double discount_;
  size_t hypotheses_ = 0;
  std::vector<std::vector<evidence::Focal>> masses_;  // Of each label.
};

}  // namespace

FusionMethod FuzzyMethod() {
  return {
      {"fuzzy-dst",
       "Fuzzy Dempster-Shafer",
       "Fuzzy rules choose each assessor's vote, and Dempster's rule combines the assessors.",
       {ConfidenceParameter(0.5),
        {.name = "evidence",
         .title = "Evidence",
         .help =
             "The labels that the rules choose, or all an assessor gave (Algorithm 1 as printed).",
         .kind = ParameterKind::kChoice,
         .initial = std::string("rules"),
         .choices = {"rules", "all-labels"}},
        {.name = "frame",
         .title = "Frame",
         .help = "The hypotheses: the classes, or borderline and unknown as well.",
         .kind = ParameterKind::kChoice,
         .initial = std::string("classes"),
         .paper = std::string("labels"),
         .choices = {"classes", "labels"}},
        {.name = "discount",
         .title = "Discount",
         .help = "The share of each vote that becomes ignorance.",
         .initial = 0.2,
         .paper = 0.0,
         .min = 0,
         .max = 1},
        {.name = "half-life",
         .title = "Half-life in hours",
         .help = "A vote this long before the assessor's last one is half recent.",
         .initial = 24.0,
         .min = 1e-6,
         .max = 1e6},
        {.name = "rules",
         .title = "Rules",
         .help = "If-Then rules over label, other, earlier, later, recency and period.",
         .kind = ParameterKind::kText,
         .initial = std::string(kPaperRules)}}},
      [](const Evidence& evidence, const Settings& settings,
         const Context& context) -> std::unique_ptr<Fuser> {
        return std::make_unique<FuzzyDst>(evidence, settings, context);
      }};
}

}  // namespace credence::fusion
