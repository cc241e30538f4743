// Combining mass functions.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import { type Input, toSource } from '../../readers/files/source.js';
import type { Method } from '../methods.js';

export interface FocalMass {
  set: string[];
  mass: number;
}

/** What a mass file holds. */
export interface MassDocument {
  /** Up to 64 hypotheses. By default, those that the sources name. */
  frame?: string[];
  sources: {
    name?: string;
    /** By set, such as `'a, b'`; `'*'` is the whole frame. They add up to 1. */
    masses: Record<string, number> | { set: string | string[]; mass: number }[];
    /** The share of each mass that becomes ignorance. */
    discount?: number;
  }[];
}

export interface Hypothesis {
  name: string;
  /** Pignistic. */
  probability: number;
  belief: number;
  plausibility: number;
}

export interface RuleResult {
  rule: string;
  /** The mass that the rule had to drop, move or keep on the empty set. */
  conflict: number;
  totalConflict: boolean;
  /** The largest first. Both lists are empty where the rule has no answer to total conflict. */
  masses: FocalMass[];
  hypotheses: Hypothesis[];
}

export interface MassSources {
  frame: string[];
  sources: string[];
  /** Jousselme's, for each pair of up to 16 sources. */
  distances: { between: [string, string]; distance: number }[];
}

export interface RuleComparison extends MassSources {
  results: RuleResult[];
  /** The rules that are undefined for these sources, or would explode. */
  refusals: { rule: string; message: string }[];
}

/** A document, or its JSON. */
type Masses = MassDocument | { text: string };

function textOf(masses: Masses): string {
  return ('text' in masses ? masses.text : JSON.stringify(masses)).normalize();
}

/** Dempster's rule is first. */
export function listCombinationRules(engine: Engine, call?: CallOptions): Promise<Method[]> {
  return engine.run('evidence.rules', {}, call);
}

export function readMasses(
  engine: Engine,
  input: Input,
  options: { encoding?: string } = {},
  call?: CallOptions,
): Promise<{ text: string }> {
  return engine.run('evidence.read', { ...options, source: toSource(input) }, call);
}

/** `rule` is `dempster` by default. `discount` applies to every source, after its own. */
export function combine(
  engine: Engine,
  masses: Masses,
  options: { rule?: string; discount?: number } = {},
  call?: CallOptions,
): Promise<MassSources & RuleResult> {
  return engine.run('evidence.combine', { ...options, text: textOf(masses) }, call);
}

/** `combine` by every rule. */
export function compareRules(
  engine: Engine,
  masses: Masses,
  options: { discount?: number } = {},
  call?: CallOptions,
): Promise<RuleComparison> {
  return engine.run('evidence.compare', { ...options, text: textOf(masses) }, call);
}
