#include "core/base/thread_pool.h"

#include <algorithm>
#include <chrono>
#include <exception>

namespace credence::inline base {

struct ThreadPool::Loop {
  const std::function<void(size_t)>& body;
  size_t chunks;
  size_t width;
  uint64_t id;
  size_t started = 0;
  size_t running = 0;
  size_t failed_chunk = 0;
  std::exception_ptr failure = nullptr;

  [[nodiscard]] bool Exhausted() const { return started == chunks || failure != nullptr; }
  [[nodiscard]] bool Ended() const { return Exhausted() && running == 0; }
};

ThreadPool::ThreadPool(size_t threads) {
  for (size_t i = 1; i < threads; ++i) workers_.emplace_back([this] { Work(); });
}

ThreadPool::~ThreadPool() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void ThreadPool::Run(size_t chunks, size_t width, const std::function<void(size_t)>& body,
                     const std::function<void()>& while_waiting) {
  if (workers_.empty() || chunks <= 1 || width <= 1) {
    for (size_t chunk = 0; chunk < chunks; ++chunk) body(chunk);
    return;
  }

  std::unique_lock lock(mutex_);
  Loop loop{.body = body, .chunks = chunks, .width = width, .id = next_id_++};
  loops_.push_back(&loop);
  changed_.notify_all();
  while (!loop.Ended()) {
    if (RunOneChunk(lock, loop.id)) continue;
    if (changed_.wait_for(lock, std::chrono::milliseconds(50)) == std::cv_status::timeout) {
      lock.unlock();
      while_waiting();
      lock.lock();
    }
  }
  std::erase(loops_, &loop);
  if (loop.failure) std::rethrow_exception(loop.failure);
}

bool ThreadPool::RunOneChunk(std::unique_lock<std::mutex>& lock, uint64_t min_id) {
  const auto found = std::ranges::find_if(loops_, [min_id](const Loop* loop) {
    return loop->id >= min_id && !loop->Exhausted() && loop->running < loop->width;
  });
  if (found == loops_.end()) return false;

  Loop& loop = **found;
  const size_t chunk = loop.started++;
  ++loop.running;
  lock.unlock();
  std::exception_ptr failure;
  try {
    loop.body(chunk);
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();

  if (failure && (!loop.failure || chunk < loop.failed_chunk)) {
    loop.failure = failure;
    loop.failed_chunk = chunk;
  }
  const bool was_full = loop.running-- == loop.width;
  if (loop.Ended() || was_full) changed_.notify_all();
  return true;
}

void ThreadPool::Work() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    if (!RunOneChunk(lock, 0)) changed_.wait(lock);
  }
}

}  // namespace credence::inline base
