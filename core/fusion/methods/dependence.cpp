#include "core/fusion/methods/dependence.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/base/random.h"

namespace credence::fusion {
namespace {

constexpr uint32_t kNoSeat = UINT32_MAX;
constexpr double kStandardErrors = 2;
constexpr double kHalfTrustOverlap = 20;  // A pair that shares this many items counts half.

// The busiest assessors. The panel shrinks as classes grow, to bound seats^2 x classes^2.
std::vector<uint32_t> ChoosePanel(const Ballots& ballots, const Tally& tally) {
  std::vector<double> votes(ballots.Assessors());
  for (size_t cell = 0; cell < ballots.cells.size(); ++cell) {
    for (const double count : tally.of_cell.Row(cell)) votes[ballots.cells[cell].assessor] += count;
  }
  std::vector<uint32_t> panel;
  for (uint32_t assessor = 0; assessor < votes.size(); ++assessor) {
    votes[assessor] = std::round(votes[assessor]);
    if (votes[assessor] > kStandardErrors * kStandardErrors) panel.push_back(assessor);
  }
  std::ranges::stable_sort(panel, std::greater(), [&](uint32_t it) { return votes[it]; });
  panel.resize(std::min({panel.size(), size_t{128}, 4096 / ballots.classes}));
  return panel;
}

// A vote's residual is its label, one-hot, less the assessor's row for the true class. Products of
// residuals are averaged over that class.
class Residuals {
 public:
  Residuals(const Ballots& ballots, const Tally& tally)
      : ballots_(ballots),
        classes_(ballots.classes),
        panel_(ChoosePanel(ballots, tally)),
        seat_(ballots.Assessors(), kNoSeat),
        chances_(panel_.size() * classes_, classes_),
        overlaps_(panel_.size() * panel_.size(), classes_),
        pairs_(panel_.size(), panel_.size()) {
    for (uint32_t seat = 0; seat < panel_.size(); ++seat) seat_[panel_[seat]] = seat;
    EstimateChances(tally);
  }

  [[nodiscard]] size_t Seated(size_t item) const {
    size_t count = 0;
    for (size_t ballot = ballots_.starts[item]; ballot < ballots_.starts[item + 1]; ++ballot) {
      count += seat_[ballots_.AssessorOf(ballot)] != kNoSeat ? 1 : 0;
    }
    return count;
  }

  [[gnu::noinline]] void Add(size_t item, std::span<const double> truth) {
    present_.clear();
    for (size_t ballot = ballots_.starts[item]; ballot < ballots_.starts[item + 1]; ++ballot) {
      Member member = {seat_[ballots_.AssessorOf(ballot)], ballots_.AnswerOf(ballot), 0};
      if (member.seat == kNoSeat || member.label >= classes_ || ballots_.share[ballot] < 1)
        continue;
      member.square = Product(member, member, truth);
      for (const Member& other : present_) {
        const double product = Product(member, other, truth);
        pairs_(member.seat, other.seat).Add(product, member.square);
        pairs_(other.seat, member.seat).Add(product, other.square);
      }
      present_.push_back(member);
    }
  }

  [[nodiscard]] std::vector<Echo> Echoes() const {
    std::vector<Echo> echoes;
    for (size_t a = 0; a < panel_.size(); ++a) {
      for (size_t b = 0; b < panel_.size(); ++b) {
        const Pair& pair = pairs_(a, b);
        if (pair.products <= 0) continue;
        const double correlation = pair.products / std::sqrt(pair.squares * pairs_(b, a).squares);
        const double sure = std::min(correlation, 1.0) - kStandardErrors / std::sqrt(pair.items);
        if (sure <= 0) continue;
        echoes.push_back(
            {panel_[a], panel_[b], sure * pair.items / (pair.items + kHalfTrustOverlap)});
      }
    }
    std::ranges::sort(
        echoes, {}, [](const Echo& it) { return std::tuple(it.assessor, -it.strength, it.other); });
    return echoes;
  }

 private:
  struct Member {
    uint32_t seat;
    uint32_t label;
    double square;
  };

  struct Pair {
    double products = 0;
    double squares = 0;  // Of the first one's residuals.
    double items = 0;

    void Add(double product, double square) {
      products += product;
      squares += square;
      ++items;
    }
  };

  [[nodiscard]] std::span<const double> Chances(size_t seat, size_t label) const {
    return chances_.Row(seat * classes_ + label);
  }

