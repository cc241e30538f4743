// An account of every record that did not become a link or a page.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/warning.h"

namespace credence::crawl {

enum class Skip {
  kSelfLink,
  kRepeatedLink,
  kNofollowLink,
  kOtherLink,
  kOtherRecord,
  kRepeatedPage,
  // The rest are faults in the input.
  kMalformedLink,
  kDamagedRecord,
  kUndecodablePage,
  kPackedPage,
  kOversizedPage,
  kHomelessPage,
};

// Records of one kind that became no link and no page.
struct SkippedRecords {
  Skip kind;
  std::string_view what;  // Such as "links within one host".
  size_t count = 0;
  // The first of them, if they are faults in the input. Those also have a warning.
  std::optional<std::string> example = {};
};

class Skipped {
 public:
  void Add(Skip kind, std::string_view example = {}, size_t count = 1);

  // The kinds that occurred, and a warning for each of those that are faults.
  [[nodiscard]] std::vector<SkippedRecords> List() const;
  [[nodiscard]] Warnings ListWarnings() const;

 private:
  std::map<Skip, SkippedRecords> kinds_;
};

}  // namespace credence::crawl
