// The evidence behind one item, or one assessor.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Hypothesis } from './combine.js';
import type { Fusion, Trust } from './fusion.js';

export interface Standing {
  verdict: Trust;
  /** Agreement with the other assessors beyond chance, from 0 to 1, with its 95% interval. */
  reliability: { value: number; low: number; high: number } | null;
}

/** A vote, with the standing of its assessor. */
export interface VoteDetails extends Standing {
  assessor: string;
  label: string;
  /** Seconds since 1970 in UTC, or the plain number that the log gave. */
  time?: number;
  period: 'initial' | 'updated' | 'revised';
  /** False where another of the assessor's votes took its place. */
  counted: boolean;
  /** The strongest of `Fusion.rules` for this vote, numbered from 1. */
  rule?: { number: number; strength: number };
}

export interface ItemDetails {
  item: string;
  name?: string;
  note?: 'tie' | 'total conflict' | 'no evidence' | 'no majority' | 'gold' | 'settled';
  conflict: number;
  /** Empty under total conflict. */
  hypotheses: Hypothesis[];
  votes: VoteDetails[];
}

export interface AssessorDetails extends Standing {
  assessor: string;
  items: number;
  /** Their votes on items where the others have a consensus, and those that agree with it. */
  judged: number;
  agreed: number;
  /** The cells of their confusion matrix that are not 0. */
  confusion: { others: string; said: string; items: number }[];
  /** Who makes the same mistakes, and how much: a correlation from 0 to 1. The strongest first. */
  echoes: { assessor: string; strength: number }[];
}

export function itemDetails(
  engine: Engine,
  fusion: Fusion,
  item: string,
  call?: CallOptions,
): Promise<ItemDetails> {
  return engine.run('labels.item', { fusion: fusion.handle, item }, call);
}

export function assessorDetails(
  engine: Engine,
  fusion: Fusion,
  assessor: string,
  call?: CallOptions,
): Promise<AssessorDetails> {
  return engine.run('labels.assessor', { fusion: fusion.handle, assessor }, call);
}
