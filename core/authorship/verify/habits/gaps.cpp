#include "core/authorship/verify/habits/gaps.h"

#include <algorithm>
#include <cmath>

#include "core/authorship/text/statistics.h"

namespace credence::authorship {
namespace {

struct Sample {
  double tokens = 0;
  Counter marks;
  Counter shapes;
  Counter short_words;
  Counter frames;
  Counter phrases;
  double root_commas = 0;
  double log_sentence = 0;
};

Counter CountMarks(std::span<const Token> tokens) {
  Counter marks;
  for (const Token& token : tokens) {
    if (!token.IsWord()) marks.Add(token.key);
  }
  return marks;
}

Sample Describe(std::span<const Token> tokens) {
  const auto shape = [](const Token& token) -> Key {
    return token.IsWord() ? 2 * static_cast<Key>(token.kind) + token.capital : token.key;
  };
  const auto frame = [](const Token& token) -> Key { return token.is_short ? token.key : 0; };
  Sample sample;
  sample.tokens = static_cast<double>(tokens.size());
  sample.marks = CountMarks(tokens);
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.IsWord() && token.is_short && token.kind != TokenKind::kNumber) {
      sample.short_words.Add(token.key);
    }
    if (at == 0) continue;
    const Token& before = tokens[at - 1];
    sample.shapes.Add(PairKey(shape(before), shape(token)));
    sample.frames.Add(PairKey(frame(before), frame(token)));
    sample.phrases.Add(PairKey(before.key, token.key));
  }
  const std::vector<uint32_t> sentences = SentenceLengths(tokens);
  double words = 0;
  for (const uint32_t length : sentences) {
    words += length;
    sample.log_sentence += std::log(length) / static_cast<double>(sentences.size());
  }
  sample.root_commas = std::sqrt(sample.marks.Of(Extend(kEmptyKey, ',')) / std::max(words, 1.0));
  return sample;
}

std::vector<Sample> TakeSamples(const Text& text) {
  const std::span<const Token> tokens = text.Tokens();
  const size_t count = std::clamp<size_t>((tokens.size() + 600) / 1200, 1, 6);
  const size_t step = tokens.size() / count;
  std::vector<Sample> samples;
  samples.reserve(count);
  for (size_t index = 0; index < count; ++index) {
    samples.push_back(Describe(tokens.subspan(index * step, std::min<size_t>(step, 1800))));
  }
  return samples;
}

// The mean difference in rate of the commonest keys, in standard errors. An author's rates vary
// beyond chance, about as much as those of 1,000 tokens do by chance.
double RateGap(const Counter& a, double a_tokens, const Counter& b, double b_tokens, size_t keys) {
  constexpr double kByChance = 0.8;  // The mean size of a standard normal.
  Counter both = a;
  both.Add(b);
  double sum = 0;
  double used = 0;
  for (const uint32_t number : both.Commonest(keys)) {
    if (both.Counts()[number] < 3) break;
    const Key key = both.Keys()[number];
    const double rate = both.Counts()[number] / (a_tokens + b_tokens);
    const double error = std::sqrt(rate * (1 / a_tokens + 1 / b_tokens + 1e-3));
    sum += std::min(4.0, std::abs(a.Of(key) / a_tokens - b.Of(key) / b_tokens) / error);
    ++used;
  }
  return used > 0 ? sum / used : kByChance;
}

// The chance that a key occurs in `window` tokens.
double Presence(uint32_t count, const Sample& sample, double window) {
  return 1 - std::exp(-(count * window) / sample.tokens);
}

// A Jaccard distance between the marks that passages of one length would hold.
double RepertoireGap(const Sample& a, const Sample& b) {
  const double window = std::min({a.tokens, b.tokens, 800.0});
  Counter both = a.marks;
  both.Add(b.marks);
  double apart = 0;
  double either = 1e-9;
  for (const Key key : both.Keys()) {
    const double in_a = Presence(a.marks.Of(key), a, window);
    const double in_b = Presence(b.marks.Of(key), b, window);
    apart += std::abs(in_a - in_b);
    either += std::max(in_a, in_b);
  }
  return apart / either;
}

// Minus the logarithm of the share of token pairs that two passages of 100 tokens have in common.
double PhraseGap(const Sample& a, const Sample& b) {
  constexpr double kWindow = 100;
  double shared = 0;
  for (size_t number = 0; number < a.phrases.Keys().size(); ++number) {
    const uint32_t in_b = b.phrases.Of(a.phrases.Keys()[number]);
    if (in_b == 0) continue;
    shared += Presence(a.phrases.Counts()[number], a, kWindow) * Presence(in_b, b, kWindow);
  }
  return -std::log(shared / kWindow + 1e-3);
}

Gaps Between(const Sample& a, const Sample& b) {
  const auto rate_gap = [&](Counter Sample::* counter, size_t keys) {
    return RateGap(a.*counter, a.tokens, b.*counter, b.tokens, keys);
  };
  return {rate_gap(&Sample::marks, 10),
          rate_gap(&Sample::shapes, 20),
          std::abs(a.root_commas - b.root_commas),
          std::abs(a.log_sentence - b.log_sentence),
          RepertoireGap(a, b),
          rate_gap(&Sample::short_words, 30),
          rate_gap(&Sample::frames, 40),
          PhraseGap(a, b)};
}

}  // namespace

Matrix<Gaps> MeasureGaps(std::span<const TextPtr> texts, const Context& context) {
  std::vector<std::vector<Sample>> samples;
  for (const TextPtr& text : texts) samples.push_back(TakeSamples(*text));
  Matrix<Gaps> gaps(texts.size(), texts.size());
  for (size_t a = 0; a < texts.size(); ++a) {
    context.Poll();
    for (size_t b = 0; b < a; ++b) {
      const size_t pairs = std::max(samples[a].size(), samples[b].size());
      for (size_t i = 0; i < pairs; ++i) {
        const Gaps one =
            Between(samples[a][i % samples[a].size()], samples[b][i % samples[b].size()]);
        for (size_t gap = 0; gap < kGaps; ++gap) {
          gaps(a, b)[gap] += one[gap] / static_cast<double>(pairs);
        }
      }
      gaps(b, a) = gaps(a, b);
    }
  }
  return gaps;
}

Matrix<double> MeasureMarkGaps(std::span<const TextPtr> texts) {
  std::vector<Counter> marks;
  for (const TextPtr& text : texts) marks.push_back(CountMarks(text->Tokens()));
  const auto tokens = [&](size_t text) {
    return static_cast<double>(texts[text]->Tokens().size());
  };
  Matrix<double> gaps(texts.size(), texts.size());
  for (size_t a = 0; a < texts.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      gaps(a, b) = gaps(b, a) = RateGap(marks[a], tokens(a), marks[b], tokens(b), 10);
    }
  }
  return gaps;
}

}  // namespace credence::authorship