  // Each matrix gets one vote of the crowd's in each row, and no other shrinking: any bias would
  // show as a correlation.
  void EstimateChances(const Tally& tally) {
    Matrix<double> crowd(classes_, classes_, 1);
    for (size_t cell = 0; cell < ballots_.cells.size(); ++cell) {
      const auto [assessor, label] = ballots_.cells[cell];
      for (size_t k = 0; label < classes_ && k < classes_; ++k) {
        crowd(label, k) += tally.of_cell(cell, k);
        if (seat_[assessor] == kNoSeat) continue;
        chances_(seat_[assessor] * classes_ + label, k) = tally.of_cell(cell, k);
      }
    }
    NormaliseColumns(crowd.Values());
    for (size_t a = 0; a < panel_.size(); ++a) {
      const auto matrix = chances_.Values().subspan(a * classes_ * classes_, classes_ * classes_);
      for (size_t at = 0; at < matrix.size(); ++at) matrix[at] += crowd.Values()[at];
      NormaliseColumns(matrix);
      for (size_t b = 0; b <= a; ++b) {
        const std::span<double> overlap = overlaps_.Row(a * panel_.size() + b);
        for (size_t label = 0; label < classes_; ++label) {
          for (size_t k = 0; k < classes_; ++k) {
            overlap[k] += Chances(a, label)[k] * Chances(b, label)[k];
          }
        }
      }
    }
  }

  void NormaliseColumns(std::span<double> matrix) const {
    std::vector<double> totals(classes_);
    for (size_t at = 0; at < matrix.size(); ++at) totals[at % classes_] += matrix[at];
    for (size_t at = 0; at < matrix.size(); ++at) matrix[at] /= totals[at % classes_];
  }

  [[nodiscard]] double Product(const Member& a, const Member& b,
                               std::span<const double> truth) const {
    const auto overlap =
        overlaps_.Row(std::max(a.seat, b.seat) * panel_.size() + std::min(a.seat, b.seat));
    const auto a_says_b = Chances(a.seat, b.label);
    const auto b_says_a = Chances(b.seat, a.label);
    double product = a.label == b.label ? 1 : 0;
    for (size_t k = 0; k < classes_; ++k) {
      product += truth[k] * (overlap[k] - a_says_b[k] - b_says_a[k]);
    }
    return product;
  }

  const Ballots& ballots_;
  size_t classes_;
  std::vector<uint32_t> panel_;
  std::vector<uint32_t> seat_;  // Of each assessor in the panel.
  Matrix<double> chances_;      // (Seat, label) x class: the chance of that label.
  Matrix<double> overlaps_;     // (Seat, earlier seat) x class: the chance that they agree.
  Matrix<Pair> pairs_;
  std::vector<Member> present_;
};

}  // namespace

std::vector<Echo> FindEchoes(const Ballots& ballots, const Support& support, const Lesson& lesson,
                             const Tally& tally, const Context& context) {
  Residuals residuals(ballots, tally);
  double pairs = 0;
  for (size_t item = 0; item < ballots.Items(); ++item) {
    const auto seated = static_cast<double>(residuals.Seated(item));
    pairs += seated * (seated - 1) / 2;
  }
  const double budget = std::max(3e5, static_cast<double>(ballots.cell.size()) / 2);

  std::vector<double> truth(ballots.classes);
  Random random(1);
  for (size_t item = 0; item < ballots.Items(); ++item) {
    if (item % 64 == 0) context.Poll();
    if (random.Uniform() * pairs > budget || residuals.Seated(item) < 2) continue;
    if (lesson.known[item] == kNoClass) {
      support.Posterior(ballots, item, truth);
    } else {
      for (size_t k = 0; k < truth.size(); ++k) truth[k] = k == lesson.known[item] ? 1 : 0;
    }
    residuals.Add(item, truth);
  }
  return residuals.Echoes();
}

std::vector<float> DiscountEchoes(const Ballots& ballots, std::span<const Echo> echoes,
                                  const Context& context) {
  std::vector<float> weights = ballots.share;
  if (echoes.empty()) return weights;
  std::vector<uint32_t> seat(ballots.Assessors(), kNoSeat);
  uint32_t seats = 0;
  for (const Echo& echo : echoes) {
    if (seat[echo.assessor] == kNoSeat) seat[echo.assessor] = seats++;
  }
  Matrix<float> strengths(seats, seats);
  for (const Echo& echo : echoes) {
    strengths(seat[echo.assessor], seat[echo.other]) = static_cast<float>(echo.strength);
  }

  ParallelFor(context, ballots.Items(), ballots.Grain(), [&](size_t begin, size_t end) {
    std::vector<std::pair<uint32_t, uint32_t>> present;  // Ballots and their seats.
    for (size_t item = begin; item < end; ++item) {
      present.clear();
      for (uint32_t ballot = ballots.starts[item]; ballot < ballots.starts[item + 1]; ++ballot) {
        const uint32_t own = seat[ballots.AssessorOf(ballot)];
        if (own != kNoSeat) present.emplace_back(ballot, own);
      }
      for (const auto& [ballot, own] : present) {
        double copies = 1;
        for (const auto& [other, its] : present)
          copies += ballots.share[other] * strengths(own, its);
        weights[ballot] /= static_cast<float>(copies);
      }
    }
  });
  return weights;
}

}  // namespace credence::fusion
