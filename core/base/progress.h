// How far a job has come, and whether it should stop.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>

namespace credence::inline base {

// One for each job. Any thread may advance it, but only the thread that made it calls the listener,
// with fractions that never fall and that end at 1.
class Progress {
 public:
  using Listener = std::function<void(double fraction)>;

  // Another thread cancels the job by storing anything but 0 in `*cancel_flag`.
  explicit Progress(Listener listener = {}, const std::atomic<int32_t>* cancel_flag = nullptr);

  // Records that a further `share` of the job is done.
  void Advance(double share) noexcept;

  // Tells the listener of any visible advance.
  void Publish();

  // Publishes, then throws Error(kCancelled) if the job was cancelled.
  void Poll();

  // Tells the listener 1.
  void Finish();

 private:
  Listener listener_;
  const std::atomic<int32_t>* cancel_flag_;
  std::thread::id owner_ = std::this_thread::get_id();
  std::atomic<double> done_ = 0;
  double published_ = 0;
};

}  // namespace credence::inline base
