// Constants for users who bring no labels. `npm run fit` writes built_in.cpp.
#pragma once

#include "core/authorship/verify/habits/leaning.h"
#include "core/authorship/verify/reference/calibration.h"
#include "core/authorship/verify/reference/evidence.h"

namespace credence::authorship {

struct ReferenceConstants {
  Scale scale;
  TrackRecord record;
};

HabitConstants BuiltInHabits();
ReferenceConstants BuiltInReference(Battery battery);

}  // namespace credence::authorship
