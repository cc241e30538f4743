// How alike some texts are, measured against other people's texts.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "core/authorship/features.h"
#include "core/base/matrix.h"
#include "core/numeric/tiles.h"

namespace credence::authorship {

// The three views, then the words again with each scaled by its spread: cosine Delta (Smith and
// Aldridge, 2011).
inline constexpr size_t kSpaces = kViews + 1;

// A text in terms of one pool of impostors.
struct Profile {
  std::array<std::vector<float>, kSpaces> directions;  // Of length 1, from the pool's centre.
  std::array<std::vector<float>, kSpaces> cosines;     // With each impostor.
  std::array<std::vector<double>, kViews> mixture;     // The impostors that best add up to it.
  std::vector<float> edge_shares;
  std::vector<float> edge_savings;  // Bits that a coder saves on each edge by having read the text.
  double distance = 0;              // Of its words from the centre, squared.
  double noise = 0;                 // The part of that which chance would give.
  Oddities oddities;
};

// Each matrix has a row and a column for each of the texts compared.
struct Comparison {
  // The cosine of two texts, in standard deviations above their cosines with the impostors.
  std::array<Matrix<double>, kSpaces> standing;
  // Dot products of what is left of the texts once the impostors have explained all that they can,
  // by ridge regression. Topics and genres that the impostors share drop out of these.
  std::array<Matrix<double>, kViews> residual;
  std::array<double, kViews> residual_spread;  // Of such a cosine between two impostors.
  // Bits a token that each text saves in coding the other's edges, beyond what an impostor saves.
  Matrix<double> compression;
  // For display: the mean cosine in the graph and word views, between the texts and with each
  // impostor that was not left out.
  Matrix<double> likeness;
  Matrix<double> impostor_likeness;
};

// Time and memory are linear in the impostors' words and at most cubic in their number.
class Impostors {
 public:
  static constexpr size_t kFewest = 10;

  // The texts have distinct fingerprints.
  Impostors(std::vector<TextPtr> texts, const Context& context);

  [[nodiscard]] std::span<const TextPtr> Texts() const { return texts_; }

  // A text's profile does not depend on the others in the call.
  [[nodiscard]] std::vector<std::shared_ptr<const Profile>> Describe(std::span<const TextPtr> texts,
                                                                     const Context& context) const;

  // The impostors that are the text, or all but.
  [[nodiscard]] std::vector<uint32_t> Copies(const Profile& profile) const;

  // How unlike the impostors a problem's texts are: about 1 if they are of one kind. It adds their
  // larger oddity, in the impostors' standard deviations, to the departure from the centre that
  // the last text shares with the others, in multiples of an impostor's whole departure.
  [[nodiscard]] double Strangeness(std::span<const Profile* const> texts) const;

  // Compares the texts as if the impostors `left_out`, which are distinct, were not in the pool.
  [[nodiscard]] Comparison Compare(std::span<const Profile* const> texts,
                                   std::span<const uint32_t> left_out) const;

 private:
  struct Spread {
    double mean = 0;
    double deviation = 1;
  };

  [[nodiscard]] Profile Measure(const Text& text, bool in_pool) const;
  void FindCentres(std::span<const Profile> pool);
  void Centre(Profile& profile) const;
  void FindCosines(std::span<Profile> profiles) const;
  void FindMixtures(std::span<Profile> profiles) const;
  void Invert(size_t view, std::span<Profile> pool);
  void FindSpreads(std::span<const Profile> pool);

  void CompareStanding(size_t space, std::span<const Profile* const> texts,
                       std::span<const uint32_t> left_out, Comparison& comparison) const;
  [[nodiscard]] Matrix<double> CompareResiduals(size_t view, std::span<const Profile* const> texts,
                                                std::span<const uint32_t> left_out) const;
  [[nodiscard]] Matrix<double> CompareCodes(std::span<const Profile* const> texts,
                                            std::span<const uint32_t> left_out) const;

  std::vector<TextPtr> texts_;
  KeyIndex fingerprints_;
  FeatureSpace space_;
  std::array<std::vector<double>, kViews> centres_;
  std::vector<double> word_spreads_;
  std::vector<double> share_sums_;
  std::vector<double> saving_sums_;
  std::vector<std::shared_ptr<const Profile>> profiles_;
  std::vector<numeric::PackedRows<float>> directions_;  // For each space.
  std::array<std::vector<double>, kSpaces> cosine_sums_;
  std::vector<numeric::PackedRows<double>> inverses_;  // For each view.
  std::array<double, kViews> residual_spreads_ = {};
  double usual_distance_ = 0;
  Spread novelty_;
  Spread insistence_;
};

// The ridge of the regression on the impostors, and a constant in every dot product of it, which
// acts as an intercept.
inline constexpr double kImpostorRidge = 4;
inline constexpr double kImpostorIntercept = 10;

}  // namespace credence::authorship
