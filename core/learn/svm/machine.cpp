#include "core/learn/svm/machine.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/learn/save/stored.h"

namespace credence::learn::svm {
namespace {

constexpr double kLargestScore = 1e30;

// Scores the row whose margins are in this column.
void Vote(const Matrix<double>& margins, size_t column, std::vector<uint32_t>& wins,
          std::span<float> scores) {
  std::ranges::fill(wins, 0);
  std::ranges::fill(scores, static_cast<float>(kLargestScore));
  size_t pair = 0;
  for (size_t a = 0; a < scores.size(); ++a) {
    for (size_t b = a + 1; b < scores.size(); ++b) {
      // Unlike a clamp, this leaves no NaN from the weights of a damaged file.
      const auto margin = static_cast<float>(
          std::fmin(std::fmax(margins(pair++, column), -kLargestScore), kLargestScore));
      ++wins[margin >= 0 ? a : b];
      scores[a] = std::min(scores[a], margin);
      scores[b] = std::min(scores[b], -margin);
    }
  }
  size_t winner = 0;
  for (size_t c = 1; c < scores.size(); ++c) {
    if (std::tie(wins[c], scores[c]) > std::tie(wins[winner], scores[winner])) winner = c;
  }
  // Where every class loses to another, all the scores are negative.
  const float best = std::ranges::max(scores);
  if (scores[winner] < best) scores[winner] = best / 2;
}

numeric::Kernel LoadKernel(const Json& saved) {
  const auto name = std::ranges::find(numeric::kKernelNames, saved.at("kind").get<std::string>());
  RequireIntact(name != numeric::kKernelNames.end(), "a kernel is unknown");
  const double gamma = saved.at("gamma");
  const double offset = saved.at("offset");
  const double degree = saved.at("degree");
  RequireIntact(gamma > 0 && std::max(gamma, std::abs(offset)) < 1e38 && degree >= 1 &&
                    degree <= numeric::Kernel::kMaxDegree,
                "a kernel's parameter is out of range");
  return {static_cast<numeric::KernelKind>(name - numeric::kKernelNames.begin()),
          static_cast<float>(gamma), static_cast<float>(offset), static_cast<int>(degree)};
}

}  // namespace

Machine::Machine(FeatureLayout layout, uint32_t classes, std::vector<numeric::Kernel> kernels,
                 std::vector<Plane> planes, const Matrix<float>& table)
    : layout_(std::move(layout)),
      classes_(classes),
      kernels_(std::move(kernels)),
      planes_(std::move(planes)) {
  constexpr uint32_t kUnused = UINT32_MAX;
  std::vector<uint32_t> places(table.Rows(), kUnused);
  std::vector<uint32_t> used;
  for (Plane& plane : planes_) {
    if (IsDirect(kernels_[plane.kernel], layout_)) continue;
    for (uint32_t& term : plane.terms) {
      if (places[term] == kUnused) {
        places[term] = static_cast<uint32_t>(used.size());
        used.push_back(term);
      }
      term = places[term];
    }
  }
  basis_ = TakeRows(table, used);
}

Matrix<double> Machine::Margins(const numeric::PackedRows<float>& rows) const {
  std::vector<Matrix<float>> mapped;
  mapped.reserve(kernels_.size());
  for (const numeric::Kernel& kernel : kernels_)
    mapped.push_back(MapRows(rows, kernel, basis_, layout_));

  Matrix<double> margins(CountPairs(classes_), rows.Rows());
  const bool twins = planes_.size() > margins.Rows();
  std::vector<double> second(rows.Rows());
  const Plane* plane = planes_.data();
  for (size_t pair = 0; pair < margins.Rows(); ++pair, ++plane) {
    const std::span<double> margin = margins.Row(pair);
    plane->Evaluate(mapped[plane->kernel], margin);
    if (!twins) continue;
    ++plane;
    plane->Evaluate(mapped[plane->kernel], second);
    for (size_t i = 0; i < second.size(); ++i)
      margin[i] = std::abs(second[i]) - std::abs(margin[i]);
  }
  return margins;
}

void Machine::ScoreRows(const Matrix<float>& features, std::span<const uint32_t> rows,
                        Matrix<float>& scores, const Context& context) const {
  ParallelFor(context, rows.size(), kBlockRows, [&](size_t begin, size_t end) {
    const auto block = rows.subspan(begin, end - begin);
    const Matrix<double> margins = Margins(PackRows(features, block, layout_));
    std::vector<uint32_t> wins(classes_);
    for (size_t i = 0; i < block.size(); ++i) Vote(margins, i, wins, scores.Row(block[i]));
  });
}

Matrix<float> Machine::Score(const Matrix<float>& features, const Context& context) const {
  std::vector<uint32_t> rows = Sequence(features.Rows());
  Matrix<float> scores(rows.size(), classes_);
  ScoreRows(features, rows, scores, context);
  return scores;
}

Json Machine::Save() const {
  Json kernels = Json::array();
  for (const numeric::Kernel& kernel : kernels_) {
    kernels.push_back({{"kind", numeric::kKernelNames.at(static_cast<size_t>(kernel.kind))},
                       {"gamma", kernel.gamma},
                       {"offset", kernel.offset},
                       {"degree", kernel.degree}});
  }
  Json planes = Json::array();
  for (const Plane& plane : planes_) {
    planes.push_back({{"kernel", plane.kernel},
                      {"terms", SaveArray(plane.terms)},
                      {"weights", SaveArray(plane.weights)},
                      {"bias", plane.bias}});
  }
  return {{"kernels", std::move(kernels)},
          {"planes", std::move(planes)},
          {"basis", SaveArray(basis_.Values())}};
}

std::unique_ptr<const Model> Machine::Load(const Json& saved, const FeatureLayout& layout,
                                           uint32_t classes) {
  const Matrix<float> basis = LoadMatrix<float>(saved.at("basis"), layout.Columns());
  std::vector<numeric::Kernel> kernels;
  for (const Json& kernel : saved.at("kernels")) kernels.push_back(LoadKernel(kernel));
  RequireIntact(kernels.size() <= 2, "it has too many kernels");

  std::vector<Plane> planes;
  for (const Json& entry : saved.at("planes")) {
    const double kernel = entry.at("kernel");
    RequireIntact(kernel >= 0 && kernel < kernels.size(), "a plane has no kernel");
    Plane plane{.kernel = static_cast<uint32_t>(kernel), .bias = entry.at("bias")};
    const bool direct = IsDirect(kernels[plane.kernel], layout);
    plane.terms = LoadIndices(entry.at("terms"), direct ? DirectWidth(layout) : basis.Rows());
    plane.weights = LoadArray<double>(entry.at("weights"), plane.terms.size());
    planes.push_back(std::move(plane));
  }
  const size_t pairs = CountPairs(classes);
  RequireIntact(planes.size() == pairs || planes.size() == 2 * pairs,
                "its planes do not fit its classes");
  return std::make_unique<Machine>(layout, classes, std::move(kernels), std::move(planes), basis);
}

}  // namespace credence::learn::svm
