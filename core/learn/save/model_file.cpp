#include "core/learn/save/model_file.h"

#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/learn/registry.h"
#include "core/learn/save/stored.h"

namespace credence::learn {
namespace {

constexpr std::string_view kFormat = "credence-model";

// FNV-1a over the document's values, so that indenting a file or respelling 1.0 as 1 does no harm.
class Checksum {
 public:
  explicit Checksum(const Json& document) { Add(document, 0); }

  [[nodiscard]] std::string Text() const { return Format("{:016x}", hash_); }

 private:
  void AddByte(uint8_t byte) { hash_ = (hash_ ^ byte) * 0x100000001B3; }

  void AddText(std::string_view text) {
    for (const char byte : text) AddByte(static_cast<uint8_t>(byte));
    AddByte(0xFF);
  }

  void Add(const Json& node, int depth) {
    constexpr int kDeepest = 64;
    RequireIntact(depth < kDeepest, "it is nested too deeply");
    if (node.is_string()) {
      AddText(node.get_ref<const std::string&>());
    } else if (node.is_number() && std::isfinite(node.get<double>())) {
      const auto bits = std::bit_cast<uint64_t>(node.get<double>() + 0.0);
      for (int shift = 0; shift < 64; shift += 8) AddByte(static_cast<uint8_t>(bits >> shift));
    } else if (node.is_structured()) {
      for (auto child = node.begin(); child != node.end(); ++child) {
        if (node.is_object()) AddText(child.key());
        Add(*child, depth + 1);
      }
      AddByte(0xFE);
    } else {
      AddText(node.dump());
    }
  }

