#include "core/authorship/attribute/rolling.h"

#include <algorithm>

#include "core/authorship/attribute/attribution.h"
#include "core/authorship/text/statistics.h"
#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

constexpr size_t kShortestWindow = 400;
constexpr size_t kLongestWindow = 5000;
constexpr size_t kMostPoints = 300;

// The commonest short tokens, which carry little of the topic.
KeyIndex Yardstick(const Text& text) {
  Counter counts;
  for (const Token& token : text.Tokens()) {
    if (token.is_short) counts.Add(token.key);
  }
  KeyIndex commonest;
  for (const uint32_t number : counts.Commonest(80)) commonest.Add(counts.Keys()[number]);
  return commonest;
}

// A chi-square for each degree of freedom, in which no one word counts for much.
double Change(const KeyIndex& words, std::span<const Token> before, std::span<const Token> after) {
  const auto count = [&](std::span<const Token> tokens) {
    std::vector<double> counts(words.size() + 1);
    for (const Token& token : tokens) ++counts[std::min(words.Find(token.key), words.size())];
    return counts;
  };
  const std::vector<double> a = count(before);
  const std::vector<double> b = count(after);
  double sum = 0;
  double used = 1e-9;
  for (size_t word = 0; word < words.size(); ++word) {
    if (a[word] + b[word] == 0) continue;
    sum += std::min(12.0, (a[word] - b[word]) * (a[word] - b[word]) / (a[word] + b[word]));
    ++used;
  }
  return sum / used;
}

// `reach` is the number of points in a window.
void MarkBreaks(std::span<RollingStyle::Point> points, size_t reach) {
  std::vector<double> changes;
  for (const RollingStyle::Point& point : points) changes.push_back(point.change);
  const double usual = numeric::Median(changes);
  for (size_t at = 0; at < points.size(); ++at) {
    const size_t first = at - std::min(at, reach);
    const auto near =
        std::span(changes).subspan(first, std::min(points.size(), at + reach + 1) - first);
    points[at].is_break =
        changes[at] > 1.6 * usual && first + numeric::Largest(near, 1).front() == at;
  }
}

// Where the text passes from one candidate to another and no break is near, the sharpest change
// between the two becomes one.
void MarkHandovers(std::span<RollingStyle::Point> points, size_t reach) {
  std::optional<size_t> author;
  size_t last = 0;  // The last point that was clearly that author's.
  for (size_t at = 0; at < points.size(); ++at) {
    const std::optional<size_t> named = Named(points[at].probabilities, kClearProbability);
    if (!named) continue;
    const size_t first = last - std::min(last, reach);
    const auto near = points.subspan(first, std::min(points.size(), at + reach + 1) - first);
    if (author && author != named && std::ranges::none_of(near, &RollingStyle::Point::is_break)) {
      const auto between = points.subspan(last, at + 1 - last);
      std::ranges::max_element(between, {}, &RollingStyle::Point::change)->is_break = true;
    }
    author = named;
    last = at;
  }
}

}  // namespace

RollingStyle Roll(const Text& text, std::span<const Author> candidates, const Context& context) {
  const std::span<const Token> tokens = text.Tokens();
  RollingStyle rolling;
  if (tokens.size() < 1000) return rolling;
  const size_t window = std::clamp(tokens.size() / 8, kShortestWindow, kLongestWindow);
  const size_t step = std::max(window / 8, tokens.size() / kMostPoints);
  rolling.window_words = static_cast<size_t>(uint64_t{window} * text.Words() / tokens.size());

  const std::vector<Author> others = WithoutText(candidates, text);
  std::optional<Lineup> lineup;
  if (others.size() > 1) {
    lineup.emplace(others, 2 * window, context.Part(0.7));
    for (const Author& author : others) rolling.candidates.push_back(author.name);
  }
  const KeyIndex words = Yardstick(text);
  size_t words_before = CountWords(tokens.first(window));
  for (size_t at = window; at + window <= tokens.size(); at += step) {
    RollingStyle::Point& point = rolling.points.emplace_back();
    point.word = words_before;
    point.opening = OneLine(text, at, at + 12);
    point.change = Change(words, tokens.subspan(at - window, window), tokens.subspan(at, window));
    const std::span<const Token> around = tokens.subspan(at - window, 2 * window);
    if (lineup) {
      point.probabilities = lineup->Probabilities(*text.Keep({around.begin(), around.end()}));
    }
    words_before += CountWords(tokens.subspan(at, std::min(step, tokens.size() - at)));
    context.Poll();
  }
  const size_t reach = std::max<size_t>(1, window / step);
  MarkBreaks(rolling.points, reach);
  if (lineup) MarkHandovers(rolling.points, reach);
  return rolling;
}

}  // namespace credence::authorship
