// Reading texts, and looking at them.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Handle } from '../../bindings/engine/handle.js';
import { type Input, toSource } from '../../readers/files/source.js';
import { nameAuthors } from '../../readers/texts/formats.js';
import type { MethodOptions } from '../methods.js';
import { plain, posed } from './requests.js';

export interface Text {
  handle: Handle<'text'>;
  name: string;
  words: number;
  /** Its first few hundred characters, as they were read. */
  opening: string;
  /** From its folder or its name. It matters in a corpus or a reference, and may be changed. */
  author?: string;
}

export interface TextReadOptions {
  /** For plain text, where it has no byte-order mark. UTF-8 by default. */
  encoding?: string;
}

/** `set` takes the flags `exclude-quotations` and `exclude-headers`. */
export type TextOptions = Pick<MethodOptions, 'set'>;

/** Reads .txt, .md, .html, .docx and .pdf files, zips of them and, in Node, folders. */
export async function readTexts(
  engine: Engine,
  inputs: Input[],
  options: TextReadOptions = {},
  call?: CallOptions,
): Promise<{ texts: Text[]; warnings: string[] }> {
  const request = { sources: inputs.map(toSource), encoding: options.encoding };
  const read = await engine.run<{ texts: Text[]; warnings: string[] }>('texts.read', request, call);
  return { ...read, texts: nameAuthors(read.texts) };
}

export interface TextStatistics {
  name: string;
  words: number;
  distinctWords: number;
  wordsUsedOnce: number;
  sentences: number;
  wordsPerSentence: number;
  /** About 1 in most prose. */
  zipfExponent: number;
  /** At ranks that are evenly spaced on a logarithmic scale. */
  zipf: { rank: number; count: number; word: string }[];
}

export function describeTexts(
  engine: Engine,
  texts: Text[],
  options: TextOptions = {},
  call?: CallOptions,
): Promise<TextStatistics[]> {
  return engine.run('texts.describe', { ...options, texts: plain(texts) }, call);
}

export interface Passages {
  name: string;
  count: number;
  shown: { before: string; match: string; after: string }[];
}

/** Where each text uses a phrase: words and marks in lower case, as a habit or a graph gives them. */
export function findPassages(
  engine: Engine,
  texts: Text[],
  options: TextOptions & { phrase: string[]; most?: number },
  call?: CallOptions,
): Promise<Passages[]> {
  return engine.run('texts.find', { ...options, texts: plain(texts) }, call);
}

/** The commonest words of a graph. `shared` says that the other graph has a word or an edge too. */
export interface GraphSketch {
  nodes: { word: string; count: number; community: number; shared: boolean }[];
  links: { from: number; to: number; weight: number; shared: boolean }[];
  /** Of the whole graph. */
  words: number;
  edges: number;
  edgesShared: number;
}

export function sketchGraphs(
  engine: Engine,
  problem: { known: Text[]; questioned: Text },
  options: TextOptions = {},
  call?: CallOptions,
): Promise<{ known: GraphSketch; questioned: GraphSketch }> {
  return engine.run('texts.sketch', { ...options, ...posed(problem) }, call);
}

export interface WordGraphOptions extends MethodOptions {
  /** By default edge betweenness, or Louvain for a graph of over 3,000 edges. */
  communities?: 'edge-betweenness' | 'louvain';
  undirected?: boolean;
}

export interface WordGraph {
  vertices: number;
  edges: number;
  directed: boolean;
  method: 'edge-betweenness' | 'louvain';
  communities: number;
  modularity: number;
  /** Up to ten communities, each with its commonest words. */
  largest: { size: number; words: string[] }[];
  graphml: string;
  warnings: string[];
}

/** One word graph of the texts. The paper preset keeps only ASCII letters and digits. */
export function wordGraph(
  engine: Engine,
  texts: Text[],
  options: WordGraphOptions = {},
  call?: CallOptions,
): Promise<WordGraph> {
  return engine.run('texts.graph', { ...options, texts: plain(texts) }, call);
}
