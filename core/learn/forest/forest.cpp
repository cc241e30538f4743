#include "core/learn/forest/forest.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/json.h"
#include "core/learn/forest/bins.h"
#include "core/learn/forest/grower.h"
#include "core/learn/save/stored.h"

namespace credence::learn::forest {
namespace {

// Enough rows to be worth bringing a tree into the cache for: about as many as it has nodes.
size_t BlockRows(const Tree& tree) { return std::clamp<size_t>(tree.nodes.size(), 2048, 10240); }

// A row's held-out score needs this many trees.
constexpr double kFewestVoters = 10;

// It stops at about this many, which bounds the cost where nearly every tree leaves the row out.
double EnoughVoters(size_t rows) {
  return std::clamp(3e7 / static_cast<double>(rows), 60.0, 150.0);
}

// Options::majority does not cut a class below this many rows.
constexpr double kFewestOfMajority = 200;

// Which rows a tree sees: those whose group draws less than their class's rate.
class Bagging {
 public:
  Bagging(const Examples& examples, const Options& options)
      : examples_(examples), by_class_(examples.classes) {
    for (uint32_t row = 0; row < examples.labels.size(); ++row) {
      by_class_[examples.labels[row]].push_back(row);
    }
    const std::vector<uint32_t> counts = CountClasses(examples.labels, examples.classes);
    std::vector<double> offered(std::from_range, counts);
    std::ranges::sort(offered);
    if (options.majority > 0) {
      const double others = static_cast<double>(examples.labels.size()) - offered.back();
      offered.back() = std::min(
          offered.back(), std::max(std::max(options.majority, 1.0) * others, kFewestOfMajority));
    }
    auto room = static_cast<double>(options.tree_rows);
    double cap = 0;
    for (size_t i = 0; i < counts.size(); ++i) {
      cap = std::min(options.sample * offered[i], room / static_cast<double>(counts.size() - i));
      room -= cap;
    }
    for (const auto& rows : by_class_)
      rates_.push_back(std::min(options.sample, cap / rows.size()));
    highest_rate_ = std::ranges::max(rates_);
    rows_ = options.tree_rows - room;
  }

  [[nodiscard]] double RowsPerTree() const { return rows_; }
  [[nodiscard]] double ShareLeftOut() const { return 1 - highest_rate_; }

  // Whether the tree of this key sees no row of the row's group.
  [[nodiscard]] bool LeavesOut(uint32_t key, uint32_t row) const {
    return Draw(key, row) >= highest_rate_;
  }

  // Ordered by class. A tree that would have no rows takes the first.
  [[nodiscard]] std::vector<uint32_t> Rows(uint32_t key) const {
    std::vector<uint32_t> taken(examples_.labels.size());
    size_t count = 0;
    for (size_t label = 0; label < by_class_.size(); ++label) {
      count += Take(key, by_class_[label], rates_[label], &taken[count]);
    }
    taken.resize(std::max<size_t>(count, 1));
    return taken;
  }

  // Either makes all classes weigh the same, or undoes their unequal sampling.
  [[nodiscard]] std::vector<float> ClassWeights(bool equal) const {
    std::vector<float> weights;
    for (size_t label = 0; label < by_class_.size(); ++label) {
      const double expected = rates_[label] * by_class_[label].size();
      weights.push_back(static_cast<float>(equal ? rows_ / expected : 1 / rates_[label]));
    }
    return weights;
  }

 private:
  [[nodiscard]] double Draw(uint32_t key, uint32_t row) const {
    const uint32_t group = examples_.groups.empty() ? row : examples_.groups[row];
    return static_cast<int32_t>(Scramble(Scramble(group) ^ key) >> 1) * 0x1p-31;
  }

  [[gnu::noinline]] size_t Take(uint32_t key, std::span<const uint32_t> rows, double rate,
                                uint32_t* out) const {
    size_t count = 0;
    for (const uint32_t row : rows) {
      out[count] = row;
      count += static_cast<size_t>(Draw(key, row) < rate);
    }
    return count;
  }

  const Examples& examples_;
  std::vector<std::vector<uint32_t>> by_class_;
  std::vector<double> rates_;
  double highest_rate_ = 0;
  double rows_ = 0;
};

class Forest final : public Model {
 public:
  Forest(Bins bins, std::vector<Tree> trees, uint32_t classes)
      : bins_(std::move(bins)), trees_(std::move(trees)), classes_(classes) {}

  [[nodiscard]] Matrix<float> Score(const Matrix<float>& features,
                                    const Context& context) const override {
    return Poll(features, trees_.size(), [](size_t, size_t) { return true; }, context);
  }

  // The mean vote for each row of those of the first `trees` for which votes(tree, row) holds.
  template <typename Votes>
  [[nodiscard]] Matrix<float> Poll(const Matrix<float>& features, size_t trees, const Votes& votes,
                                   const Context& context) const {
    const size_t columns = features.Columns();
    Matrix<float> scores(features.Rows(), classes_);
    ParallelFor(context, features.Rows(), BlockRows(trees_.front()), [&](size_t begin, size_t end) {
      Matrix<uint8_t> codes(end - begin, columns);
      const auto block = features.Values().subspan(begin * columns, codes.Values().size());
      bins_.Encode(block, columns, codes.Values());
      Matrix<float> sums(codes.Rows(), classes_);
      std::vector<uint32_t> rows(codes.Rows());
      for (size_t tree = 0; tree < trees; ++tree) {
        context.Poll();
        size_t count = 0;
        for (uint32_t row = 0; row < rows.size(); ++row) {
          rows[count] = row;
          count += static_cast<size_t>(votes(tree, begin + row));
        }
        AddVotes(trees_[tree], block, {rows.data(), count}, codes, sums);
      }
      for (size_t row = begin; row < end; ++row) ToShares(sums.Row(row - begin), scores.Row(row));
    });
    return scores;
  }

