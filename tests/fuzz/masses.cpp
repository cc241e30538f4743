#include <cmath>

#include "core/evidence/mass_file.h"
#include "core/evidence/rules.h"
#include "tests/core/support/harness.h"
#include "tests/fuzz/subject.h"

namespace credence::fuzzing {
namespace {

void RequireUnitMass(const evidence::Mass& mass) {
  double total = 0;
  for (const evidence::Focal& focal : mass.Focals()) {
    Ensure(focal.mass > 0 && evidence::Contains(mass.Frame(), focal.set), "a focal set is sound");
    total += focal.mass;
  }
  Ensure(std::abs(total - 1) < 1e-6, "masses add up to 1");
}

bool Check(std::string_view text) {
  try {
    const evidence::MassFile file = evidence::ParseMassFile(text);
    for (const evidence::Mass& source : file.sources) RequireUnitMass(source);
    for (const evidence::Rule& rule : evidence::Rules()) {
      if (const auto mass = rule.combine(file.sources, Harness()).mass) RequireUnitMass(*mass);
    }
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Subject MassesSubject() {
  return {.samples = {R"({"frame": ["a", "b", "c"], "sources": [
                          {"name": "First", "masses": {"a": 0.6, "a, b": 0.3, "*": 0.1}},
                          {"masses": {"c": 0.5, "*": 0.5}, "discount": 0.1}]})",
                      R"({"sources": [
                          {"masses": [{"set": ["a", "b"], "mass": 1}], "discount": 0.5},
                          {"masses": [{"set": ["c"], "mass": 1}], "discount": 0.25}]})"},
          .damage = DamageJson,
          .check = Check};
}

}  // namespace credence::fuzzing