  uint64_t hash_ = 0xCBF29CE484222325;
};

Json SaveSummary(std::span<const Figure> summary) {
  Json saved = Json::array();
  for (const Figure& figure : summary) {
    Json& entry = saved.emplace_back(Json::object());
    entry["name"] = figure.name;
    entry["value"] = figure.value;
    if (figure.deviation) entry["deviation"] = *figure.deviation;
    if (figure.of_class) entry["class"] = *figure.of_class;
  }
  return saved;
}

uint32_t LoadClass(const Json& saved, size_t classes) {
  RequireIntact(saved.is_number_unsigned() && saved < classes, "it names a class that it lacks");
  return saved.get<uint32_t>();
}

std::vector<Figure> LoadSummary(const Json& saved, size_t classes) {
  const auto number = [](const Json& value) {
    return value.is_null() ? std::numeric_limits<double>::quiet_NaN() : value.get<double>();
  };
  std::vector<Figure> summary;
  for (const Json& entry : saved) {
    Figure figure = {entry.at("name").get<std::string>(), number(entry.at("value"))};
    if (entry.contains("deviation")) figure.deviation = number(entry["deviation"]);
    if (entry.contains("class")) figure.of_class = LoadClass(entry["class"], classes);
    summary.push_back(std::move(figure));
  }
  return summary;
}

const Learner& LearnerOf(std::string_view id) {
  for (const Learner& learner : Learners()) {
    if (learner.method.id == id) return learner;
  }
  throw BadInput(
      Format("The model is of a kind, {}, from a newer version. Update Credence.", Quote(id)));
}

Json SaveSettings(const Values& values) {
  Json saved = Json::object();
  for (const auto& [name, value] : values)
    std::visit([&](const auto& it) { saved[name] = it; }, value);
  return saved;
}

Values LoadSettings(const Json& saved) {
  RequireIntact(saved.is_object(), "its settings have no names");
  Values values;
  for (const auto& [name, value] : saved.items()) {
    values[name] = value.is_boolean()  ? ParameterValue(value.get<bool>())
                   : value.is_number() ? ParameterValue(value.get<double>())
                                       : value.get<std::string>();
  }
  return values;
}

Pipeline LoadPipeline(const Json& saved) {
  const Learner& learner = LearnerOf(saved.at("learner").get<std::string>());
  auto names = saved.at("classes").get<std::vector<std::string>>();
  Dictionary distinct;
  for (const std::string& name : names) distinct.Add(name);
  const uint32_t classes = distinct.size();
  RequireIntact(classes >= 2 && classes == names.size(), "its classes are inconsistent");
  RequireIntact(saved.at("rows").is_number_unsigned(), "its row count is no count");
  Encoder encoder = Encoder::Load(saved.at("features"));
  const FeatureLayout layout = encoder.Layout();
  const Json& threshold = saved.at("threshold");
  return {.learner = &learner,
          .settings = LoadSettings(saved.at("settings")),
          .rows = saved.at("rows").get<size_t>(),
          .summary = LoadSummary(saved.at("summary"), classes),
          .target = saved.at("target").get<std::string>(),
          .classes = std::move(names),
          .positive = LoadClass(saved.at("positive"), classes),
          .identifiers = saved.at("identifiers").get<std::vector<std::string>>(),
          .known = Sequence(classes),
          .encoder = std::move(encoder),
          .scaler = Scaler::Load(saved.at("scaling"), layout.numeric),
          .model = learner.load(saved.at("model"), layout, classes),
          .calibration = Calibration::Load(saved.at("calibration"), classes),
          .calibrated = saved.at("calibrated").get<bool>(),
          .threshold = threshold.is_null() ? std::nullopt : std::optional(threshold.get<double>()),
          .notes = saved.at("notes").get<decltype(Pipeline::notes)>()};
}

}  // namespace

std::string ModelChecksum(const Json& pipeline) { return Checksum(pipeline).Text(); }

std::string SaveModel(const Pipeline& pipeline) {
  Ensure(pipeline.known.size() == pipeline.classes.size(), "a saved model knows all its classes");
  Json saved;
  saved["learner"] = pipeline.learner->method.id;
  saved["settings"] = SaveSettings(pipeline.settings);
  saved["rows"] = pipeline.rows;
  saved["summary"] = SaveSummary(pipeline.summary);
  saved["target"] = pipeline.target;
  saved["classes"] = pipeline.classes;
  saved["positive"] = pipeline.positive;
  saved["identifiers"] = pipeline.identifiers;
  saved["features"] = pipeline.encoder.Save();
  saved["scaling"] = pipeline.scaler.Save();
  saved["model"] = pipeline.model->Save();
  saved["calibration"] = pipeline.calibration.Save();
  saved["calibrated"] = pipeline.calibrated;
  saved["threshold"] = pipeline.threshold ? Json(*pipeline.threshold) : Json();
  saved["notes"] = pipeline.notes;
  // Spelled out, so that the file's first bytes say what it is.
  return Format(
             R"({{"format":"{}","version":{},"holdsTrainingRows":{},"checksum":"{}","pipeline":)",
             kFormat, kModelFormatVersion, pipeline.model->HoldsTrainingRows(),
             ModelChecksum(saved)) +
         saved.dump() + "}\n";
}

Pipeline LoadModel(std::string_view text) {
  constexpr size_t kHead = 200;
  const Json file = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  RequireIntact(!file.is_discarded() || !text.substr(0, kHead).contains(kFormat),
                "it is cut short, or is not JSON");
  if (!file.contains("format") || file["format"] != kFormat) {
    throw BadInput("This is not a Credence model file. Make one with train.");
  }
  try {
    const Json& version = file.at("version");
    RequireIntact(version.is_number() && version >= 1, "it has no version");
    if (version > kModelFormatVersion) {
      throw BadInput(Format(
          "The model file is from a newer version: its format is {}, and this release reads up to "
          "{}. Update Credence.",
          version.dump(), kModelFormatVersion));
    }
    RequireIntact(file.at("checksum") == ModelChecksum(file.at("pipeline")),
                  "its content does not match its checksum");
    return LoadPipeline(file.at("pipeline"));
  } catch (const Json::exception&) {
    RequireIntact(false, "a part is missing, or is of the wrong kind");
    throw;
  }
}

}  // namespace credence::learn
