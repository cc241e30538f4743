// Judging problems against one background: its texts as impostors and its problems as calibration.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/authorship/verify/reference/background.h"
#include "core/authorship/verify/reference/calibration.h"
#include "core/authorship/verify/reference/evidence.h"

namespace credence::authorship {

// A problem on its way to a verdict.
struct Case {
  Verdict verdict;
  Origins origins;  // Of the texts as they were given.
  bool open = true;
};

class Panel {
 public:
  // The background has at least Impostors::kFewest texts, of which at most `impostors` are used.
  Panel(const Background& background, Battery battery, size_t impostors, const Context& context);

  // Closes each case that the background suits, and adds to the others a finding that says why not.
  void Judge(std::span<Case* const> cases, const Context& context) const;

  // The background's own problems, each measured as if it were not part of it.
  [[nodiscard]] std::vector<Example> Examples(std::span<const LabelledProblem> labelled,
                                              const Context& context) const;

 private:
  using Profiles = std::span<const Profile* const>;

  // Calls visit(index, profiles of its texts) for each problem, in parallel.
  void ForEach(std::span<const Problem* const> problems, const Context& context,
               const std::function<void(size_t, Profiles)>& visit) const;

  // Adds to `origins` those of impostors that are copies of the problem's texts.
  [[nodiscard]] std::vector<uint32_t> LeftOut(Profiles profiles, Origins& origins) const;

  void JudgeOne(Profiles profiles, Case& pending) const;

  Basis basis_;
  Battery battery_;
  Impostors impostors_;
  std::vector<Origins> circles_;
  std::vector<std::vector<uint32_t>> circles_of_;  // Each impostor.
  std::vector<Example> examples_;
  std::optional<Scale> scale_;  // From all the examples.
  TrackRecord record_;
};

}  // namespace credence::authorship
