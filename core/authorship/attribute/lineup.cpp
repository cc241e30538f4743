#include "core/authorship/attribute/lineup.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/indices.h"
#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

constexpr std::array<size_t, kViews> kFeatures = {600, 400, 0};
constexpr size_t kMostTrials = 400;
constexpr double kTemper = 2;        // Divides the model's own log ratio.
constexpr double kPresentOdds = 2;   // Beforehand, that some candidate wrote a text.
constexpr double kMisfitScale = 10;  // Brings the misfit to a spread of about 1.

std::vector<TextPtr> TextsOf(std::span<const Author> authors) {
  std::vector<TextPtr> texts;
  for (const Author& author : authors) {
    texts.append_range(author.texts);
  }
  return texts;
}

std::vector<Author> CutIfFew(std::vector<Author> authors, bool& was_cut) {
  was_cut = TextsOf(authors).size() < authors.size() + 3;
  if (!was_cut) return authors;
  for (Author& author : authors) {
    for (const TextPtr& text : std::exchange(author.texts, {})) {
      const size_t third = text->Tokens().size() / 3;
      for (size_t part = 0; part < 3; ++part) {
        const std::span<const Token> tokens = text->Tokens().subspan(part * third, third);
        author.texts.push_back(text->Keep({tokens.begin(), tokens.end()}));
      }
    }
  }
  return authors;
}

size_t Best(std::span<const Likeness> fits) {
  return static_cast<size_t>(std::ranges::max_element(fits, {}, &Likeness::log_ratio) -
                             fits.begin());
}

std::vector<Likeness> Without(std::vector<Likeness> fits, size_t author) {
  fits.erase(fits.begin() + static_cast<ptrdiff_t>(author));
  return fits;
}

// The probability of each author, given that one of them wrote the text.
std::vector<double> Shares(std::span<const Likeness> fits, double sharpness) {
  std::vector<double> shares;
  for (const Likeness& fit : fits) shares.push_back(sharpness * fit.log_ratio);
  numeric::Softmax(shares);
  return shares;
}

}  // namespace

Lineup::Lineup(std::vector<Author> authors, size_t tokens, const Context& context)
    : authors_(CutIfFew(std::move(authors), record_.by_passages)),
      space_(TextsOf(authors_), kFeatures, context.Part(0.3)) {
  const std::vector<TextPtr> texts = TextsOf(authors_);
  std::vector<Deviation> described(texts.size());
  ParallelFor(context.Part(0.3), texts.size(), 1,
              [&](size_t index, size_t /*end*/) { described[index] = Describe(*texts[index]); });

  AuthorSums sums(authors_.size(), described.front().values.size());
  std::vector<std::pair<size_t, size_t>> testable;  // Authors and texts.
  for (size_t author = 0, index = 0; author < authors_.size(); ++author) {
    for (size_t count = authors_[author].texts.size(), i = 0; i < count; ++i, ++index) {
      sums.Add(author, described[index]);
      if (count > 1) testable.emplace_back(author, index);
    }
  }
  model_ = std::make_unique<AuthorModel>(sums);

  testable = TakeEvenly(testable, kMostTrials);
  std::vector<Trial> trials(testable.size());
  ParallelFor(context, trials.size(), 1, [&](size_t trial, size_t /*end*/) {
    const auto [author, index] = testable[trial];
    AuthorSums others = sums;
    others.Add(author, described[index], -1);
    const bool too_long = texts[index]->Tokens().size() > 2 * tokens;
    trials[trial] = {author,
                     AuthorModel(others).Score(too_long ? Describe(*texts[index]->Middle(tokens))
                                                        : described[index]),
                     space_.FindOddities(*texts[index], true).novelty};
  });
  FindUsual(trials, tokens);
  Calibrate(trials);
  Tally(trials);
}

Deviation Lineup::Describe(const Text& text) const {
  Deviation all = space_.Deviate(View::kWords, space_.Count(View::kWords, text));
  const Deviation edges = space_.Deviate(View::kGraph, space_.Count(View::kGraph, text));
  all.values.append_range(edges.values);
  all.noise.append_range(edges.noise);
  return all;
}

void Lineup::FindUsual(std::span<const Trial> trials, size_t tokens) {
  const auto count = static_cast<double>(trials.size());
  const auto usual = [&](const auto& get) {
    Usual found;
    for (const Trial& trial : trials) found.mean += get(trial) / count;
    for (const Trial& trial : trials)
      found.variance += std::pow(get(trial) - found.mean, 2) / count;
    return found;
  };
  misfit_ = usual([](const Trial& it) { return it.fits[it.author].misfit; });
  misfit_.variance = std::max(misfit_.variance, 0.05 * 0.05);
  novelty_ = usual([](const Trial& it) { return it.novelty; });
  // The trials' novelty is that of whole texts, and a shorter one's varies more by chance.
  novelty_.variance = std::max({novelty_.variance, 0.02 * 0.02, 0.5 / static_cast<double>(tokens)});
  std::vector<double> ratios;
  for (const Trial& trial : trials) ratios.push_back(trial.fits[trial.author].log_ratio);
  usual_ratio_ = std::max(1.0, numeric::Median(ratios));
}

