// A job as it is stored, and how to read its texts again. The format is kept: see keep/format.ts.
import { type CallOptions, CredenceError, release } from 'credence';
import type { AttributionJob, Background, Item, Job, ProblemSet, Role, Source } from './state';
import { readSet, readSource } from './texts/load';

interface TextSpec extends Source {
  /** Which of the file's texts it is. */
  name: string;
  author?: string;
}

type SetSpec = Omit<ProblemSet, 'problems'>;

interface BackgroundSpec {
  reference: TextSpec[];
  calibrate?: SetSpec;
  options: Background['options'];
}

export type Spec =
  | (BackgroundSpec & { kind: 'verification'; known: TextSpec[]; questioned: TextSpec })
  | (BackgroundSpec & { kind: 'batch'; batch: SetSpec })
  | {
      kind: 'attribution';
      texts: TextSpec[];
      corpus: TextSpec[];
      options: AttributionJob['options'];
    };

function textSpec({ source: { file, encoding }, name, author }: Item): TextSpec {
  return { file, encoding, name, author };
}

const setSpec = ({ files, encoding }: ProblemSet): SetSpec => ({ files, encoding });

export function specOf(job: Job): Spec {
  if (job.kind === 'attribution') {
    return { ...job, texts: job.texts.map(textSpec), corpus: job.corpus.map(textSpec) };
  }
  const background = {
    reference: job.reference.map(textSpec),
    calibrate: job.calibrate && setSpec(job.calibrate),
  };
  if (job.kind === 'batch') return { ...job, ...background, batch: setSpec(job.batch) };
  const texts = { known: job.known.map(textSpec), questioned: textSpec(job.questioned) };
  return { ...job, ...background, ...texts };
}

/** The spec's job, and all the texts in its files, with those that it does not use left out. */
export async function restore(spec: Spec, call: CallOptions): Promise<{ job: Job; items: Item[] }> {
  const files = new Map<File, Map<string, Item>>();
  const sets: ProblemSet[] = [];
  const text = async ({ name, author, ...source }: TextSpec, role: Role): Promise<Item> => {
    if (!files.has(source.file)) {
      const { items } = await readSource(source, call);
      files.set(source.file, new Map(items.map((item) => [item.name, item])));
    }
    const item = files.get(source.file)?.get(name);
    if (!item) throw new CredenceError('bad-input', `${source.file.name} has no text ${name}.`);
    return Object.assign(item, { author, role });
  };
  const texts = async (list: TextSpec[], role: Role): Promise<Item[]> => {
    const items: Item[] = [];
    for (const it of list) items.push(await text(it, role));
    return items;
  };
  const set = async (stored: SetSpec): Promise<ProblemSet> => {
    const read = await readSet(stored, call);
    sets.push(read);
    return read;
  };
  const job = async (): Promise<Job> => {
    if (spec.kind === 'attribution') {
      const questioned = await texts(spec.texts, 'questioned');
      return { ...spec, texts: questioned, corpus: await texts(spec.corpus, 'other') };
    }
    const background = async (): Promise<Background> => ({
      options: spec.options,
      reference: await texts(spec.reference, 'other'),
      calibrate: spec.calibrate && (await set(spec.calibrate)),
    });
    if (spec.kind === 'batch') {
      return { kind: spec.kind, batch: await set(spec.batch), ...(await background()) };
    }
    const questioned = await text(spec.questioned, 'questioned');
    const known = await texts(spec.known, 'known');
    return { kind: spec.kind, questioned, known, ...(await background()) };
  };
  const items = (): Item[] => [...files.values()].flatMap((named) => [...named.values()]);
  try {
    return { job: await job(), items: items() };
  } catch (error) {
    release([items(), sets]);
    throw error;
  }
}
