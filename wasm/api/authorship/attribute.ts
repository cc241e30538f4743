// Which candidate, if any, wrote a text?
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import { authored, plain } from './requests.js';
import type { Text, TextOptions } from './texts.js';
import type { Finding } from './verify.js';

export interface AttributeOptions extends TextOptions {
  /** Texts with authors. A text that is judged is never part of it. */
  corpus: Text[];
  /** By default all of the corpus's authors. */
  candidates?: string[];
}

export interface AttributedText {
  file: string;
  /** Null for none of the candidates, and where it cannot tell. */
  author: string | null;
  /** Of that author, or else of none. Null where the text cannot be judged. */
  probability: number | null;
  none: number | null;
  headline: string;
  /** Likeliest first. Beforehand none has one chance in three, and the candidates share the rest. */
  ranking: { author: string; probability: number }[];
  findings: Finding[];
}

/** Counts of the corpus's texts, each judged without itself. */
export interface LeaveOneOut {
  texts: number;
  rankedFirst: number;
  named: number;
  misnamed: number;
  /** No one was named when their author was struck from the list. */
  noneWhenAbsent: number;
}

export interface Attribution {
  texts: AttributedText[];
  leaveOneOut: LeaveOneOut & { accuracy: number; authors: (LeaveOneOut & { author: string })[] };
  warnings: string[];
}

export async function attribute(
  engine: Engine,
  texts: Text[],
  { corpus, ...options }: AttributeOptions,
  call?: CallOptions,
): Promise<Attribution> {
  const request = { ...options, texts: plain(texts), corpus: authored(corpus) };
  const result = await engine.run<Attribution>('attribute.texts', request, call);
  return {
    ...result,
    texts: result.texts.map((it, at) => ({ ...it, file: texts[at]?.name ?? '' })),
  };
}

export interface RollingStyle {
  windowWords: number;
  candidates: string[];
  /** None for a text of under about 900 words. */
  points: {
    word: number;
    /** The words that follow. */
    opening: string;
    /** Between the windows before and after: about 1 by chance. */
    change: number;
    isBreak: boolean;
    /** Of those two windows: for each candidate, then for none. */
    probabilities: number[];
  }[];
}

/** Where a text's style changes and, given a corpus, whose it is like along its length. */
export function rollingStyle(
  engine: Engine,
  text: Text,
  { corpus, ...options }: Partial<AttributeOptions> = {},
  call?: CallOptions,
): Promise<RollingStyle> {
  return engine.run(
    'attribute.roll',
    { ...options, text: text.handle, corpus: authored(corpus) },
    call,
  );
}
