#include "core/learn/auto/ensemble.h"

#include <algorithm>

#include "core/base/json.h"
#include "core/learn/auto/pool.h"
#include "core/learn/auto/sample.h"
#include "core/learn/save/stored.h"

namespace credence::learn::ensemble {
namespace {

constexpr size_t kMaxMembers = 16;

// What a fit allocates for each row, and the most that it may take before rows are left out.
double BytesPerRow(const Examples& examples) {
  return 40.0 * examples.layout.Columns() + 80.0 * examples.classes + 1000;
}
constexpr double kMaxBytes = 1e9;

class Ensemble final : public Model {
 public:
  Ensemble(Views views, std::vector<Member> members, Pool pool)
      : views_(std::move(views)), members_(std::move(members)), pool_(std::move(pool)) {}

  [[nodiscard]] Matrix<float> Score(const Matrix<float>& features,
                                    const Context& context) const override {
    const std::vector<Matrix<double>> opinions = Ask(features, context.Part(0.95));
    return pool_.Probabilities(opinions, context);
  }

  [[nodiscard]] std::optional<WeighedScores> Weigh(const Matrix<float>& features,
                                                   const Context& context) const override {
    const std::vector<Matrix<double>> opinions = Ask(features, context.Part(0.9));
    return pool_.Weigh(opinions, context);
  }

  [[nodiscard]] ScoreKind Kind() const override { return ScoreKind::kProbability; }

  [[nodiscard]] Cells MemoryCells() const override {
    for (const Member& member : members_) {
      Cells cells = member.model->MemoryCells();
      if (cells.labels.empty() || member.view != View::kPlain) continue;
      cells.scaler = &views_.PlainScaler();
      return cells;
    }
    return {};
  }

  [[nodiscard]] Json Save() const override {
    Json members = Json::array();
    for (const Member& member : members_) members.push_back(member.Save());
    return {{"views", views_.Save()}, {"members", std::move(members)}, {"pool", pool_.Save()}};
  }

  [[nodiscard]] bool HoldsTrainingRows() const override {
    return std::ranges::any_of(members_,
                               [](const Member& m) { return m.model->HoldsTrainingRows(); });
  }

 private:
  [[nodiscard]] std::vector<Matrix<double>> Ask(const Matrix<float>& features,
                                                const Context& context) const {
    const Views::Rows rows = views_.Apply(features, context.Part(0.1));
    std::vector<Matrix<double>> opinions(members_.size());
    ParallelTasks(context, members_.size(), 0, [&](size_t i, const Context& part) {
      opinions[i] = members_[i].Probabilities(rows, part);
    });
    return opinions;
  }

  Views views_;
  std::vector<Member> members_;
  Pool pool_;
};

Fit FitAllRows(const Examples& examples, const Options& options, Random random,
               const Context& context) {
  const double bytes = BytesPerRow(examples) * static_cast<double>(examples.labels.size());
  context.RequireMemory(bytes, "The model auto", "Use forest or ls-twin-svm.");
  Views::Rows rows;
  Views views = Views::Fit(examples, options.derive, rows, context.Part(0.05));
  const auto in_view = [&](View view, Matrix<float>& features) {
    return Examples{views.Layout(view), std::move(features), examples.labels, examples.classes,
                    examples.groups};
  };
  const Examples plain = in_view(View::kPlain, rows.plain);
  const Examples enriched = in_view(View::kRich, rows.rich);
  const Examples& rich = views.Derived() > 0 ? enriched : plain;

  const std::vector<Plan> plans =
      ChoosePlans(plain, rich, options, random.Fork(0), context.Part(0.1));
  std::vector<std::optional<Candidate>> candidates(plans.size());
  ParallelTasks(context.Part(0.83), plans.size(), bytes, [&](size_t i, const Context& part) {
    candidates[i] =
        FitMember(plans[i], plans[i].view == View::kRich ? rich : plain, random.Fork(1 + i), part);
  });

  Fit fit;
  std::vector<Member> members;
  std::vector<Matrix<double>> held_out;
  for (size_t i = 0; i < plans.size(); ++i) {
    std::optional<Candidate>& candidate = candidates[i];
    if (!candidate) continue;
    members.push_back(std::move(candidate->member));
    held_out.push_back(std::move(candidate->held_out));
    fit.summary.push_back({Format("Weight of the {}", plans[i].title)});
  }
  Pool pool(held_out, examples.labels, context.Part(0.01));
  for (size_t i = 0; i < members.size(); ++i) fit.summary[i].value = pool.Factors()[i];
  fit.summary.push_back({"Derived columns", static_cast<double>(views.Derived())});
  fit.summary.push_back({"Rows fitted", static_cast<double>(examples.labels.size())});
  fit.held_out = pool.Probabilities(held_out, context);
  fit.model = std::make_unique<Ensemble>(std::move(views), std::move(members), std::move(pool));
  return fit;
}

}  // namespace

Fit FitEnsemble(const Examples& examples, const Options& options, Random random,
                const Context& context) {
  return FitOnSample(
      examples, static_cast<size_t>(kMaxBytes / BytesPerRow(examples)),
      [&](const Examples& sample, const Context& part) {
        return FitAllRows(sample, options, random.Fork(0), part);
      },
      random.Fork(1), context);
}

std::unique_ptr<const Model> LoadEnsemble(const Json& saved, const FeatureLayout& layout,
                                          uint32_t classes) {
  Views views = Views::Load(saved.at("views"), layout);
  const Json& list = saved.at("members");
  RequireIntact(!list.empty() && list.size() <= kMaxMembers, "it has no members, or too many");
  std::vector<Member> members;
  for (const Json& member : list) members.push_back(Member::Load(member, views, classes));
  Pool pool = Pool::Load(saved.at("pool"), members.size(), classes);
  return std::make_unique<Ensemble>(std::move(views), std::move(members), std::move(pool));
}

}  // namespace credence::learn::ensemble
