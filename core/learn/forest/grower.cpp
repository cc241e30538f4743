#include "core/learn/forest/grower.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/learn/forest/bins.h"
#include "core/numeric/tiles_kernel.h"

namespace credence::learn::forest {
namespace {

using Bytes = numeric::Lanes<uint8_t>;
constexpr size_t kWindow = Bytes::size;

template <typename T>
using PerLane = std::array<T, kWindow>;

// The rows of one class in a node.
struct Run {
  uint32_t label = 0;
  uint32_t rows = 0;
};

// A node that is still to be split.
struct Open {
  uint32_t node = 0;
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t runs = 0;  // How many, at the top of the stack of runs.
};

struct Cut {
  float purity = 0;  // 0 for none.
  size_t place = 0;  // In the tree's order of columns.
  uint8_t threshold = 0;
};

// A number for each lane. Lane i is element i / 4 of vector i % 4, which is how shifts unpack
// bytes.
using Counts = std::array<numeric::Lanes<int32_t>, 4>;
using Floats = numeric::Lanes<float>;

// For each lane, a code from its lowest up to, but short of, its highest.
Bytes DrawThresholds(Bytes lows, Bytes highs, Random& random) {
  using Shorts = numeric::Lanes<uint16_t>;
  const Shorts low_byte(UINT8_MAX);
  const Shorts widths = xsimd::bitwise_cast<uint16_t>(highs - lows);
  const uint64_t first = random.Bits();
  const Shorts draws =
      xsimd::bitwise_cast<uint16_t>(numeric::Lanes<uint64_t>(first, random.Bits()));
  const Shorts even = ((widths & low_byte) * (draws & low_byte)) >> 8;
  const Shorts odd = ((widths >> 8) * (draws >> 8)) & ~low_byte;
  return lows + xsimd::bitwise_cast<uint8_t>(even | odd);
}

// How many of the rows are at or below each lane's threshold.
[[gnu::always_inline]] inline Counts CountBelow(const uint8_t* window,
                                                std::span<const uint32_t> offsets,
                                                Bytes thresholds) {
  Counts totals = {0, 0, 0, 0};
  for (size_t first = 0; first < offsets.size(); first += UINT8_MAX) {
    Bytes counts(0);
    const size_t end = std::min(first + UINT8_MAX, offsets.size());
    for (size_t i = first; i < end; ++i) {
      counts -= xsimd::bitwise_cast(Bytes::load_unaligned(window + offsets[i]) <= thresholds);
    }
    CREDENCE_UNROLL
    for (int k = 0; k < 4; ++k) {
      totals[k] +=
          (xsimd::bitwise_cast<int32_t>(counts) >> (8 * k)) & numeric::Lanes<int32_t>(UINT8_MAX);
    }
  }
  return totals;
}

// One side of four lanes' cuts.
struct Side {
  Floats rows = 0;
  Floats weight = 0;
  Floats squares = 0;

  void Add(Floats class_rows, float class_weight) {
    const Floats added = class_rows * class_weight;
    rows += class_rows;
    weight += added;
    squares += added * added;
  }

  // Its weight less its Gini impurity.
  [[nodiscard]] Floats Purity() const { return squares / weight; }
};

[[gnu::noinline]] void Reorder(const uint8_t* row, std::span<const uint32_t> order, uint8_t* out) {
#pragma GCC unroll 4
  for (size_t place = 0; place < order.size(); ++place) out[place] = row[order[place]];
}

class Grower {
 public:
  Grower(const Examples& examples, const Matrix<uint8_t>& codes, std::span<const uint32_t> rows,
         const Growth& growth, Random random)
      : growth_(growth),
        random_(random),
        columns_(codes.Columns()),
        order_(random_.Sample(columns_, columns_)),
        offsets_(rows.size()),
        spare_(rows.size()) {
    tree_.salt = static_cast<uint32_t>(random_.Bits());
    tree_.nodes.resize(1);
    for (uint32_t label = 0; label < examples.classes; ++label) AddVote(label, 1);

    // The order wraps round, so that a window may start at any column.
    for (size_t place = 0; place + 1 < kWindow; ++place) order_.push_back(order_[place]);
    codes_ = Matrix<uint8_t>(rows.size(), order_.size());
    const size_t numeric = examples.layout.numeric;
    const LevelOrder levels(tree_.salt, numeric, columns_);
    std::vector<uint8_t> mixed(columns_);
    for (size_t i = 0; i < rows.size(); ++i) {
      const uint8_t* row = &codes(rows[i], 0);
      if (numeric < columns_) {
        if (numeric > 0) std::copy_n(row, numeric, mixed.begin());
        levels.Encode(&examples.features(rows[i], 0), mixed.data());
        row = mixed.data();
      }
      Reorder(row, order_, &codes_(i, 0));
      offsets_[i] = static_cast<uint32_t>(i * order_.size());
      const uint32_t label = examples.labels[rows[i]];
      if (runs_.empty() || runs_.back().label != label) runs_.push_back({label, 0});
      ++runs_.back().rows;
    }
    open_.push_back(
        {0, 0, static_cast<uint32_t>(rows.size()), static_cast<uint32_t>(runs_.size())});
  }

