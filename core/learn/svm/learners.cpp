#include "core/learn/svm/learners.h"

#include <algorithm>
#include <string>

#include "core/learn/svm/gamma.h"
#include "core/learn/svm/machine.h"
#include "core/learn/svm/pairs.h"
#include "core/learn/svm/standard.h"
#include "core/learn/svm/twin.h"

namespace credence::learn {
namespace svm {
namespace {

using Parameters = std::vector<Parameter>;
using namespace std::string_literals;

Parameter KernelChoice(std::string_view name, std::string_view title, std::string_view help,
                       std::string initial, std::string paper) {
  return {.name = name,
          .title = title,
          .help = help,
          .kind = ParameterKind::kChoice,
          .initial = std::move(initial),
          .paper = std::move(paper),
          .choices = {numeric::kKernelNames.begin(), numeric::kKernelNames.end()}};
}

Parameter Gamma(std::string_view name, std::string_view title) {
  return {.name = name,
          .title = title,
          .help = "The kernel's scale, which is k in the custom kernel; 0 sets it from the data.",
          .initial = 0.0,
          .paper = 1.0,
          .min = 0,
          .max = 1e12};
}

Parameters OneKernel() {
  return {
      KernelChoice("kernel", "Kernel",
                   "How the likeness of two rows is measured; custom is tanh(k x.y - b)^2 + x.y.",
                   "gaussian", "gaussian"),
      Gamma("gamma", "Gamma")};
}

Parameters TwoKernels() {
  return {
      KernelChoice("rare-kernel", "Kernel of the rare class",
                   "The kernel of the plane that lies near the rarer class.", "gaussian", "custom"),
      Gamma("rare-gamma", "Gamma of the rare class"),
      KernelChoice("common-kernel", "Kernel of the common class",
                   "The kernel of the plane that lies near the commoner class.", "linear",
                   "linear"),
      Gamma("common-gamma", "Gamma of the common class")};
}

Parameters Common() {
  return {
      {.name = "degree",
       .title = "Degree",
       .help = "The power of the polynomial kernel.",
       .kind = ParameterKind::kInteger,
       .initial = 3.0,
       .min = 1,
       .max = numeric::Kernel::kMaxDegree},
      {.name = "constant",
       .title = "Constant",
       .help = "What the polynomial kernel adds to gamma x.y.",
       .initial = 1.0,
       .min = -1e6,
       .max = 1e6},
      {.name = "offset",
       .title = "Offset",
       .help = "The b that the tanh and custom kernels subtract from gamma x.y.",
       .initial = 0.0,
       .min = -1e6,
       .max = 1e6},
      {.name = "penalty",
       .title = "Penalty",
       .help = "The cost of a margin violation.",
       .initial = 1.0,
       .min = 1e-6,
       .max = 1e6},
      {.name = "weigh-classes",
       .title = "Weigh classes",
       .help = "Weighs the rows so that each class counts the same.",
       .kind = ParameterKind::kFlag,
       .initial = true,
       .paper = false},
      {.name = "basis",
       .title = "Basis",
       .help =
           "A reduced basis is a sample of the rows, which keeps time and memory linear in them.",
       .kind = ParameterKind::kChoice,
       .initial = "reduced"s,
       .paper = "full"s,
       .choices = {"reduced", "full"}},
      {.name = "basis-rows",
       .title = "Basis rows",
       .help = "How many rows of each class a reduced basis takes.",
       .kind = ParameterKind::kInteger,
       .initial = 100.0,
       .min = 1,
       .max = 10000},
  };
}

Parameters Twin() {
  return {
      {.name = "rare-penalty",
       .title = "Penalty factor of the rare class",
       .help = "Multiplies the penalty for the plane that lies near the rarer class.",
       .initial = 1.0,
       .min = 1e-6,
       .max = 1e6},
      {.name = "ridge",
       .title = "Ridge",
       .help = "The cost of large weights; more is smoother.",
       .initial = 3.0,
       .paper = 0x1p-7,
       .min = 1e-8,
       .max = 1e8},
      {.name = "decision",
       .title = "Decision rule",
       .help = "Compares the planes' raw outputs, or a row's distances from them.",
       .kind = ParameterKind::kChoice,
       .initial = "raw"s,
       .paper = "distance"s,
       .choices = {"raw", "distance"}},
  };
}

Parameters Iterative() {
  return {
      {.name = "tolerance",
       .title = "Tolerance",
       .help = "The solver stops when no optimality condition is off by more than this.",
       .initial = 1e-3,
       .min = 1e-9,
       .max = 0.5},
      {.name = "max-sweeps",
       .title = "Most sweeps",
       .help = "The solver gives up, with a warning, after this many passes over the rows.",
       .kind = ParameterKind::kInteger,
       .initial = 1000.0,
       .min = 1,
       .max = 1e6},
  };
}

Parameters Join(std::initializer_list<Parameters> lists) {
  Parameters all;
  for (const Parameters& list : lists) all.append_range(list);
  return WithPipeline(std::move(all), {.calibration_folds = 4});
}

numeric::Kernel ReadKernel(const Settings& settings, const std::string& prefix,
                           const Examples& examples) {
  const auto name = std::ranges::find(numeric::kKernelNames, settings.Text(prefix + "kernel"));
  const auto kind = static_cast<numeric::KernelKind>(name - numeric::kKernelNames.begin());
  if (kind == numeric::KernelKind::kLinear) return {.kind = kind};
  double gamma = settings.Number(prefix + "gamma");
  if (gamma == 0) gamma = AutomaticGamma(kind, examples);
  const double offset = kind == numeric::KernelKind::kPolynomial ? settings.Number("constant")
                                                                 : -settings.Number("offset");
  return {kind, static_cast<float>(std::max(gamma, 1e-37)), static_cast<float>(offset),
          settings.Integer("degree")};
}

Options ReadOptions(const Settings& settings, const Examples& examples) {
  const auto declares = [&](std::string_view name) { return settings.All().contains(name); };
  Options options{.penalty = settings.Number("penalty"),
                  .weigh_classes = settings.Flag("weigh-classes"),
                  .full_basis = settings.Text("basis") == "full",
                  .basis_rows = static_cast<size_t>(settings.Integer("basis-rows")),
                  .folds = static_cast<uint32_t>(
                      settings.Flag("calibrate") ? settings.Integer("calibration-folds") : 0)};
  if (declares("kernel")) {
    options.kernels = {ReadKernel(settings, "", examples)};
  } else {
    options.kernels = {ReadKernel(settings, "rare-", examples),
                       ReadKernel(settings, "common-", examples)};
    if (options.kernels[0] == options.kernels[1]) options.kernels.pop_back();
  }
  if (declares("ridge")) {
    options.rare_penalty = settings.Number("rare-penalty");
    options.ridge = settings.Number("ridge");
    options.distances = settings.Text("decision") == "distance";
  }
  if (declares("tolerance")) {
    options.stopping = {settings.Number("tolerance"), settings.Integer("max-sweeps")};
  }
  return options;
}

template <Solver Solve>
Fit FitWith(const Examples& examples, const Settings& settings, Random random,
            const Context& context) {
  const Options options = ReadOptions(settings, examples);
  Fit fit = FitPairs(examples, options, Solve, random, context);
  for (size_t i = 0; i < options.kernels.size(); ++i) {
    if (options.kernels[i].kind == numeric::KernelKind::kLinear) continue;
    const char* const name = i == 0 ? "Gamma of the rare class" : "Gamma of the common class";
    fit.summary.push_back({options.kernels.size() == 1 ? "Gamma" : name, options.kernels[i].gamma});
  }
  return fit;
}

// A full basis has a kernel value for each pair of rows.
double KernelWork(const Settings& settings, double rows, double columns) {
  return settings.Text("basis") == "full" ? rows * rows * columns : 0;
}

// A twin machine also factorises that matrix, unless its planes are linear.
double TwinWork(const Settings& settings, double rows, double columns) {
  const auto is_linear = [&](const char* name) {
    return !settings.All().contains(name) || settings.Text(name) == "linear";
  };
  if (is_linear("kernel") && is_linear("rare-kernel") && is_linear("common-kernel")) return 0;
  return KernelWork(settings, rows, columns + rows);
}

std::vector<Learner> List() {
  return {
      {{"twin-svm", "Twin SVM",
        "Fits a plane near each class that keeps the other class at a distance.",
        Join({OneKernel(), Common(), Twin(), Iterative()})},
       FitWith<SolveTwin>,
       Machine::Load,
       TwinWork},
      {{"ls-twin-svm", "Least-squares twin SVM",
        "A twin SVM that is solved in one pass over the rows, for the largest tables.",
        Join({OneKernel(), Common(), Twin()})},
       FitWith<SolveLeastSquaresTwin>,
       Machine::Load,
       TwinWork},
      {{"multi-kernel-twin-svm", "Multi-kernel twin SVM",
        "A twin SVM in which each class's plane has a kernel of its own.",
        Join({TwoKernels(), Common(), Twin(), Iterative()})},
       FitWith<SolveTwin>,
       Machine::Load,
       TwinWork},
      {{"svm", "Standard SVM", "Fits one plane with the widest margin between the classes.",
        Join({OneKernel(), Common(), Iterative()})},
       FitWith<SolveStandard>,
       Machine::Load,
       KernelWork},
  };
}

}  // namespace
}  // namespace svm

std::vector<Learner> SvmLearners() { return svm::List(); }

}  // namespace credence::learn
