// The threads behind ParallelFor.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace credence::inline base {

// Threads that live as long as the pool and share out the chunks of its loops. Loops nest: a caller
// works on its own loop, then helps with loops that began later until its own has ended. No thread
// waits for work that has not started, so nesting cannot deadlock.
class ThreadPool {
 public:
  // `threads` counts the caller, so 1 starts none.
  explicit ThreadPool(size_t threads);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  [[nodiscard]] size_t Threads() const { return workers_.size() + 1; }

  // Calls `body` once for each chunk below `chunks`, on at most `width` threads at a time, and
  // `while_waiting`, which must not throw, now and then on the calling thread. After an exception
  // no more chunks start, and that of the lowest chunk is rethrown, as in a serial loop.
  void Run(size_t chunks, size_t width, const std::function<void(size_t)>& body,
           const std::function<void()>& while_waiting);

 private:
  struct Loop;

  // Runs one chunk of the oldest loop that has one to give and whose id is at least `min_id`.
  bool RunOneChunk(std::unique_lock<std::mutex>& lock, uint64_t min_id);
  void Work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Loop*> loops_;  // Oldest first.
  uint64_t next_id_ = 0;
  bool stopping_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace credence::inline base
