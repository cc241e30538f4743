#include "core/crawl/crawl.h"

#include "core/crawl/collect/hosts.h"

namespace credence::crawl {

std::optional<uint32_t> Crawl::Find(std::string_view name) const {
  const std::optional<uint32_t> host = hosts->levels.Find(name);
  if (host || !options.merge_www) return host;
  if (name.starts_with(kWww)) {
    if (const auto bare = hosts->levels.Find(name.substr(kWww.size()))) return bare;
  }
  return hosts->levels.Find(std::string(kWww).append(name));
}

}  // namespace credence::crawl
