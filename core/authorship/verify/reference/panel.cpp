#include "core/authorship/verify/reference/panel.h"

#include <algorithm>

#include "core/authorship/verify/built_in.h"
#include "core/authorship/verify/screen/knowns.h"
#include "core/authorship/verify/screen/screening.h"
#include "core/authorship/wording.h"
#include "core/base/indices.h"

namespace credence::authorship {
namespace {

// Impostors of another genre are too easy to beat, and then everyone looks like the known author.
// Someone who labelled problems chose them for the purpose, so those get more room.
constexpr double kStrangeToReference = 2.5;
constexpr double kStrangeToLabelled = 5;

constexpr double kOddLogRatio = -2;  // Of a known text against the others.
constexpr size_t kFewestWordsUncalibrated = 100;
constexpr size_t kProblemsAtOnce = 256;  // Bounds the memory for profiles.

Placement PlaceAmongImpostors(const Comparison& comparison, size_t known) {
  Placement placement = Place(known, [&](size_t a, size_t b) { return comparison.likeness(a, b); });
  placement.impostors.resize(comparison.impostor_likeness.Columns());
  for (size_t text = 0; text < known; ++text) {
    for (size_t i = 0; i < placement.impostors.size(); ++i) {
      placement.impostors[i] += comparison.impostor_likeness(text, i) / static_cast<double>(known);
    }
  }
  return placement;
}

void Weigh(const Evidence& evidence, const Scale& scale, Battery battery, Verdict& verdict) {
  const size_t questioned = verdict.compared.known.size();
  verdict.placement = PlaceAmongImpostors(evidence.Compared(), questioned);
  const Agreement agreement = [&](size_t text, std::span<const size_t> others) {
    return scale.LogRatio(evidence.Measures(text, others));
  };
  const std::vector<size_t> known = AgreeingKnowns(verdict, agreement, kOddLogRatio);
  if (known.empty()) return;

  const std::vector<double> values = evidence.Measures(questioned, known);
  const std::vector<std::string_view> names = Evidence::Names(battery);
  for (size_t i = 0; i < values.size(); ++i) {
    verdict.measures.push_back({std::string(names[i]), values[i], scale.Support(i, values[i])});
  }
  verdict.weight = scale.Weigh(values);
  if (verdict.weight.answer == Answer::kCannotTell) verdict.obstacle = wording::kEvenEvidence;
}

}  // namespace

Panel::Panel(const Background& background, Battery battery, size_t impostors,
             const Context& context)
    : basis_(background.basis),
      battery_(battery),
      impostors_(TakeEvenly(background.texts, impostors), context.Part(0.6)),
      circles_of_(impostors_.Texts().size()) {
  for (const std::vector<TextPtr>& texts : background.circles) {
    const Origins& circle = circles_.emplace_back(texts);
    for (size_t index = 0; index < circles_of_.size(); ++index) {
      if (!circle.Has(*impostors_.Texts()[index])) continue;
      circles_of_[index].push_back(static_cast<uint32_t>(circles_.size() - 1));
    }
  }
  examples_ = Examples(background.problems, context.Part(0.3));
  scale_ = FitScale(examples_, {});
  if (scale_) record_ = CrossValidate(examples_, context);
}

void Panel::ForEach(std::span<const Problem* const> problems, const Context& context,
                    const std::function<void(size_t, Profiles)>& visit) const {
  for (size_t first = 0; first < problems.size(); first += kProblemsAtOnce) {
    const size_t count = std::min(kProblemsAtOnce, problems.size() - first);
    const Context part =
        context.Part(static_cast<double>(count) / static_cast<double>(problems.size()));
    std::vector<TextPtr> texts;
    std::vector<size_t> starts = {0};
    for (const Problem* problem : problems.subspan(first, count)) {
      texts.append_range(problem->Texts());
      starts.push_back(texts.size());
    }
    const auto owned = impostors_.Describe(texts, part.Part(0.7));
    std::vector<const Profile*> profiles;
    profiles.reserve(owned.size());
    for (const auto& profile : owned) profiles.push_back(profile.get());
    ParallelFor(part, count, 1, [&](size_t index, size_t next) {
      visit(first + index, Profiles(profiles).subspan(starts[index], starts[next] - starts[index]));
    });
  }
}

std::vector<uint32_t> Panel::LeftOut(Profiles profiles, Origins& origins) const {
  const std::span<const TextPtr> texts = impostors_.Texts();
  for (const Profile* profile : profiles) {
    for (const uint32_t copy : impostors_.Copies(*profile)) origins.Add(*texts[copy]);
  }
  std::vector<bool> touched;
  touched.reserve(circles_.size());
  for (const Origins& circle : circles_) touched.push_back(origins.Overlaps(circle));
  std::vector<uint32_t> left_out;
  for (uint32_t index = 0; index < texts.size(); ++index) {
    const std::vector<uint32_t>& circles = circles_of_[index];
    const bool is_close =
        !circles.empty() &&
        std::ranges::all_of(circles, [&](uint32_t it) -> bool { return touched[it]; });
    if (is_close || origins.Has(*texts[index])) left_out.push_back(index);
  }
  return left_out;
}

std::vector<Example> Panel::Examples(std::span<const LabelledProblem> labelled,
                                     const Context& context) const {
  std::vector<const Problem*> problems;
  for (const LabelledProblem& it : labelled) problems.push_back(&it.problem);
  std::vector<Example> examples(problems.size());
  ForEach(problems, context, [&](size_t index, Profiles profiles) {
    const std::vector<TextPtr> texts = problems[index]->Texts();
    Origins origins(texts);
    const std::vector<uint32_t> left_out = LeftOut(profiles, origins);
    if (impostors_.Texts().size() - left_out.size() < Impostors::kFewest) return;
    const Evidence evidence(impostors_.Compare(profiles, left_out), texts, battery_);
    const size_t questioned = texts.size() - 1;
    examples[index] = {evidence.Measures(questioned, Indices(questioned)), labelled[index].same,
                       std::move(origins)};
  });
  std::erase_if(examples, [](const Example& example) { return example.measures.empty(); });
  return examples;
}

void Panel::JudgeOne(Profiles profiles, Case& pending) const {
  Verdict& verdict = pending.verdict;
  Origins origins = pending.origins;
  const std::vector<uint32_t> left_out = LeftOut(profiles, origins);
  const std::span<const TextPtr> pool = impostors_.Texts();
  if (pool.size() - left_out.size() < Impostors::kFewest) {
    return verdict.findings.push_back(wording::TooFewOthers(basis_, Impostors::kFewest));
  }
  if (impostors_.Strangeness(profiles) >
      (basis_ == Basis::kLabelled ? kStrangeToLabelled : kStrangeToReference)) {
    return verdict.findings.push_back(wording::Unused(basis_, wording::kOfAnotherGenre));
  }

  const bool shares = std::ranges::any_of(
      examples_, [&](const Example& it) { return origins.Overlaps(it.origins); });
  std::optional<Scale> scale = shares ? FitScale(examples_, origins) : scale_;
  pending.open = false;
  if (scale) {
    verdict.basis = basis_ == Basis::kLabelled ? basis_ : Basis::kReferenceAuthors;
    verdict.record = record_;
  } else {
    const ReferenceConstants constants = BuiltInReference(battery_);
    scale = constants.scale;
    verdict.basis = Basis::kReference;
    verdict.record = constants.record;
    if (basis_ == Basis::kLabelled) {
      verdict.findings.push_back(wording::FewLabelled(kFewestOfEachKind));
    }
    if (!RequireWords(verdict, kFewestWordsUncalibrated)) return;
  }
  for (uint32_t index = 0; index < pool.size(); ++index) {
    if (!std::ranges::binary_search(left_out, index)) verdict.impostors.push_back(pool[index]);
  }
  const Evidence evidence(impostors_.Compare(profiles, left_out), verdict.compared.Texts(),
                          battery_);
  Weigh(evidence, *scale, battery_, verdict);
}

void Panel::Judge(std::span<Case* const> cases, const Context& context) const {
  std::vector<const Problem*> problems;
  for (const Case* pending : cases) problems.push_back(&pending->verdict.compared);
  ForEach(problems, context,
          [&](size_t index, Profiles profiles) { JudgeOne(profiles, *cases[index]); });
}

}  // namespace credence::authorship
