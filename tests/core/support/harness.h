// What the core's tests share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <functional>
#include <string>
#include <vector>

#include "core/base/context.h"
#include "core/base/error.h"
#include "core/base/thread_pool.h"
#include "core/base/warning.h"

namespace credence {

// A pool and a Progress for one test. It converts to a fresh Context wherever one is asked for:
//   Fit(rows, Harness());
class Harness {
 public:
  explicit Harness(size_t threads = 1, double memory = 4e9);

  // NOLINTNEXTLINE(google-explicit-constructor)
  operator Context() { return {pool_, progress_, memory_}; }

  // Cancels once the job reports this fraction; 0 cancels now.
  void CancelAt(double fraction);
  void Resume();

  [[nodiscard]] const std::vector<double>& Reported() const { return reported_; }

 private:
  ThreadPool pool_;
  std::atomic<int32_t> cancel_flag_ = 0;
  double cancel_at_ = 2;
  std::vector<double> reported_;
  Progress progress_;
  double memory_;
};

// Whether `action` throws an Error with this code whose message contains `part`.
testing::AssertionResult Fails(const std::function<void()>& action, ErrorCode code,
                               std::string_view part = "");

// Matches a Warning whose message contains `part`.
inline auto Says(const std::string& part) {
  return testing::Field(&Warning::message, testing::HasSubstr(part));
}

// Whether CREDENCE_DATA is set. Where it is not, a test on public data skips:
//   if (!HasData()) GTEST_SKIP() << "CREDENCE_DATA is not set";
bool HasData();

// The bytes of a file under CREDENCE_DATA. Throws if it is missing.
std::string ReadData(const std::string& relative_path);

}  // namespace credence
