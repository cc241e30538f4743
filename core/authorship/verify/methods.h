// The verification methods and their parameters.
#pragma once

#include <optional>
#include <vector>

#include "core/authorship/text/markup.h"
#include "core/authorship/verify/paper.h"
#include "core/authorship/verify/verifier.h"
#include "core/base/method.h"

namespace credence::authorship {

struct VerifyMethod {
  Method method;
  Battery battery;
};

// The default comes first.
const std::vector<VerifyMethod>& VerifyMethods();

// What the methods share with the word graph and attribution.
std::vector<Parameter> OmissionParameters();
Omissions ReadOmissions(const Settings& settings);

VerifyOptions ReadVerifyOptions(const VerifyMethod& method, const Settings& settings);

// Nothing unless the settings ask for the paper's procedure.
std::optional<PaperOptions> ReadPaperOptions(const VerifyMethod& method, const Settings& settings,
                                             uint32_t seed);

}  // namespace credence::authorship
