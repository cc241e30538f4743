// The parts of a text that are often not its author's own prose.
#pragma once

#include <span>

#include "core/authorship/text/text.h"

namespace credence::authorship {

// Marks what stands between straight quotation marks, double or single, within a paragraph.
void MarkQuotations(std::span<Token> tokens);

// Marks short paragraphs with no closing mark (titles, bylines, page numbers), an opening block of
// "Name: value" lines (mail, front matter), and Project Gutenberg's opening and closing matter.
void MarkHeaders(std::span<Token> tokens);

struct Omissions {
  bool quotations = false;
  bool headers = false;
};

TextPtr Omit(const TextPtr& text, Omissions omissions);

}  // namespace credence::authorship
