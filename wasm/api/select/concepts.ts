// The formal concepts behind a selection.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Handle } from '../../bindings/engine/handle.js';
import type { Table } from '../views.js';

export interface ClassRule {
  class: string;
  /** All of them hold, such as `petalwidth ≤ 0.3`. */
  conditions: string[];
  /** The same, as indices into `ConceptAnalysis.properties`. */
  properties: number[];
  features: string[];
  score: number;
  /** The share of the class that it describes. */
  covers: number;
  /** The share of the class that no earlier rule described. */
  coversNew: number;
  /** The share of all other rows that it describes. */
  coversOthers: number;
}

export interface ConceptAnalysis {
  handle: Handle<'context'>;
  rules: ClassRule[];
  /** The concepts from which the rules were chosen. */
  considered: number;
  minSupport: number;
  properties: { text: string; feature: string }[];
  /** Indices of properties that make a readable lattice. */
  suggested: number[];
  /** The context: a row's number, its class, then 1 or 0 for each property. 20,000 rows at most. */
  table: Table;
}

/** Properties are indices into `ConceptAnalysis.properties`; lists by class follow `classes`. */
export interface LatticeConcept {
  intent: number[];
  /** The properties that no concept above it has. */
  introduces: number[];
  rows: number;
  classRows: number[];
  /** The share of each class that it holds. */
  classShares: number[];
  /** Its make-up if the classes were equally large. */
  classMix: number[];
  /** Indices of the concepts just above it. */
  parents: number[];
  /** Its place in a drawing: a layer from 0 at the top, and from 0 to 1 across. */
  layer: number;
  across: number;
}

export interface Lattice {
  concepts: LatticeConcept[];
  /** There were more than `limit`. */
  truncated: boolean;
}

export interface LatticeOptions {
  /** By default the suggested ones. */
  properties?: number[];
  /** The fewest rows in a concept. */
  minSupport?: number;
  /** The most concepts: 200 by default, up to 2,000. */
  limit?: number;
}

export function conceptLattice(
  engine: Engine,
  analysis: ConceptAnalysis,
  {
    properties = analysis.suggested,
    minSupport = analysis.minSupport,
    ...rest
  }: LatticeOptions = {},
  call?: CallOptions,
): Promise<Lattice> {
  const request = { ...rest, minSupport, properties: Uint32Array.from(properties) };
  return engine.run('select.lattice', { ...request, context: analysis.handle }, call);
}
