// Just enough about web addresses to group them. The platform's URL parser has the last word on a
// host, and sees each distinct spelling once.
#pragma once

#include <string_view>

namespace credence::crawl {

enum class AddressKind {
  kHost,      // A web address or a bare host.
  kRelative,  // A path, a query or a fragment: on the host that links to it.
  kNotWeb,    // Such as mailto: or ftp:.
};

struct Address {
  AddressKind kind = AddressKind::kHost;
  std::string_view authority = {};  // The host as spelled, with any user and port.
};

Address SplitAddress(std::string_view text);

// Whether the text is a URL or a dotted name, rather than a heading, a number, mail or prose.
bool LooksLikeAddress(std::string_view text);

// Whether a path with its query is "/" or an index file there, such as "/index.html".
bool IsHomePath(std::string_view path);

}  // namespace credence::crawl
