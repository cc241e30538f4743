#include "core/base/context.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/thread_pool.h"

namespace credence::inline base {
namespace {

std::string Size(double bytes) {
  return bytes < 1e9 ? Format("{:.0f} MB", std::ceil(bytes / 1e6))
                     : Format("{:.1f} GB", bytes / 1e9);
}

}  // namespace

Context::Context(ThreadPool& pool, Progress& progress, double memory)
    : pool_(pool), progress_(progress), memory_(memory) {}

Context::Context(const Context& whole, double share)
    : pool_(whole.pool_),
      progress_(whole.progress_),
      memory_(whole.memory_),
      span_(whole.Take(share)) {}

Context::~Context() { progress_.Advance(Take(1)); }

Context Context::Part(double share) const { return {*this, share}; }

double Context::Take(double share) const {
  double before = taken_.load(std::memory_order_relaxed);
  double after = 0;
  do {
    after = std::min(1.0, before + share);
  } while (!taken_.compare_exchange_weak(before, after, std::memory_order_relaxed));
  return (after - before) * span_;
}

void Context::Report(double fraction) const {
  const double more = fraction - taken_.load(std::memory_order_relaxed);
  if (more > 0) progress_.Advance(Take(more));
  Poll();
}

void Context::RequireMemory(double bytes, std::string_view what, std::string_view remedy) const {
  if (bytes <= memory_) return;
  throw TooLarge(Format("{} needs {} of memory, and {} are free. {}", what, Size(bytes),
                        Size(memory_), remedy));
}

void ParallelFor(const Context& context, size_t count, size_t grain,
                 const std::function<void(size_t, size_t)>& body) {
  Ensure(grain > 0, "a run has items");
  if (count == 0) return;
  const size_t chunks = (count - 1) / grain + 1;
  const double share = context.Take(1) / static_cast<double>(chunks);
  context.pool_.Run(
      chunks, chunks,
      [&](size_t chunk) {
        context.Poll();
        const size_t begin = chunk * grain;
        body(begin, begin + std::min(grain, count - begin));
        if (share > 0) context.progress_.Advance(share);
      },
      [&] { context.progress_.Publish(); });
}

void ParallelTasks(const Context& context, size_t count, double bytes_each,
                   const std::function<void(size_t, const Context&)>& body) {
  if (count == 0) return;
  const auto tasks = static_cast<double>(count);
  const double width = std::clamp(context.memory_ / std::max(bytes_each, 1.0), 1.0, tasks);
  const Context all = context.Part(1);
  context.pool_.Run(
      count, static_cast<size_t>(width),
      [&](size_t task) {
        context.Poll();
        body(task, all.Part(1 / tasks));
      },
      [&] { context.progress_.Publish(); });
}

}  // namespace credence::inline base
