// What authorship has to tell a user: verdicts, and findings about the texts.
#pragma once

#include "core/authorship/verify/verdict.h"
#include "core/base/warning.h"

namespace credence::authorship::wording {

// What the records were measured on.
inline constexpr std::string_view kHabitRecordTexts =
    "public problems, each from a corpus that the thresholds had not seen (PAN 2014's essays, "
    "reviews, novels and articles in four languages, the Federalist papers and British novels)";
inline constexpr std::string_view kReferenceRecordTexts =
    "public problems, each from a corpus that the scale had not seen (PAN 2014's essays, reviews, "
    "novels and articles in four languages, each with well-matched reference texts)";

inline std::string Headline(const Verdict& verdict) {
  const bool same = verdict.weight.answer == Answer::kSame;
  if (verdict.weight.answer == Answer::kCannotTell) {
    return Format("Cannot tell: {}.", verdict.obstacle);
  }
  if (verdict.basis == Basis::kPaper) {
    return Format(
        "No verdict to rely on: the paper's rule, which does no better than chance, "
        "votes for {}.",
        same ? "the same author" : "a different author");
  }
  if (verdict.weight.strength == Strength::kLeaning) {
    return Format("Leans towards {}, but too weakly to act on.",
                  same ? "the same author" : "a different author");
  }
  return Format("{} evidence of {}.",
                verdict.weight.strength == Strength::kStrong ? "Strong" : "Moderate",
                same ? "the same author" : "a different author");
}

// Of the likelihood ratio, with its prior.
inline std::string Meaning(const Verdict& verdict) {
  if (verdict.weight.answer == Answer::kCannotTell) {
    return "This is no evidence for or against the known author.";
  }
  if (verdict.basis == Basis::kPaper) {
    return "The rule is here to reproduce the paper. Use the default method for an answer.";
  }
  const bool same = verdict.weight.answer == Answer::kSame;
  const double ratio = same ? verdict.weight.ratio : 1 / verdict.weight.ratio;
  return Format(
      "Texts this {} are about {:.{}f} times as likely to come from {}{}. If the two were equally "
      "likely beforehand, the chance of the same author is now {:.0f}%. {}",
      same ? "alike" : "unlike", ratio, ratio < 2.95 ? 1 : 0,
      same ? "one author as from two" : "two authors as from one",
      verdict.weight.capped ? ", about the most that Credence will claim on this basis" : "",
      100 * verdict.Value(),
      same ? "Imitation, a shared editor or a shared template can also make texts alike."
           : "A change of genre or audience, an editor or the years can also make texts differ.");
}

// Empty if it cannot tell.
inline std::string Record(const Verdict& verdict) {
  if (verdict.weight.answer == Answer::kCannotTell || verdict.record.problems == 0) return "";
  std::string_view problems = "labelled problems that you gave";
  if (verdict.basis == Basis::kReferenceAuthors) {
    problems = "problems made from your reference texts";
  }
  if (verdict.basis == Basis::kReference) problems = kReferenceRecordTexts;
  if (verdict.basis == Basis::kHabits) problems = kHabitRecordTexts;
  const Tally tally = verdict.record.Of(verdict.weight);
  if (tally.verdicts == 0) {
    return Format("No such verdict was given on the {} {}, so its error rate is unknown.",
                  verdict.record.problems, problems);
  }
  return Format("Such a verdict was wrong {} of {} times ({:.0f}%) on the {} {}.", tally.wrong,
                tally.verdicts, 100.0 * tally.wrong / tally.verdicts, verdict.record.problems,
                problems);
}

// Why a verdict cannot tell, where the texts are sound.
inline constexpr const char* kEvenEvidence =
    "texts this alike come about as often from two authors as from one";
inline constexpr const char* kEvenHabits =
    "without other people's texts to compare, the habits point neither way";

inline Obstacle TooShort(size_t questioned, size_t known, size_t least, bool labels_help) {
  return {"there is too little text",
          Warn({"too-short"},
               "The questioned text has {} words and the known texts have {}. Each side needs at "
               "least {}, and several hundred are better.{}",
               questioned, known, least,
               labels_help ? " Labelled problems of this kind allow less." : "")};
}

inline Warning RepeatedKnown(std::string_view name) {
  return Warn({"repeated-known"}, "{} mostly repeats another known text, and was left out.",
              Quote(name));
}

inline Obstacle QuestionedIsKnown(std::string_view name) {
  return {"the questioned text is one of the known texts",
          Warn({"questioned-is-known"},
               "The questioned text is the same as the known text {}, and a text always matches "
               "itself. Take it out of the known texts.",
               Quote(name))};
}

inline Obstacle Copied(size_t copied, size_t words, bool is_most) {
  return {"most of the questioned text repeats the known texts",
          Warn({"copied"},
               "{} of the questioned text's {} words stand word for word in the known texts. {}",
               copied, words,
               is_most ? "Anyone can copy, so that says nothing of who wrote it."
                       : "They were left out: anyone can copy.")};
}

inline Obstacle MixedLanguages(std::string_view name) {
  return {"the texts mix languages", Warn({"mixed-languages"},
                                          "Parts of {} seem to be in different languages, or not "
                                          "to be prose. Keep only the prose in one language.",
                                          Quote(name))};
}

inline Obstacle OtherLanguage(std::string_view name) {
  return {"the texts are in different languages",
          Warn({"mixed-languages"},
               "{} seems to be in another language than the questioned text. Style does not carry "
               "over, so use known texts in its language.",
               Quote(name))};
}

inline Obstacle KnownsDisagree(std::string_view quoted, bool are_few) {
  return {"the known texts disagree with each other",
          Warn({"known-disagree"},
               "Set against the other known texts, these look like another author's or another "
               "genre: {}. {}",
               quoted,
               are_few ? "They were left out."
                       : "Keep only texts that are surely by the known author, and of one kind.")};
}

// That labelled problems or reference texts were not used, and why.
inline Warning Unused(Basis basis, const char* reason) {
  return basis == Basis::kLabelled ? Warn({"labelled-unused", "calibrate"},
                                          "The labelled problems were not used: {}.", reason)
                                   : Warn({"reference-unused", "reference"},
                                          "The reference texts were not used: {}.", reason);
}

inline constexpr const char* kInAnotherLanguage = "they are in another language";
inline constexpr const char* kRepeating = "they repeat each other";
inline constexpr const char* kOfAnotherGenre =
    "they seem to be of another genre or period, and against such texts any two of yours would "
    "look alike";

inline Warning TooFewTexts(Basis basis, size_t least) {
  return Unused(
      basis, Format("it takes at least {} texts in this language, each of 30 words or more", least)
                 .c_str());
}

inline Warning TooFewOthers(Basis basis, size_t least) {
  return Unused(basis,
                Format("fewer than {} of their texts are surely other people's", least).c_str());
}

inline Warning FewLabelled(size_t least) {
  return Warn({"few-labelled", "calibrate"},
              "Calibration needs {} labelled problems of each kind that share no text with this "
              "one. Their texts served only as impostors.",
              least);
}

inline Warning NoReferenceInPaper() {
  return Warn({"reference-unused", "reference"},
              "The paper's procedure has no use for reference texts.");
}

// A finding that `count` problems of a batch share.
inline Warning Recurring(Warning first, size_t count) {
  if (count > 1) first.message = Format("{} problems, such as {}", count, first.message);
  return first;
}

// Attribution's answer: an author, or with an empty name none of them.
inline std::string Likeliest(std::string_view author, double probability, bool is_clear) {
  return Format("{} {} ({:.0f}%).", is_clear ? "Most likely" : "Leans towards",
                author.empty() ? "none of the candidates" : author, 100 * probability);
}

inline constexpr const char* kNoneLikely = "Cannot tell: no answer is more likely than not.";

inline Warning TooShortToAttribute(size_t words, size_t least) {
  return Warn({"too-short"}, "Cannot tell: it has {} words, and needs at least {}.", words, least);
}

inline Warning NoCandidatesLeft() {
  return Warn({"questioned-is-known"},
              "Cannot tell: without it, fewer than two candidates have texts.");
}

inline Warning MixesLanguages() {
  return Warn({"mixed-languages"}, "Cannot tell: it mixes languages.");
}

inline Warning ForeignTo(std::string_view author) {
  return Warn({"mixed-languages", "candidates"},
              "Cannot tell: it is in another language than the texts of {}.", Quote(author));
}

inline Warning MixedAuthors(std::string_view first, std::string_view second) {
  return Warn({"mixed-authors"},
              "Cannot tell: its first half reads like {} and its second like {}.", first, second);
}

inline Warning InCorpus() {
  return Warn({"copied"},
              "The corpus holds this text, or passages of it. They were left out of it.");
}

inline Warning CutInThree() {
  return Warn({"few-texts", "corpus"},
              "The candidates have too few texts to show how an author varies, so each text was "
              "cut in three. Parts of one text share a topic, which flatters the leave-one-out "
              "figures and makes \"none\" too likely. Add more texts by each candidate.");
}

inline Warning QuickCommunities(size_t edges) {
  return Warn({"quick-communities", "communities"},
              "With over {} edges, the communities are Louvain's. Ask for edge-betweenness to wait "
              "for those.",
              edges);
}

}  // namespace credence::authorship::wording
