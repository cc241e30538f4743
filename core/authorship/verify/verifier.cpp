#include "core/authorship/verify/verifier.h"

#include <map>

#include "core/authorship/verify/built_in.h"
#include "core/authorship/verify/reference/panel.h"
#include "core/authorship/verify/screen/screening.h"
#include "core/authorship/wording.h"

namespace credence::authorship {
namespace {

void JudgeAgainst(const std::vector<Background>& backgrounds, Basis basis, std::span<Case> cases,
                  const VerifyOptions& options, const Context& context) {
  // By background and length.
  std::map<std::pair<const Background*, size_t>, std::vector<Case*>> dockets;
  for (Case& pending : cases) {
    if (!pending.open) continue;
    const Problem& problem = pending.verdict.compared;
    const LetterPairs language(*problem.questioned);
    const Background* largest = nullptr;
    for (const Background& background : backgrounds) {
      if (!background.language.IsSameLanguage(language)) continue;
      if (!largest || background.texts.size() > largest->texts.size()) largest = &background;
    }
    if (!largest && !backgrounds.empty()) {
      pending.verdict.findings.push_back(wording::Unused(basis, wording::kInAnotherLanguage));
    } else if (!largest || largest->texts.size() < Impostors::kFewest) {
      pending.verdict.findings.push_back(wording::TooFewTexts(basis, Impostors::kFewest));
    } else {
      dockets[{largest, largest->LengthFor(problem)}].push_back(&pending);
    }
  }
  for (const auto& [key, docket] : dockets) {
    const Context part = context.Part(1 / static_cast<double>(dockets.size()));
    const Background background = key.first->CutTo(key.second);
    if (background.texts.size() < Impostors::kFewest) {
      for (Case* it : docket) {
        it->verdict.findings.push_back(wording::Unused(basis, wording::kRepeating));
      }
      continue;
    }
    const auto texts = static_cast<double>(background.texts.size());
    const double share = texts / (texts + 2 * static_cast<double>(docket.size()));
    const Panel panel(background, options.battery, options.impostors, part.Part(share));
    panel.Judge(docket, part);
  }
}

}  // namespace

std::vector<Verdict> Verify(std::span<const Problem> problems,
                            std::span<const LabelledProblem> labelled,
                            std::span<const AuthoredText> reference, const VerifyOptions& options,
                            const Context& context) {
  std::vector<Case> cases(problems.size());
  ParallelFor(context.Part(0.1), cases.size(), 1, [&](size_t index, size_t /*end*/) {
    cases[index] = {Screen(problems[index]), Origins(problems[index].Texts())};
    cases[index].open = cases[index].verdict.obstacle.empty();
  });
  if (!labelled.empty()) {
    JudgeAgainst(SortLabelled(labelled), Basis::kLabelled, cases, options, context.Part(0.8));
  }
  if (!reference.empty()) {
    JudgeAgainst(SortReference(reference), Basis::kReference, cases, options,
                 context.Part(labelled.empty() ? 0.8 : 0.05));
  }
  const HabitConstants constants = BuiltInHabits();
  std::vector<Verdict> verdicts(cases.size());
  ParallelFor(context, cases.size(), 1, [&](size_t index, size_t /*end*/) {
    Verdict& verdict = verdicts[index] = std::move(cases[index].verdict);
    if (cases[index].open) Lean(MeasureGaps(verdict.compared.Texts(), context), constants, verdict);
  });
  return verdicts;
}

}  // namespace credence::authorship
