// What the fusion methods, the learners and the authorship methods have in common.
#pragma once

#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/parameter.h"

namespace credence::inline base {

struct Method {
  std::string_view id;       // As on the command line.
  std::string_view title;    // As on the page.
  std::string_view summary;  // One sentence.
  std::vector<Parameter> parameters;
};

// The entry whose `method` has this id. Throws Error(kBadOption), which lists the ids and names
// `option`, if there is none.
template <typename Entry>
const Entry& FindMethod(const std::vector<Entry>& entries, std::string_view id,
                        std::string_view option) {
  std::vector<std::string_view> ids;
  for (const Entry& entry : entries) {
    if (entry.method.id == id) return entry;
    ids.push_back(entry.method.id);
  }
  throw BadOption(Format("There is no {} {}. Use {}.", option, Quote(id), ListAlternatives(ids)));
}

}  // namespace credence::inline base