  Tree Grow(const Context& context) && {
    while (!open_.empty()) {
      context.Poll();
      for (int nodes = 0; nodes < 32 && !open_.empty(); ++nodes) GrowNode();
    }
    tree_.nodes.shrink_to_fit();
    return std::move(tree_);
  }

 private:
  [[gnu::noinline]] void GrowNode() {
    const Open open = open_.back();
    open_.pop_back();
    // A loop, since a call to copy memory leaves WebAssembly, which costs more than a few runs do.
    node_runs_.clear();
    for (const Run run : std::span(runs_).last(open.runs)) node_runs_.push_back(run);
    runs_.resize(runs_.size() - open.runs);
    const auto offsets = std::span(offsets_).subspan(open.begin, open.end - open.begin);

    Cut best;
    if (open.runs > 1 && offsets.size() >= 2 * growth_.leaf_rows) {
      const size_t start = random_.Below(columns_);
      size_t wanted = growth_.candidates;
      for (size_t seen = 0; seen < columns_ && wanted > 0; seen += kWindow) {
        TryWindow(offsets, (start + seen) % columns_, std::min(kWindow, columns_ - seen), wanted,
                  best);
      }
    }
    if (best.purity > 0) {
      Split(open, offsets, best);
    } else {
      MakeLeaf(open.node);
    }
  }

  // Tries up to `wanted` of the first `lanes` columns from `place`, and counts them off.
  [[gnu::noinline]] void TryWindow(std::span<const uint32_t> offsets, size_t place, size_t lanes,
                                   size_t& wanted, Cut& best) {
    const uint8_t* const window = codes_.Values().data() + place;
    Bytes lows(UINT8_MAX);
    Bytes highs(0);
    for (const uint32_t offset : offsets) {
      const Bytes values = Bytes::load_unaligned(window + offset);
      lows = xsimd::min(lows, values);
      highs = xsimd::max(highs, values);
    }
    auto varying = static_cast<uint32_t>((lows != highs).mask()) & ((1U << lanes) - 1);
    uint32_t tried = varying;
    for (; varying != 0 && wanted > 0; --wanted) varying &= varying - 1;
    tried -= varying;

    // A column gets no more draws than it has ways to cut these rows.
    const size_t draws = std::min(growth_.thresholds, offsets.size() - 1);
    for (size_t draw = 1; tried != 0 && draw <= draws; ++draw) {
      const Bytes thresholds = DrawThresholds(lows, highs, random_);
      const PerLane<float> purities = Purities(window, offsets, thresholds);
      for (uint32_t left = tried; left != 0; left &= left - 1) {
        const auto lane = static_cast<size_t>(std::countr_zero(left));
        const float purity = purities[lane % 4 * 4 + lane / 4];
        if (purity > best.purity) best = {purity, place + lane, thresholds.get(lane)};
      }
      tried &= static_cast<uint32_t>((highs - lows > Bytes(static_cast<uint8_t>(draw))).mask());
    }
  }

