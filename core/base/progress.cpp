#include "core/base/progress.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"

namespace credence::inline base {
namespace {

constexpr double kVisibleStep = 0.005;

}  // namespace

Progress::Progress(Listener listener, const std::atomic<int32_t>* cancel_flag)
    : listener_(std::move(listener)), cancel_flag_(cancel_flag) {}

void Progress::Advance(double share) noexcept { done_.fetch_add(share, std::memory_order_relaxed); }

void Progress::Publish() {
  if (!listener_ || std::this_thread::get_id() != owner_) return;
  const double done = std::min(done_.load(std::memory_order_relaxed), 1 - kVisibleStep);
  if (done < published_ + kVisibleStep) return;
  published_ = done;
  listener_(done);
}

void Progress::Poll() {
  Publish();
  if (cancel_flag_ != nullptr && cancel_flag_->load(std::memory_order_relaxed) != 0) {
    throw Error(ErrorCode::kCancelled, "Cancelled.");
  }
}

void Progress::Finish() {
  published_ = 1;
  if (listener_) listener_(1);
}

}  // namespace credence::inline base
