// Candidate authors, ready to be matched with texts of about one length.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/authorship/attribute/author_model.h"
#include "core/authorship/problem.h"
#include "core/numeric/logistic.h"

namespace credence::authorship {

// How the corpus's own texts fare, each taken out of it in turn.
struct LeaveOneOut {
  uint32_t texts = 0;
  uint32_t ranked_first = 0;      // Their author was the likeliest candidate.
  uint32_t named = 0;             // And was the answer.
  uint32_t misnamed = 0;          // Another candidate was the answer.
  uint32_t none_when_absent = 0;  // With their author struck from the list, the answer was none.
};

struct LineupRecord {
  std::vector<LeaveOneOut> authors;
  LeaveOneOut all;
  bool by_passages = false;  // There were too few texts, so each was cut in three.
};

class Lineup {
 public:
  // Two or more authors, each with texts. `tokens` is the length of the texts to be judged.
  Lineup(std::vector<Author> authors, size_t tokens, const Context& context);

  // For each author, then for none of them. Beforehand none has one chance in three, and the
  // authors share the rest equally.
  [[nodiscard]] std::vector<double> Probabilities(const Text& text) const;

  [[nodiscard]] const LineupRecord& Record() const { return record_; }

 private:
  struct Trial {
    size_t author = 0;
    std::vector<Likeness> fits;
    double novelty = 0;
  };

  // What is usual for a candidate's own text.
  struct Usual {
    double mean = 0;
    double variance = 0;
  };

  [[nodiscard]] Deviation Describe(const Text& text) const;
  [[nodiscard]] double Typicality(const Likeness& fit, double novelty) const;
  [[nodiscard]] std::vector<double> Weigh(std::span<const Likeness> fits, double novelty) const;
  void FindUsual(std::span<const Trial> trials, size_t tokens);
  void Calibrate(std::span<const Trial> trials);
  void Tally(std::span<const Trial> trials);

  LineupRecord record_;
  std::vector<Author> authors_;
  FeatureSpace space_;
  std::unique_ptr<const AuthorModel> model_;
  double sharpness_ = 1;  // Multiplies the log ratios in choosing among the authors.
  double ratio_scale_ = 1;
  numeric::Logistic presence_;
  Usual misfit_;
  Usual novelty_;
  double usual_ratio_ = 1;
};

// From here on an answer is worded as likely, not as a leaning.
inline constexpr double kClearProbability = 0.8;

// The likeliest entry of Probabilities, if that is a candidate and is above `least`.
std::optional<size_t> Named(std::span<const double> probabilities, double least = 0.5);

}  // namespace credence::authorship
