// What every long computation is given: threads, progress, cancellation and a memory budget.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <string_view>

#include "core/base/progress.h"

namespace credence::inline base {

class ThreadPool;

// One piece of a job. A function that takes a Context owns all of that piece's progress, from 0 to
// 1, and hands parts of it to the functions that it calls:
//
//   const Model model = Fit(rows, context.Part(0.8));
//   Score(model, rows, context.Part(0.2));
//
// A part counts as done when it goes out of scope. All members may be called from any thread.
class Context {
 public:
  // The whole of a job, which may allocate `memory` bytes.
  Context(ThreadPool& pool, Progress& progress, double memory);
  ~Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  // The next `share` of this piece, from 0 to 1. A share of 0 runs without moving the bar.
  [[nodiscard]] Context Part(double share) const;

  // Says that `fraction` of this piece is done. Throws Error(kCancelled) if the job was cancelled,
  // so a loop calls this or Poll at least every 50 ms. Either costs a few nanoseconds.
  void Report(double fraction) const;
  void Poll() const { progress_.Poll(); }

  // Throws Error(kTooLarge) if `bytes` exceed the budget. Call it before a large allocation:
  //   context.RequireMemory(8.0 * rows * rows, "A full basis", "Use a reduced basis.");
  void RequireMemory(double bytes, std::string_view what, std::string_view remedy) const;

 private:
  Context(const Context& whole, double share);

  // Marks up to `share` more of this piece as handed out, and returns the job's share for it.
  double Take(double share) const;

  friend void ParallelFor(const Context&, size_t, size_t,
                          const std::function<void(size_t, size_t)>&);
  friend void ParallelTasks(const Context&, size_t, double,
                            const std::function<void(size_t, const Context&)>&);

  ThreadPool& pool_;
  Progress& progress_;
  double memory_;
  double span_ = 1;                        // This piece's share of the job.
  mutable std::atomic<double> taken_ = 0;  // The fraction of it that is done or handed out.
};

// Calls body(begin, end) for the runs of `grain` items that cover 0 to count - 1, in parallel and
// in any order. The runs do not depend on the thread count: keep one partial result for each begin
// / grain and add them up in order, and the answer does not either. A run should take between 20
// microseconds and 50 ms. Uses up the context's remaining progress, polls for cancellation, and
// rethrows what the body throws. Calls may nest.
void ParallelFor(const Context& context, size_t count, size_t grain,
                 const std::function<void(size_t begin, size_t end)>& body);

// ParallelFor over long tasks, such as folds, each with an equal part of the context. Only as many
// run at once as fit the memory budget at `bytes_each`.
void ParallelTasks(const Context& context, size_t count, double bytes_each,
                   const std::function<void(size_t task, const Context& part)>& body);

}  // namespace credence::inline base