  // In the order of Counts. A cut that leaves too few rows on a side has 0.
  [[gnu::always_inline]] PerLane<float> Purities(const uint8_t* window,
                                                 std::span<const uint32_t> offsets,
                                                 Bytes thresholds) const {
    std::array<Side, 4> below;
    std::array<Side, 4> above;
    for (const Run run : node_runs_) {
      const Counts counts = CountBelow(window, offsets.first(run.rows), thresholds);
      offsets = offsets.subspan(run.rows);
      const numeric::Lanes<int32_t> rows(static_cast<int32_t>(run.rows));
      CREDENCE_UNROLL
      for (size_t k = 0; k < 4; ++k) {
        below[k].Add(xsimd::to_float(counts[k]), growth_.class_weights[run.label]);
        above[k].Add(xsimd::to_float(rows - counts[k]), growth_.class_weights[run.label]);
      }
    }
    const Floats fewest(static_cast<float>(growth_.leaf_rows));
    PerLane<float> purities;
    CREDENCE_UNROLL
    for (size_t k = 0; k < 4; ++k) {
      xsimd::select(below[k].rows >= fewest && above[k].rows >= fewest,
                    below[k].Purity() + above[k].Purity(), Floats(0))
          .store_unaligned(&purities[4 * k]);
    }
    return purities;
  }

  // Keeps the rows in order on each side, and so together by class.
  [[gnu::noinline]] void Split(const Open& open, std::span<uint32_t> offsets, const Cut& cut) {
    const uint8_t* const column = codes_.Values().data() + cut.place;
    const uint8_t threshold = cut.threshold;
    uint32_t* const low = offsets.data();
    uint32_t* const high = spare_.data();
    uint32_t below = 0;
    uint32_t seen = 0;
    const size_t runs_before = runs_.size();
    for (Run& run : node_runs_) {
      const uint32_t below_before = below;
      for (const uint32_t end = seen + run.rows; seen < end; ++seen) {
        const uint32_t offset = low[seen];
        low[below] = high[seen - below] = offset;
        below += static_cast<uint32_t>(column[offset] <= threshold);
      }
      if (below > below_before) runs_.push_back({run.label, below - below_before});
      run.rows -= below - below_before;
    }
    std::copy_n(high, seen - below, low + below);

    const auto child = static_cast<uint32_t>(tree_.nodes.size());
    tree_.nodes[open.node] = {order_[cut.place] << 8 | threshold, child};
    tree_.nodes.resize(child + 2);
    const size_t runs_between = runs_.size();
    for (const Run run : node_runs_) {
      if (run.rows > 0) runs_.push_back(run);
    }
    const uint32_t middle = open.begin + below;
    open_.push_back({child, open.begin, middle, static_cast<uint32_t>(runs_between - runs_before)});
    open_.push_back(
        {child + 1, middle, open.end, static_cast<uint32_t>(runs_.size() - runs_between)});
  }

  void MakeLeaf(uint32_t node) {
    if (node_runs_.size() == 1) {
      tree_.nodes[node] = {Tree::Node::kLeaf + 1, node_runs_[0].label};
      return;
    }
    tree_.nodes[node] = {Tree::Node::kLeaf + static_cast<uint32_t>(node_runs_.size()),
                         static_cast<uint32_t>(tree_.vote_classes.size())};
    const auto weight = [&](Run run) {
      return growth_.class_weights[run.label] * static_cast<float>(run.rows);
    };
    float total = 0;
    for (const Run run : node_runs_) total += weight(run);
    for (const Run run : node_runs_) AddVote(run.label, weight(run) / total);
  }

  void AddVote(uint32_t label, float share) {
    tree_.vote_classes.push_back(label);
    tree_.vote_shares.push_back(share);
  }

  const Growth& growth_;
  Random random_;
  size_t columns_;
  std::vector<uint32_t> order_;    // The column at each place of a row.
  Matrix<uint8_t> codes_;          // This tree's rows, in that order.
  std::vector<uint32_t> offsets_;  // Of rows in codes_, together by node.
  std::vector<uint32_t> spare_;
  std::vector<Open> open_;
  std::vector<Run> runs_;       // Of the open nodes.
  std::vector<Run> node_runs_;  // Of the node at hand.
  Tree tree_;
};

}  // namespace

Tree GrowTree(const Examples& examples, const Matrix<uint8_t>& codes,
              std::span<const uint32_t> rows, const Growth& growth, Random random,
              const Context& context) {
  return Grower(examples, codes, rows, growth, random).Grow(context);
}

}  // namespace credence::learn::forest
