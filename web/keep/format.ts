// What the browser's store and a project file hold. Every later release must open it whole, so a
// change here or to a workspace's spec needs a new version, a migration and a new fixture.
import * as v from 'valibot';

export const FORMAT_VERSION = 1;

const Stat = v.object({ label: v.string(), value: v.string(), note: v.optional(v.string()) });

const Summary = v.object({
  method: v.string(),
  verdict: v.string(),
  figures: v.array(Stat),
  settings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
});

const Block = v.object({
  title: v.string(),
  aggregate: v.boolean(),
  paragraphs: v.array(v.string()),
  chart: v.optional(v.object({ svg: v.string(), description: v.string() })),
  table: v.optional(v.array(v.array(v.string()))),
});

const Snapshot = v.object({
  headline: v.string(),
  paragraphs: v.array(v.string()),
  figures: v.array(Stat),
  blocks: v.array(Block),
});

const Details = v.object({
  title: v.string(),
  command: v.array(v.string()),
  /** A `RunRecord.spec`, in which `{"$file": n}` stands for `files[n]`. */
  recipe: v.unknown(),
  /** Ids in the store of files. */
  files: v.array(v.string()),
  snapshot: v.optional(Snapshot),
});

export const KeptRun = v.object({
  id: v.string(),
  workspace: v.picklist(['labels', 'classify', 'authorship']),
  at: v.pipe(v.string(), v.isoTimestamp()),
  summary: Summary,
  /** All that quotes the user's data. The device has it only with their consent. */
  details: v.optional(Details),
});

/** The first line of a project file. The files' bytes follow it, in order. */
export const Manifest = v.object({
  format: v.literal('credence-project'),
  version: v.literal(FORMAT_VERSION),
  settings: v.record(v.string(), v.record(v.string(), v.unknown())),
  runs: v.array(KeptRun),
  files: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      size: v.pipe(v.number(), v.integer(), v.minValue(0)),
    }),
  ),
});

export type Summary = v.InferOutput<typeof Summary>;
export type Block = v.InferOutput<typeof Block>;
export type Snapshot = v.InferOutput<typeof Snapshot>;
export type KeptRun = v.InferOutput<typeof KeptRun>;
export type Manifest = v.InferOutput<typeof Manifest>;
