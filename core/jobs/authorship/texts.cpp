#include "core/jobs/authorship/texts.h"

#include "core/authorship/verify/methods.h"

namespace credence::jobs {

std::vector<MadeText> MakeTexts(const std::vector<Draft>& drafts,
                                const std::vector<Character>& characters, const Context& context) {
  const auto alphabet = Hold(authorship::Alphabet());
  for (const auto& [code, lower, kind] : characters) alphabet->Define(code, {lower, kind});
  double bytes = 0;
  for (const Draft& draft : drafts) bytes += static_cast<double>(draft.content.size());
  context.RequireMemory(12 * bytes, "This much text", "Read fewer texts at a time.");

  std::vector<MadeText> texts(drafts.size());
  ParallelFor(context, drafts.size(), 1, [&](size_t at, size_t /*end*/) {
    const TextHandle text =
        authorship::Text::Make(drafts[at].name, std::string(drafts[at].content), alphabet);
    texts[at] = {text, text->Words()};
  });
  return texts;
}

std::vector<TextStatistics> DescribeTexts(const std::vector<TextHandle>& texts,
                                          const TextOptions& options, const Context& context) {
  std::vector<TextStatistics> list;
  for (const TextHandle& text : Editor(options.set)(texts, "texts")) {
    context.Poll();
    list.push_back({DescribeText(*text), text->Name(), text->Words()});
  }
  return list;
}

std::vector<Passages> FindPassages(const std::vector<TextHandle>& texts,
                                   const PassageOptions& options) {
  if (options.phrase.empty()) throw BadOption("phrase needs at least one word.");
  std::vector<Passages> list;
  for (const TextHandle& text : Editor(options.set)(texts, "texts")) {
    list.push_back({authorship::FindPassages(*text, options.phrase, options.most), text->Name()});
  }
  return list;
}

Editor::Editor(const Values& set)
    : omissions_(authorship::ReadOmissions(
          Settings(authorship::OmissionParameters(), Preset::kDefault, set))) {}

std::vector<TextHandle> Editor::operator()(const std::vector<TextHandle>& texts,
                                           const char* option) const {
  if (texts.empty()) throw BadOption(Format("{} needs at least one text.", option), option);
  return {std::from_range, std::views::transform(texts, *this)};
}

std::vector<authorship::AuthoredText> Editor::operator()(
    const std::vector<GivenText>& texts) const {
  std::vector<authorship::AuthoredText> edited;
  edited.reserve(texts.size());
  for (const GivenText& text : texts) edited.push_back({(*this)(text.handle), text.author});
  return edited;
}

}  // namespace credence::jobs
