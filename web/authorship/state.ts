// What the Authorship workspace holds.
import type {
  Attribution,
  BatchVerification,
  ErrorData,
  Handle,
  Method,
  MethodOptions,
  Problem,
  Table,
  Text,
  TextOptions,
  Verification,
  VerifyOptions,
  Warning,
} from 'credence';
import { keepSettings } from '../keep/settings';
import { createErrors } from '../state/activity';
import { createHistory } from '../state/history';
import { createStore } from '../state/store';

export type Question = 'verification' | 'attribution' | 'batch';

/** `other` texts are impostors in verification. With the `known` ones they are the corpus. */
export type Role = 'known' | 'questioned' | 'other' | 'unused';

export interface Source {
  file: File;
  encoding?: string;
}

/** A text, with the file that is it or holds it. */
export interface Item extends Text {
  id: number;
  source: Source;
  role: Role;
}

/** A file that could not be read, and the role that it was meant for. */
export interface Failure extends Source {
  role?: Role;
  error: ErrorData;
}

export interface ProblemSet {
  files: File[];
  encoding?: string;
  problems: Problem[];
}

export type ProblemUse = 'batch' | 'calibrate';

export type Settings = Omit<VerifyOptions, 'calibrate' | 'reference'>;

/** What problems are judged against, and how. */
export interface Background {
  reference: Item[];
  calibrate?: ProblemSet;
  options: Settings;
}

export interface VerificationJob extends Background {
  kind: 'verification';
  known: Item[];
  questioned: Item;
}

export interface AttributionJob {
  kind: 'attribution';
  texts: Item[];
  corpus: Item[];
  options: TextOptions & { candidates?: string[] };
}

export interface BatchJob extends Background {
  kind: 'batch';
  batch: ProblemSet;
}

export type Job = VerificationJob | AttributionJob | BatchJob;

/** A result owns its `table`. Its texts are shared. */
export type Result =
  | (VerificationJob & { made: Verification })
  | (AttributionJob & { made: Attribution; table: Table })
  | (BatchJob & { made: BatchVerification; table: Table });

export type ResultOf<Kind> = Extract<Result, { kind: Kind }>;

export type Screen = 'Texts' | 'Result';

export interface Workspace extends Partial<Record<ProblemUse, ProblemSet>> {
  question: Question;
  screen: Screen;
  items: Item[];
  /** The id of the questioned text that verification judges, where there are several. */
  chosen?: number;
  /** Authors of the corpus who are not candidates. */
  struck: string[];
  failures: Failure[];
  warnings: Warning[];
  hasSample: boolean;
  /** After problems could not be read: tries again in another encoding. */
  reread?: { encoding?: string; retry: (encoding?: string) => Promise<unknown> };
  /** Jobs under way. */
  running: Job[];
}

export const EMPTY = {
  items: [],
  batch: undefined,
  calibrate: undefined,
  struck: [],
  failures: [],
  warnings: [],
  hasSample: false,
} satisfies Partial<Workspace>;

export const workspace = createStore<Workspace>({
  ...EMPTY,
  question: 'verification',
  screen: 'Texts',
  running: [],
});

export interface Setup {
  methods: Method[];
  method: string;
  preset: MethodOptions['preset'];
  /** What to leave out of the texts, which every method shares. */
  omit: NonNullable<MethodOptions['set']>;
  set: NonNullable<MethodOptions['set']>;
  seed: number;
}

export const setup = createStore<Setup>({
  methods: [],
  method: 'combined',
  preset: 'default',
  omit: {},
  set: {},
  seed: 1,
});

keepSettings('authorship', setup, ['method', 'preset', 'omit', 'set', 'seed']);

export const errors = createErrors();

export const history = createHistory<Result>((result) => 'table' in result && result.table);

history.subscribe(() => workspace.update({ screen: history.get().selected ? 'Result' : 'Texts' }));

function textsOfSet(set?: ProblemSet): Text[] {
  return set?.problems.flatMap(({ known, questioned }) => [...known, questioned]) ?? [];
}

function textsOfJob(job: Job): Text[] {
  if (job.kind === 'attribution') return [...job.texts, ...job.corpus];
  const judged = job.kind === 'batch' ? textsOfSet(job.batch) : [...job.known, job.questioned];
  return [...judged, ...job.reference, ...textsOfSet(job.calibrate)];
}

let held = new Set<Handle>();

/** Releases the texts that are neither loaded nor behind a run. */
function releaseUnusedTexts(): void {
  const { items, batch, calibrate, running } = workspace.get();
  const jobs = [...running, ...history.get().runs.map(({ value }) => value)];
  const texts = [items, textsOfSet(batch), textsOfSet(calibrate), ...jobs.map(textsOfJob)].flat();
  const inUse = new Set<Handle>(texts.map(({ handle }) => handle));
  for (const handle of held) if (!inUse.has(handle)) handle.release();
  held = inUse;
}

workspace.subscribe(releaseUnusedTexts);
