// The embind layer: one class that runs jobs by name, and the one place that translates errors.
#include <emscripten/bind.h>
#include <emscripten/val.h>
#include <malloc.h>

#include <array>
#include <atomic>
#include <new>
#include <string>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/thread_pool.h"
#include "core/jobs/wire/run.h"

namespace credence {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

// Replaces each {"$array": index, "type": ArrayType} with a copy of the bytes in arrays[index].
void ImportArrays(Json& node, const val& arrays) {
  if (node.contains("$array")) {
    const val source = arrays[node["$array"].get<uint32_t>()];
    std::vector<uint8_t> bytes(source["length"].as<size_t>());
    val(typed_memory_view(bytes.size(), bytes.data())).call<void>("set", source);
    node = Json::binary(std::move(bytes), node["type"].get<uint64_t>());
  } else if (node.is_structured()) {
    for (Json& child : node) ImportArrays(child, arrays);
  }
}

// The reverse of ImportArrays.
void ExportArrays(Json& node, val& arrays) {
  if (node.is_binary()) {
    const Json::binary_t& bytes = node.get_binary();
    const val view(typed_memory_view(bytes.size(), bytes.data()));
    const auto count = arrays.call<uint32_t>("push", view.call<val>("slice"));
    node = {{"$array", count - 1}, {"type", bytes.subtype()}};
  } else if (node.is_structured()) {
    for (Json& child : node) ExportArrays(child, arrays);
  }
}

Json Failure(const char* code, const std::string& message, const std::string& option = {}) {
  Json error = {{"code", code}, {"message", message}};
  if (!option.empty()) error["option"] = option;
  return {{"error", std::move(error)}};
}

class Engine {
 public:
  Engine(size_t threads, double byte_limit) : pool_(threads), byte_limit_(byte_limit) {}

  // Returns {"reply": …} or {"error": …} as JSON. The reply's arrays are appended to `arrays_out`.
  std::string Call(const std::string& job, const std::string& request, const val& arrays_in,
                   val arrays_out, const val& on_progress) {
    return Attempt(job, request, arrays_in, arrays_out, on_progress)
        .dump(-1, ' ', false, Json::error_handler_t::replace);
  }

  void Release(uint32_t id) { store_.Release(id); }

  // An Int32Array of one element. Storing 1 in it, from any thread, cancels the running job.
  val CancelFlag() { return val(typed_memory_view(1, reinterpret_cast<int32_t*>(&cancel_flag_))); }

  [[nodiscard]] size_t Handles() const { return store_.size(); }

  // NOLINTNEXTLINE(concurrency-mt-unsafe): Emscripten's mallinfo takes the allocator's lock.
  static double BytesInUse() { return static_cast<size_t>(mallinfo().uordblks); }

 private:
  static constexpr double kGigabyte = 1 << 30;

  [[nodiscard]] std::string Limit() const {
    const double gigabytes = byte_limit_ / kGigabyte;
    return gigabytes < 1 ? Format("{} MB", 1024 * gigabytes) : Format("{} GB", gigabytes);
  }

  Json Attempt(const std::string& job, const std::string& request, const val& arrays_in,
               val& arrays_out, const val& on_progress) {
    // Stacks, static data and gaps in the heap take the rest.
    const double usable = 0.92 * byte_limit_;
    try {
      Json options = Json::parse(request);
      ImportArrays(options, arrays_in);
      Progress progress([&](double fraction) { on_progress(fraction); }, &cancel_flag_);
      Json reply =
          jobs::RunJob(job, options, store_, Context(pool_, progress, usable - BytesInUse()));
      ExportArrays(reply, arrays_out);
      progress.Finish();
      return {{"reply", std::move(reply)}};
    } catch (const Error& error) {
      static constexpr std::array kCodes = {"bad-input", "bad-option", "too-large", "cancelled"};
      const bool is_short = error.Code() == ErrorCode::kTooLarge && byte_limit_ < 4 * kGigabyte;
      return Failure(
          kCodes.at(std::to_underlying(error.Code())),
          error.what() +
              (is_short ? Format(" On this device Credence has {} at most.", Limit()) : ""),
          error.Option());
    } catch (const std::bad_alloc&) {
      return Failure("too-large", Format("The job ran out of memory: Credence has {} at most. Use "
                                         "fewer rows or columns, or close other data first.",
                                         Limit()));
    } catch (const std::exception& error) {
      return Failure("internal", error.what());
    }
  }

  ThreadPool pool_;
  double byte_limit_;
  jobs::Store store_;
  std::atomic<int32_t> cancel_flag_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(credence) {
  emscripten::class_<Engine>("Engine")
      .constructor<size_t, double>()
      .function("call", &Engine::Call)
      .function("release", &Engine::Release)
      .function("cancelFlag", &Engine::CancelFlag)
      .function("handles", &Engine::Handles)
      .class_function("bytesInUse", &Engine::BytesInUse);
}

}  // namespace credence