  [[nodiscard]] ScoreKind Kind() const override { return ScoreKind::kShare; }
  [[nodiscard]] bool HoldsTrainingRows() const override { return false; }

  [[nodiscard]] Json Save() const override {
    Json trees = Json::array();
    for (const Tree& tree : trees_) trees.push_back(tree.Save());
    return {{"edges", SaveArray(bins_.Edges().Values())}, {"trees", std::move(trees)}};
  }

 private:
  [[gnu::noinline]] void AddVotes(const Tree& tree, std::span<const float> block,
                                  std::span<const uint32_t> rows, Matrix<uint8_t>& codes,
                                  Matrix<float>& sums) const {
    const size_t numeric = bins_.Edges().Rows();
    if (numeric < codes.Columns()) {
      const LevelOrder levels(tree.salt, numeric, codes.Columns());
      for (const uint32_t row : rows) levels.Encode(&block[row * codes.Columns()], &codes(row, 0));
    }
    tree.Vote(codes, rows, sums);
  }

  static void ToShares(std::span<const float> sums, std::span<float> shares) {
    const float total = std::accumulate(sums.begin(), sums.end(), 0.0F);
    for (size_t c = 0; c < sums.size(); ++c) {
      shares[c] = total > 0 ? sums[c] / total : 1.0F / static_cast<float>(sums.size());
    }
  }

  Bins bins_;
  std::vector<Tree> trees_;
  uint32_t classes_;
};

Matrix<uint8_t> EncodeAll(const Bins& bins, const Matrix<float>& features, const Context& context) {
  const size_t columns = features.Columns();
  Matrix<uint8_t> codes(features.Rows(), columns);
  ParallelFor(context, features.Rows(), 256, [&](size_t begin, size_t end) {
    bins.Encode(features.Values().subspan(begin * columns, (end - begin) * columns), columns,
                codes.Values().subspan(begin * columns));
  });
  return codes;
}

}  // namespace

Fit FitForest(const Examples& examples, const Options& options, Random random,
              const Context& context) {
  const size_t columns = examples.layout.Columns();
  const Bagging bagging(examples, options);
  const double tree_bytes = bagging.RowsPerTree() * (columns + 48.0) + 4.0 * examples.labels.size();
  context.RequireMemory(examples.features.Values().size() + tree_bytes +
                            16 * bagging.RowsPerTree() / options.leaf_rows * options.trees,
                        Format("A forest of {} trees", options.trees),
                        "Lower trees or tree-rows, or raise leaf-rows.");
  const Growth growth = {.candidates = options.candidates > 0
                                           ? options.candidates
                                           : static_cast<size_t>(std::sqrt(columns)),
                         .thresholds = options.thresholds,
                         .leaf_rows = options.leaf_rows,
                         .class_weights = bagging.ClassWeights(options.weigh_classes)};
  std::vector<uint32_t> keys(options.trees);
  for (uint32_t& key : keys) key = static_cast<uint32_t>(random.Bits());

  Bins bins(examples, random.Fork(options.trees), context.Part(0.01));
  const Matrix<uint8_t> codes = EncodeAll(bins, examples.features, context.Part(0.04));
  std::vector<Tree> trees(options.trees);
  ParallelTasks(context.Part(options.hold_out ? 0.75 : 1), trees.size(), tree_bytes,
                [&](size_t i, const Context& part) {
                  trees[i] = GrowTree(examples, codes, bagging.Rows(keys[i]), growth,
                                      random.Fork(i), part);
                });
  double leaves = 0;
  for (const Tree& tree : trees) leaves += (tree.nodes.size() + 1.0) / 2;

  auto forest = std::make_unique<Forest>(std::move(bins), std::move(trees), examples.classes);
  Fit fit{.model = nullptr,
          .summary = {{"Trees", 1.0 * options.trees}, {"Leaves a tree", leaves / options.trees}}};
  if (options.hold_out && bagging.ShareLeftOut() * options.trees >= kFewestVoters) {
    const auto enough =
        static_cast<size_t>(EnoughVoters(examples.labels.size()) / bagging.ShareLeftOut());
    const auto votes = [&](size_t tree, size_t row) {
      return bagging.LeavesOut(keys[tree], static_cast<uint32_t>(row));
    };
    fit.held_out = forest->Poll(examples.features, std::min(options.trees, enough), votes, context);
  }
  fit.model = std::move(forest);
  return fit;
}

std::unique_ptr<const Model> LoadForest(const Json& saved, const FeatureLayout& layout,
                                        uint32_t classes) {
  Bins bins(LoadMatrix<float>(saved.at("edges"), Bins::kEdges, layout.numeric));
  std::vector<Tree> trees;
  for (const Json& tree : saved.at("trees")) {
    trees.push_back(Tree::Load(tree, layout.Columns(), classes));
  }
  RequireIntact(!trees.empty(), "its forest has no trees");
  return std::make_unique<Forest>(std::move(bins), std::move(trees), classes);
}

}  // namespace credence::learn::forest
