#include "core/evidence/mass_file.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/json.h"

namespace credence::evidence {
namespace {

constexpr size_t kMaxSourceFocals = 1000;
constexpr Subset kStar = ~Subset{0};

void RequireKeys(const Json& object, std::initializer_list<std::string_view> required,
                 std::initializer_list<std::string_view> optional, std::string_view place) {
  for (const std::string_view key : required) {
    if (!object.contains(key)) throw BadInput(Format("{} needs the key {}.", place, Quote(key)));
  }
  std::vector<std::string_view> keys(required);
  keys.insert(keys.end(), optional);
  for (const auto& [key, value] : object.items()) {
    if (std::ranges::contains(keys, key)) continue;
    throw BadInput(Format("{} has the key {}. Use {}.", place, Quote(key), ListAlternatives(keys)));
  }
}

double ReadShare(const Json& value, std::string_view what) {
  if (!value.is_number() || value < 0 || value > 1) {
    throw BadInput(Format("{} must be a number from 0 to 1, not {}.", what,
                          value.is_structured() ? "a list" : value.dump()));
  }
  return value.get<double>();
}

// A list of names, or one text with commas or bars between them.
std::vector<std::string> ReadNames(const Json& value, std::string_view place) {
  std::vector<std::string> names;
  if (value.is_array()) {
    for (const Json& name : value) {
      if (name.is_structured())
        throw BadInput(Format("{} has a list where a name belongs.", place));
      names.push_back(name.is_string() ? name.get<std::string>() : name.dump());
    }
    return names;
  }
  if (!value.is_string()) throw BadInput(Format("{} needs a list of names.", place));
  const auto& text = value.get_ref<const std::string&>();
  constexpr std::string_view kAround = " \t{},|";
  for (size_t begin = 0; (begin = text.find_first_not_of(kAround, begin)) != std::string::npos;) {
    const size_t end = std::min(text.find_first_of(",|", begin), text.size());
    names.push_back(text.substr(begin, text.find_last_not_of(kAround, end - 1) + 1 - begin));
    begin = end;
  }
  return names;
}

class Parser {
 public:
  MassFile Parse(const Json& document) {
    RequireKeys(document, {"sources"}, {"frame"}, "The mass file");
    if (document.contains("frame")) {
      for (const std::string& name : ReadNames(document["frame"], "The frame")) Find(name, "");
      closed_ = !file_.frame.empty();
    }
    const Json& sources = document["sources"];
    if (!sources.is_array() || sources.empty()) {
      throw BadInput("\"sources\" must be a list of one source or more.");
    }
    std::vector<std::pair<std::vector<Focal>, double>> read;
    for (const Json& source : sources) read.push_back(ReadSource(source));
    if (file_.frame.empty()) throw BadInput("No hypothesis is named. List them as the frame.");

    // Only now is it known what * stands for.
    for (auto& [focals, discount] : read) {
      for (Focal& focal : focals) focal.set &= WholeFrame(file_.frame.size());
      file_.sources.push_back(Mass(file_.frame.size(), std::move(focals)).Discounted(discount));
    }
    return std::move(file_);
  }

 private:
  Subset Find(const std::string& name, std::string_view place) {
    if (name == "*") return kStar;
    const auto found = std::ranges::find(file_.frame, name);
    if (found != file_.frame.end()) return Singleton(found - file_.frame.begin());
    if (closed_) {
      throw BadInput(Format("{} names {}, which is not in the frame.", place, Quote(name)));
    }
    if (file_.frame.size() == kMaxHypotheses) {
      throw TooLarge(Format("A frame holds at most {} hypotheses.", kMaxHypotheses));
    }
    file_.frame.push_back(name);
    return Singleton(file_.frame.size() - 1);
  }

  Focal ReadFocal(const Json& set, const Json& mass, std::string_view place) {
    const std::vector<std::string> names = ReadNames(set, place);
    if (names.empty()) {
      throw BadInput(Format("{} gives mass to the empty set. Write * for the whole frame.", place));
    }
    Focal focal = {.mass = ReadShare(mass, Format("{}: the mass of {}", place, set.dump()))};
    for (const std::string& name : names) focal.set |= Find(name, place);
    return focal;
  }

  std::pair<std::vector<Focal>, double> ReadSource(const Json& source) {
    std::string name = Format("Source {}", file_.names.size() + 1);
    RequireKeys(source, {"masses"}, {"name", "discount"}, name);
    if (source.contains("name") && source["name"].is_string()) name = source["name"];
    file_.names.push_back(name);

    const Json& masses = source["masses"];
    if (!masses.is_structured()) throw BadInput(Format("{} needs a mass for each set.", name));
    if (masses.size() > kMaxSourceFocals) {
      throw TooLarge(Format("{} has {} focal sets, and the limit is {}.", name, masses.size(),
                            kMaxSourceFocals));
    }
    std::vector<Focal> focals;
    double total = 0;
    for (const auto& [key, value] : masses.items()) {
      if (masses.is_array()) RequireKeys(value, {"set", "mass"}, {}, name + ": each mass");
      focals.push_back(masses.is_array() ? ReadFocal(value["set"], value["mass"], name)
                                         : ReadFocal(key, value, name));
      total += focals.back().mass;
    }
    // Three thirds typed as 0.333 pass.
    if (std::abs(total - 1) > 0.0015) {
      throw BadInput(Format("{}: the masses add up to {:.6g}, not 1.{}", name, total,
                            total < 1 ? " Give the rest to *, the whole frame." : ""));
    }
    for (Focal& focal : focals) focal.mass /= total;
    return {std::move(focals),
            source.contains("discount") ? ReadShare(source["discount"], name + ": discount") : 0};
  }

  MassFile file_;
  bool closed_ = false;  // The file listed its frame.
};

}  // namespace

MassFile ParseMassFile(std::string_view text) {
  Json document;
  try {
    document = Json::parse(text);
  } catch (const Json::parse_error& error) {
    const auto read = text.substr(0, error.byte - 1);
    throw BadInput(Format("The mass file is not JSON: line {} cannot be read.",
                          std::ranges::count(read, '\n') + 1));
  } catch (const Json::out_of_range&) {
    throw BadInput("The mass file holds a number that is too large.");
  }
  return Parser().Parse(document);
}

}  // namespace credence::evidence
