// From votes to one label an item.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Method, MethodOptions } from '../methods.js';
import type { Table } from '../views.js';
import type { Fusion, LabelDecision } from './fusion.js';
import { byHandle, type NamedTable, type Votes } from './votes.js';

export interface FuseOptions extends MethodOptions {
  /** `evidential` by default, or `fuzzy-dst` under the paper preset. */
  method?: string;
  /** Items and their right answers, which the method learns from. */
  gold?: NamedTable[];
  /** Answers given in review. They are fixed, like gold ones. */
  settled?: { item: string; label: string }[];
  /** Items and their right answers, only to score the result. */
  truth?: NamedTable[];
  /** Items and their names, such as host names. */
  names?: NamedTable[];
  /** The class whose score is 1: `spam`, or else the rarest. */
  positive?: string;
}

/** The default is first. */
export function listFusionMethods(engine: Engine, call?: CallOptions): Promise<Method[]> {
  return engine.run('labels.methods', {}, call);
}

export function fuse(
  engine: Engine,
  votes: Votes,
  options: FuseOptions = {},
  call?: CallOptions,
): Promise<Fusion> {
  const { gold, truth, names } = options;
  const tables = { gold: byHandle(gold), truth: byHandle(truth), names: byHandle(names) };
  return engine.run('labels.fuse', { ...options, ...tables, votes: votes.handle }, call);
}

/** The labels at another confidence, without fusing again. */
export function decideLabels(
  engine: Engine,
  fusion: Fusion,
  confidence: number,
  call?: CallOptions,
): Promise<LabelDecision> {
  return engine.run('labels.decide', { fusion: fusion.handle, confidence }, call);
}

/** The `details` of the undecided items, the most doubtful first. */
export function reviewQueue(
  engine: Engine,
  fusion: Fusion,
  confidence = fusion.decision.confidence,
  call?: CallOptions,
): Promise<Table> {
  return engine.run('labels.queue', { fusion: fusion.handle, confidence }, call);
}

/** `item, label, confidence` for the decided items alone: labels to train a classifier on. */
export function decidedLabels(
  engine: Engine,
  fusion: Fusion,
  confidence = fusion.decision.confidence,
  call?: CallOptions,
): Promise<Table> {
  return engine.run('labels.decided', { fusion: fusion.handle, confidence }, call);
}