// Log odds that fall as a text fits worse than a candidate's own texts do, has more words that the
// corpus lacks, or has less of their ratio. The slopes suit authors who were held out of addresses,
// novels and articles.
double Lineup::Typicality(const Likeness& fit, double novelty) const {
  // Parts of one text are more alike than any new text will be.
  if (record_.by_passages) return HUGE_VAL;
  return 3 - (fit.misfit - misfit_.mean) / std::sqrt(misfit_.variance) -
         (novelty - novelty_.mean) / std::sqrt(novelty_.variance) -
         2.5 * std::clamp(1 - fit.log_ratio / usual_ratio_, 0.0, 1.0);
}

// Learns how far to trust the ranking, and to tell the best candidate of a text whose author is
// listed from the best when that author is struck off.
void Lineup::Calibrate(std::span<const Trial> trials) {
  double highest = -HUGE_VAL;
  for (int step = 0; step < 24; ++step) {
    const double sharpness = std::pow(0.8, step) / kTemper;
    double likelihood = 0;
    for (const auto& [author, fits, novelty] : trials) {
      likelihood += std::log(Shares(fits, sharpness)[author] + 1e-9);
    }
    if (likelihood <= highest) continue;
    highest = likelihood;
    sharpness_ = sharpness;
  }

  std::vector<Likeness> examples;
  std::vector<double> targets;
  for (const auto& [author, fits, novelty] : trials) {
    const std::vector<Likeness> rivals = Without(fits, author);
    examples.insert(examples.end(), {fits[Best(fits)], rivals[Best(rivals)]});
    targets.insert(targets.end(), {1, 0});
  }
  double squares = 1e-9;
  for (const Likeness& fit : examples) squares += fit.log_ratio * fit.log_ratio;
  ratio_scale_ = 2 / std::sqrt(squares / static_cast<double>(examples.size()));
  Matrix<double> rows(0, 2);
  for (const Likeness& fit : examples) {
    rows.AppendRow(std::array{fit.log_ratio * ratio_scale_, fit.misfit * kMisfitScale});
  }
  presence_ = numeric::FitLogistic(rows, targets, 0.5);
  // A worse fit is never better evidence, whatever a few trials say.
  presence_.weights = {std::max(0.0, presence_.weights[0]), std::min(0.0, presence_.weights[1])};
}

// A struck-off candidate shaped the model and an outsider has not, so the trials alone would name
// too many outsiders. The model's own ratio and the text's typicality bound what they say.
std::vector<double> Lineup::Weigh(std::span<const Likeness> fits, double novelty) const {
  const double most = record_.by_passages ? 10 : 100;
  const Likeness& best = fits[Best(fits)];
  const double learned =
      presence_.LogOdds(std::array{best.log_ratio * ratio_scale_, best.misfit * kMisfitScale});
  const double present =
      numeric::Sigmoid(std::log(kPresentOdds) +
                       std::min({learned, best.log_ratio / kTemper, Typicality(best, novelty)}));
  std::vector<double> probabilities = Shares(fits, sharpness_);
  for (double& it : probabilities) it *= present;
  probabilities.push_back(1 - present);
  // The likeliest is never more than `most` times as likely as the rest together.
  const double doubt = 1 / (most + 1) / static_cast<double>(fits.size());
  for (double& it : probabilities) {
    it = doubt + it * (1 - doubt * static_cast<double>(probabilities.size()));
  }
  return probabilities;
}

void Lineup::Tally(std::span<const Trial> trials) {
  record_.authors.resize(authors_.size());
  for (const auto& [author, fits, novelty] : trials) {
    const std::vector<double> probabilities = Weigh(fits, novelty);
    const std::optional<size_t> named = Named(probabilities);
    const bool first =
        numeric::Largest(std::span(probabilities).first(fits.size()), 1).front() == author;
    const bool stranger = !Named(Weigh(Without(fits, author), novelty));
    for (LeaveOneOut* row : {&record_.authors[author], &record_.all}) {
      ++row->texts;
      row->ranked_first += first;
      row->named += named == author;
      row->misnamed += named && named != author;
      row->none_when_absent += stranger;
    }
  }
}

std::vector<double> Lineup::Probabilities(const Text& text) const {
  return Weigh(model_->Score(Describe(text)), space_.FindOddities(text, false).novelty);
}

std::optional<size_t> Named(std::span<const double> probabilities, double least) {
  const size_t best = numeric::Largest(probabilities, 1).front();
  if (best + 1 == probabilities.size() || probabilities[best] <= least) return std::nullopt;
  return best;
}

}  // namespace credence::authorship
