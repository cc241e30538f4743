#include "core/learn/forest/tree.h"

#include <algorithm>
#include <array>

#include "core/base/json.h"
#include "core/learn/save/stored.h"

namespace credence::learn::forest {
namespace {

constexpr size_t kWalkers = 128;

// Moves all the rows down a level at a time, without branches, so that their loads overlap.
[[gnu::noinline]] void FindLeaves(const Tree::Node* nodes, const Matrix<uint8_t>& codes,
                                  std::span<const uint32_t> rows, uint32_t* places) {
  std::array<uint32_t, kWalkers> walking;
  std::array<const uint8_t*, kWalkers> starts;
  for (uint32_t i = 0; i < rows.size(); ++i) {
    walking[i] = i;
    starts[i] = &codes(rows[i], 0);
    places[i] = 0;
  }
  for (size_t count = nodes[0].test < Tree::Node::kLeaf ? rows.size() : 0; count > 0;) {
    size_t kept = 0;
    for (size_t k = 0; k < count; ++k) {
      const uint32_t i = walking[k];
      const Tree::Node node = nodes[places[i]];
      const uint32_t next =
          node.next + static_cast<uint32_t>(starts[i][node.test >> 8] > (node.test & 255));
      places[i] = next;
      walking[kept] = i;
      kept += static_cast<size_t>(nodes[next].test < Tree::Node::kLeaf);
    }
    count = kept;
  }
}

}  // namespace

void Tree::Vote(const Matrix<uint8_t>& codes, std::span<const uint32_t> rows,
                Matrix<float>& sums) const {
  std::array<uint32_t, kWalkers> places;
  for (size_t first = 0; first < rows.size(); first += kWalkers) {
    const auto run = rows.subspan(first, std::min(kWalkers, rows.size() - first));
    FindLeaves(nodes.data(), codes, run, places.data());
    for (size_t i = 0; i < run.size(); ++i) {
      const Node leaf = nodes[places[i]];
      for (uint32_t vote = leaf.next; vote < leaf.next + (leaf.test - Node::kLeaf); ++vote) {
        sums(run[i], vote_classes[vote]) += vote_shares[vote];
      }
    }
  }
}

Json Tree::Save() const {
  return {{"salt", salt},
          {"nodes", SaveArray(nodes)},
          {"classes", SaveArray(vote_classes)},
          {"shares", SaveArray(vote_shares)}};
}

Tree Tree::Load(const Json& saved, size_t columns, uint32_t classes) {
  RequireIntact(saved.at("salt").is_number_unsigned(), "a tree's salt is no whole number");
  Tree tree;
  tree.salt = saved.at("salt");
  tree.vote_classes = LoadIndices(saved.at("classes"), classes);
  tree.vote_shares = LoadArray<float>(saved.at("shares"), tree.vote_classes.size());
  RequireIntact(std::ranges::all_of(tree.vote_shares, [](float s) { return s > 0 && s <= 1; }),
                "a tree's vote is no share");
  const std::vector<uint32_t> words = LoadArray<uint32_t>(saved.at("nodes"));
  RequireIntact(!words.empty() && words.size() % 2 == 0, "a tree is cut short");
  const size_t count = words.size() / 2;
  for (size_t i = 0; i < count; ++i) {
    const Node node = {words[2 * i], words[2 * i + 1]};
    const uint64_t votes_end = uint64_t{node.next} + (node.test - Node::kLeaf);
    RequireIntact(node.test >= Node::kLeaf
                      ? votes_end > node.next && votes_end <= tree.vote_classes.size()
                      : node.test >> 8 < columns && node.next > i && node.next < count - 1,
                  "a tree's node leads nowhere");
    tree.nodes.push_back(node);
  }
  return tree;
}

}  // namespace credence::learn::forest
