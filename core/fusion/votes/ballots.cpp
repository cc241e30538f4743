#include "core/fusion/votes/ballots.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace credence::fusion {
namespace {

// A set of cells that numbers its members in order, at one bit for each possible cell.
class CellSet {
 public:
  CellSet(size_t assessors, size_t answers, const Context& context) : answers_(answers) {
    const double bits = static_cast<double>(assessors) * static_cast<double>(answers);
    context.RequireMemory(bits / 4, "A table of these assessors and labels", "Use fewer labels.");
    words_.resize(static_cast<size_t>(bits / 64) + 1);
  }

  void Insert(Cell cell) { words_[Word(cell)] |= Bit(cell); }

  // Ends the insertions.
  std::vector<Cell> List() {
    std::vector<Cell> cells;
    for (size_t word = 0; word < words_.size(); ++word) {
      before_.push_back(static_cast<uint32_t>(cells.size()));
      for (uint64_t left = words_[word]; left != 0; left &= left - 1) {
        const uint64_t key = uint64_t{64} * word + std::countr_zero(left);
        cells.push_back(
            {static_cast<uint32_t>(key / answers_), static_cast<uint32_t>(key % answers_)});
      }
    }
    return cells;
  }

  [[nodiscard]] uint32_t Number(Cell cell) const {
    return before_[Word(cell)] + std::popcount(words_[Word(cell)] & (Bit(cell) - 1));
  }

 private:
  [[nodiscard]] uint64_t Key(Cell cell) const { return cell.assessor * answers_ + cell.answer; }
  [[nodiscard]] size_t Word(Cell cell) const { return static_cast<size_t>(Key(cell) / 64); }
  [[nodiscard]] uint64_t Bit(Cell cell) const { return uint64_t{1} << (Key(cell) % 64); }

  uint64_t answers_;
  std::vector<uint64_t> words_;
  std::vector<uint32_t> before_;
};

class Caster {
 public:
  Caster(const Votes& votes, const Context& context)
      : votes_(votes), set_(votes.assessors.size(), votes.vocabulary.answers.size(), context) {
    ballots_.classes = votes.vocabulary.classes.size();
    ballots_.answers = votes.vocabulary.answers;
    ballots_.share.reserve(votes.list.size());
    ballots_.starts.resize(votes.Items() + 1);
    ballots_.hedges.resize(votes.Items());
    cast_.reserve(votes.list.size());
    answer_votes_.resize(ballots_.answers.size());
  }

  [[gnu::noinline]] void Cast(size_t begin, size_t end) {
    for (size_t item = begin; item < end; ++item) {
      votes_.ForEachHistory(item, [&](History history) {
        if (history.size() == 1) {
          CastOne(item, history.front().assessor, history.front().label, 1);
        } else {
          CastShared(item, Standing(history));
        }
      });
      ballots_.starts[item + 1] = static_cast<uint32_t>(cast_.size());
    }
  }

  Ballots Finish(const Context& context) {
    ballots_.cells = set_.List();
    ballots_.first_cell.resize(votes_.assessors.size() + 1);
    for (const Cell& cell : ballots_.cells) ++ballots_.first_cell[cell.assessor + 1];
    std::partial_sum(ballots_.first_cell.begin(), ballots_.first_cell.end(),
                     ballots_.first_cell.begin());
    ballots_.cell.resize(cast_.size());
    ParallelFor(context, cast_.size(), 32768, [&](size_t begin, size_t end) {
      for (size_t at = begin; at < end; ++at) ballots_.cell[at] = set_.Number(cast_[at]);
    });
    ballots_.class_votes.resize(ballots_.classes);
    for (size_t answer = 0; answer < answer_votes_.size(); ++answer) {
      const auto& members = ballots_.answers[answer];
      for (const uint32_t k : members) {
        ballots_.class_votes[k] += answer_votes_[answer] / static_cast<double>(members.size());
      }
    }
    return std::move(ballots_);
  }

 private:
  void CastOne(size_t item, uint32_t assessor, uint16_t index, float share) {
    const Label& label = votes_.vocabulary.labels[index];
    if (label.sense == Sense::kBorderline) ballots_.hedges[item] += share;
    if (label.sense != Sense::kClasses) return;
    cast_.push_back({assessor, label.answer});
    set_.Insert(cast_.back());
    ballots_.share.push_back(share);
    answer_votes_[label.answer] += share;
  }

  void CastShared(size_t item, History standing) {
    labels_.clear();
    for (const Vote& vote : standing) labels_.push_back(vote.label);
    std::ranges::sort(labels_);
    labels_.erase(std::unique(labels_.begin(), labels_.end()), labels_.end());
    for (const uint16_t label : labels_) {
      CastOne(item, standing.front().assessor, label, 1 / static_cast<float>(labels_.size()));
    }
  }

  const Votes& votes_;
  CellSet set_;
  Ballots ballots_;
  std::vector<Cell> cast_;
  std::vector<double> answer_votes_;
  std::vector<uint16_t> labels_;
};

}  // namespace

size_t Ballots::Grain() const {
  const size_t each = cell.size() / Items() + 1;
  return std::max<size_t>(1, 65536 / each / classes);
}

Ballots CastBallots(const Votes& votes, const Context& context) {
  constexpr size_t kRun = 2048;
  Caster caster(votes, context);
  for (size_t begin = 0; begin < votes.Items(); begin += kRun) {
    context.Report(0.8 * static_cast<double>(begin) / static_cast<double>(votes.Items()));
    caster.Cast(begin, std::min(votes.Items(), begin + kRun));
  }
  return caster.Finish(context.Part(0.2));
}

}  // namespace credence::fusion
