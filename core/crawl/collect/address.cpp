#include "core/crawl/collect/address.h"

#include <algorithm>
#include <string>

#include "core/table/cells.h"

namespace credence::crawl {
namespace {

bool IsLetter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

bool EndsAuthority(char byte) { return byte == '/' || byte == '?' || byte == '#' || byte == '\\'; }

bool IsWord(std::string_view text, std::string_view lower_case) {
  return std::ranges::equal(text, lower_case, {}, [](char byte) { return byte | 0x20; });
}

std::string_view Authority(std::string_view text) {
  return {text.begin(), std::ranges::find_if(text, EndsAuthority)};
}

bool IsPort(std::string_view text) {
  return !text.empty() && text.size() <= 5 && std::ranges::all_of(text, table::IsDigit);
}

}  // namespace

Address SplitAddress(std::string_view text) {
  if (text.starts_with("//")) return {.authority = Authority(text.substr(2))};
  if (text.starts_with("./") || text.starts_with("../") ||
      (!text.empty() && EndsAuthority(text[0]))) {
    return {.kind = AddressKind::kRelative};
  }
  const std::string_view scheme(text.begin(), std::ranges::find_if_not(text, [](char byte) {
                                  return IsLetter(byte) || byte == '-';
                                }));
  std::string_view rest = text.substr(scheme.size());
  if (scheme.empty() || !rest.starts_with(':')) return {.authority = Authority(text)};
  rest.remove_prefix(1);
  if (IsWord(scheme, "http") || IsWord(scheme, "https")) {
    return {.authority = Authority(rest.substr(rest.starts_with("//") ? 2 : 0))};
  }
  if (IsPort(Authority(rest)) && !IsWord(scheme, "tel")) return {.authority = Authority(text)};
  return {.kind = AddressKind::kNotWeb};
}

bool LooksLikeAddress(std::string_view text) {
  const std::string_view authority = SplitAddress(text).authority;
  if (authority.empty() || authority.contains(' ')) return false;
  if (authority.data() != text.data()) return true;
  if (authority.contains('@')) return false;
  const size_t dot = authority.rfind('.', authority.size() - 2);
  if (dot == authority.npos || dot == 0 || dot + 1 == authority.size()) return false;
  return !table::IsDigit(authority[dot + 1]) || std::ranges::count(authority, '.') == 3;
}

bool IsHomePath(std::string_view path) {
  if (path == "/") return true;
  const std::string name = table::FoldLabel(path.substr(0, path.find('.')));
  return (name == "/index" || name == "/default") && path.find_first_of("/?", 1) == path.npos;
}

}  // namespace credence::crawl
