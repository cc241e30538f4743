#include "core/authorship/text/counter.h"

#include "core/numeric/quantile.h"

namespace credence::authorship {

uint32_t KeyIndex::Insert(Key key, size_t at) {
  slots_[at] = {key, size()};
  keys_.push_back(key);
  if (keys_.size() > slots_.size() / 2) {
    const int doublings = slots_.size() < 65536 ? 2 : 1;
    slots_.assign(slots_.size() << doublings, {});
    mask_ = slots_.size() - 1;
    shift_ -= doublings;
    for (uint32_t number = 0; number < size(); ++number) {
      slots_[Probe(keys_[number])] = {keys_[number], number};
    }
  }
  return size() - 1;
}

void Counter::Add(const Counter& other) {
  for (size_t number = 0; number < other.counts_.size(); ++number) {
    Add(other.Keys()[number], other.counts_[number]);
  }
}

std::vector<uint32_t> Counter::Commonest(size_t count) const {
  return numeric::Largest(std::vector<double>(counts_.begin(), counts_.end()), count);
}

}  // namespace credence::authorship
