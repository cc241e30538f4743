#include "core/authorship/word_graph.h"

#include "core/authorship/text/tokenizer.h"
#include "core/base/error.h"
#include "core/base/format.h"

namespace credence::authorship {
namespace {

// Calls visit(key, spell) for each word, where spell() spells it.
template <typename Visit>
void ForEachWord(const Text& text, bool ascii, Visit&& visit) {
  std::string word;
  const auto finish = [&] {
    if (!word.empty()) visit(KeyOf(word), [&] { return word; });
    word.clear();
  };
  for (const Token& token : text.Tokens()) {
    if (token.spaced) finish();
    if (!token.IsWord()) continue;
    if (!ascii) {
      visit(token.key, [&] { return text.Spell(token); });
      continue;
    }
    text.ForEachCharacter(token, [&](char32_t code) {
      if (code < 0x80 && code != '\'') word += static_cast<char>(text.Characters()[code].lower);
    });
  }
  finish();
}

}  // namespace

WordGraph BuildWordGraph(std::span<const TextPtr> texts, WordGraphOptions options) {
  WordGraph built;
  built.graph.directed = options.directed;
  Counter edges;
  for (const TextPtr& text : texts) {
    uint32_t before = KeyIndex::kAbsent;
    ForEachWord(*text, options.ascii, [&](Key key, const auto& spell) {
      const uint32_t vertex = built.keys.Add(key);
      if (vertex == built.words.size()) {
        built.words.push_back(spell());
        built.counts.push_back(0);
      }
      ++built.counts[vertex];
      if (before != KeyIndex::kAbsent) {
        const graph::Edge edge = options.directed || before < vertex ? graph::Edge{before, vertex}
                                                                     : graph::Edge{vertex, before};
        if (edges.Add(Key{edge.from} << 32 | edge.to) == built.graph.edges.size()) {
          built.graph.edges.push_back(edge);
        }
      }
      before = vertex;
    });
  }
  built.graph.vertices = built.keys.size();
  built.weights.assign(edges.Counts().begin(), edges.Counts().end());
  return built;
}

WordGraph Subgraph(const WordGraph& whole, std::span<const uint32_t> vertices) {
  WordGraph part;
  std::vector<uint32_t> numbers(whole.graph.vertices, KeyIndex::kAbsent);
  for (const uint32_t vertex : vertices) {
    numbers[vertex] = part.keys.Add(whole.keys.Keys()[vertex]);
    part.words.push_back(whole.words[vertex]);
    part.counts.push_back(whole.counts[vertex]);
  }
  part.graph.vertices = part.keys.size();
  part.graph.directed = whole.graph.directed;
  for (size_t index = 0; index < whole.weights.size(); ++index) {
    const auto [from, to] = whole.graph.edges[index];
    if (numbers[from] == KeyIndex::kAbsent || numbers[to] == KeyIndex::kAbsent) continue;
    part.graph.edges.push_back({numbers[from], numbers[to]});
    part.weights.push_back(whole.weights[index]);
  }
  return part;
}

GraphComparison CompareGraphs(const WordGraph& a, const WordGraph& b, const Context& context) {
  std::vector<uint32_t> in_a;
  std::vector<uint32_t> in_b;
  for (uint32_t vertex = 0; vertex < a.graph.vertices; ++vertex) {
    const uint32_t other = b.keys.Find(a.keys.Keys()[vertex]);
    if (other == KeyIndex::kAbsent) continue;
    in_a.push_back(vertex);
    in_b.push_back(other);
  }
  return {in_a.size(), graph::CompareTriangles(a.graph, in_a, b.graph, in_b, context)};
}

std::string WriteGraphMl(const WordGraph& graph, const graph::Communities& communities) {
  std::string xml = Format(R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="word" for="node" attr.name="word" attr.type="string"/>
  <key id="count" for="node" attr.name="count" attr.type="int"/>
  <key id="community" for="node" attr.name="community" attr.type="int"/>
  <key id="weight" for="edge" attr.name="weight" attr.type="int"/>
  <graph edgedefault="{}">
)",
                           graph.graph.directed ? "directed" : "undirected");
  for (uint32_t vertex = 0; vertex < graph.graph.vertices; ++vertex) {
    const std::string& word = graph.words[vertex];
    Ensure(word.find_first_of("<>&") == std::string::npos, "a word holds no markup");
    xml += Format(R"(    <node id="n{}"><data key="word">{}</data><data key="count">{}</data>)"
                  "<data key=\"community\">{}</data></node>\n",
                  vertex, word, graph.counts[vertex], communities.of_vertex[vertex]);
  }
  for (size_t index = 0; index < graph.weights.size(); ++index) {
    const auto [from, to] = graph.graph.edges[index];
    xml += Format("    <edge source=\"n{}\" target=\"n{}\"><data key=\"weight\">{}</data></edge>\n",
                  from, to, graph.weights[index]);
  }
  return xml + "  </graph>\n</graphml>\n";
}

}  // namespace credence::authorship
