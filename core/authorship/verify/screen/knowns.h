// How the known texts of a problem stand to each other. Texts are given by their places in
// Problem::Texts.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/authorship/verify/verdict.h"

namespace credence::authorship {

// Higher the more one text looks like the work of the author of some others.
using Agreement = std::function<double(size_t, std::span<const size_t>)>;

struct Split {
  std::vector<size_t> few;
  std::vector<size_t> many;
  double agreement = 0;  // The mean of each of the few with the many.
};

// The worst of these ways to divide two or more texts: each against the rest, and two camps around
// the most unlike pair. The camps find two authors with several texts each.
Split WeakestSplit(std::span<const size_t> texts, const Agreement& agreement);

// The known texts to judge by: all but those that split off below `least`, if these are under a
// fifth of them, and otherwise none, having blocked the verdict.
std::vector<size_t> AgreeingKnowns(Verdict& verdict, const Agreement& agreement, double least);

// `likeness` compares two texts.
Placement Place(size_t known, const std::function<double(size_t, size_t)>& likeness);

}  // namespace credence::authorship
