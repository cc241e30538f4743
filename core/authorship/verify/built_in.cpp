// Written by `npm run fit`.
#include "core/authorship/verify/built_in.h"

namespace credence::authorship {

HabitConstants BuiltInHabits() {
  return {
      .centre = {1.14742, 1.23053, 0.0285195, 0.233402, 0.423734, 1.00064, 0.96579, 3.88784},
      .spread = {0.383652, 0.355575, 0.0249325, 0.185534, 0.128669, 0.214917, 0.206454, 0.365226},
      .excess_centre = {0.0791515, 0.106587, 0.000582039, -0.00967542, 0.0184828, 0.0418956,
                        0.0514141, 0.0775351},
      .excess_spread = {0.329918, 0.304843, 0.0245276, 0.162766, 0.118215, 0.151591, 0.151903,
                        0.213798},
      .same_above = 0.760558,
      .different_below = -0.899483,
      .odd_below = -1.04755,
      .record = {.problems = 797,
                 .tallies = {{{{{.verdicts = 97, .wrong = 9},
                                {.verdicts = 0, .wrong = 0},
                                {.verdicts = 0, .wrong = 0}}},
                              {{{.verdicts = 112, .wrong = 20},
                                {.verdicts = 0, .wrong = 0},
                                {.verdicts = 0, .wrong = 0}}}}}}};
}

ReferenceConstants BuiltInReference(Battery battery) {
  if (battery == Battery::kGraph) {
    return {.scale = {.centres = {0.88297, 1.56226},
                      .deviations = {1.18246, 1.59493},
                      .weights = {1.06111, 0.993813},
                      .intercept = 0.167392,
                      .least_ratio = 2,
                      .most_ratio = 10},
            .record = {.problems = 695,
                       .tallies = {{{{{.verdicts = 80, .wrong = 17},
                                      {.verdicts = 150, .wrong = 12},
                                      {.verdicts = 0, .wrong = 0}}},
                                    {{{.verdicts = 127, .wrong = 29},
                                      {.verdicts = 151, .wrong = 24},
                                      {.verdicts = 0, .wrong = 0}}}}}}};
  }
  return {.scale = {.centres = {0.88297, 0.915426, 0.986277, 0.97639, -1.11761, 1.56226, 1.57839,
                                1.6863, 0.0344591},
                    .deviations = {1.18246, 1.22138, 1.4501, 1.28825, 0.420082, 1.59493, 1.56014,
                                   1.75713, 0.0506842},
                    .weights = {0.37833, 0.0525864, 0.043716, 0.202981, 0.44683, 0.513591, 0.435362,
                                0.239074, 0.347146},
                    .intercept = 0.170593,
                    .least_ratio = 2,
                    .most_ratio = 10},
          .record = {.problems = 695,
                     .tallies = {{{{{.verdicts = 59, .wrong = 21},
                                    {.verdicts = 164, .wrong = 14},
                                    {.verdicts = 0, .wrong = 0}}},
                                  {{{.verdicts = 115, .wrong = 30},
                                    {.verdicts = 192, .wrong = 34},
                                    {.verdicts = 0, .wrong = 0}}}}}}};
}

}  // namespace credence::authorship
