// What is measured on one page (Ntoulas, Najork, Manasse and Fetterly, 2006).
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace credence::crawl {

// A page as the adapters hand it over.
struct PageText {
  std::string host;
  std::string path = "/";       // With its query.
  std::string_view words = {};  // The visible words, folded, with one space between each two.
  size_t title_words = 0;
  size_t anchor_words = 0;
  size_t characters = 0;  // Of the whole file.
  size_t text_characters = 0;
  size_t text_bytes = 0;
  size_t deflated_bytes = 0;            // Of the visible text.
  std::vector<std::string> links = {};  // Their targets' hosts.
  std::vector<std::string> nofollow_links = {};
};

struct WordCount {
  uint32_t word;
  uint32_t count;
};

// A measure that is undefined, such as the word length of an empty page, is NaN.
struct PageMeasures {
  double words = 0;
  double title_words = 0;
  double word_length = 0;  // In code points.
  double anchor_share = 0;
  double visible_share = 0;
  double compression = 0;      // The visible text's size over its deflated size.
  double trigram_entropy = 0;  // Of the page's own runs of three words, in bits.

  // These wait until the corpus's commonest words are known.
  double common_share = 0;     // Of the page's words, those that are common.
  double common_coverage = 0;  // Of the common words, those that are on the page.
};

struct Page {
  uint32_t host = 0;
  uint32_t path = 0;  // Equal for equal paths.
  bool is_home = false;
  PageMeasures measures = {};
  std::vector<WordCount> counts = {};
};

// Fills in a page's measures and counts. `words` are the codes of `text.words`.
void MeasurePage(const PageText& text, std::span<const uint32_t> words, Page& page);

}  // namespace credence::crawl
