// Reading texts and problems into the workspace. A failure leaves what was loaded as it was.
import {
  type CallOptions,
  describeError,
  isTextFile,
  listAuthorshipMethods,
  panRole,
  readProblems,
  readTexts,
  release,
  type Warning,
} from 'credence';
import { countOf } from '../../components/format';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { isTruth, isZip } from '../recognise';
import {
  EMPTY,
  type Failure,
  type Item,
  errors,
  type ProblemSet,
  type ProblemUse,
  type Question,
  type Role,
  setup,
  type Source,
  workspace,
} from '../state';
import { byAuthor, cast, corpusOf, withRole } from './roles';

let lastId = 0;

export async function loadMethods(): Promise<void> {
  if (setup.get().methods.length === 0) {
    setup.update({ methods: await listAuthorshipMethods(engine) });
  }
}

/** The texts in one file, as yet with no role. */
export async function readSource(
  source: Source,
  call: CallOptions,
): Promise<{ items: Item[]; warnings: Warning[] }> {
  const { file, encoding } = source;
  const { texts, warningDetails: warnings } = await readTexts(engine, [file], { encoding }, call);
  const items = texts.map((text): Item => ({ ...text, id: ++lastId, source, role: 'unused' }));
  return { items, warnings };
}

const isInFolder = ({ name }: File): boolean => name.includes('/');

function questionFor(items: Item[]): Question {
  const { question } = workspace.get();
  if (withRole(items, 'known').length > 0 && question !== 'attribution') return 'verification';
  return byAuthor(corpusOf(items)).size > 1 ? 'attribution' : 'verification';
}

/** The user's own files replace a sample, so that none of its texts can pass for theirs. */
function clearSample(): void {
  if (workspace.get().hasSample) workspace.update(EMPTY);
}

function shelve(texts: Item[], role?: Role): void {
  if (texts.length > 0) clearSample();
  const { items: present, question } = workspace.get();
  const keyOf = (it: Item): string => JSON.stringify([it.role, it.name, it.words, it.opening]);
  const keys = new Set(present.map(keyOf));
  const added = cast(texts, present, role);
  release(added.filter((it) => keys.has(keyOf(it))));
  const items = [...present, ...added.filter((it) => !keys.has(keyOf(it)))];
  workspace.update({
    items,
    question: role ? question : questionFor(items),
    chosen: withRole(added, 'questioned')[0]?.id ?? workspace.get().chosen,
  });
}

/** Each file is read alone, so that one bad file, or its encoding, does not touch the others. */
export async function addTexts(given: Source[], role?: Role): Promise<void> {
  const isWanted = ({ file }: Source): boolean =>
    !isInFolder(file) || isTextFile(file.name) || isZip(file);
  const sources = given.filter(isWanted);
  const skipped = given.filter((source) => !isWanted(source)).map(({ file }) => file.name);
  const message = `Skipped as not a text: ${listOf(skipped)}.`;
  const warnings: Warning[] =
    skipped.length > 0 ? [{ code: 'skipped-files', message, quotesData: true }] : [];
  await perform('Reading texts', errors, async ({ signal, onProgress }) => {
    await loadMethods();
    const read: Item[][] = [];
    const failures: Failure[] = [];
    for (const [index, source] of sources.entries()) {
      const report = (part: number): void => onProgress((index + part) / sources.length);
      try {
        const result = await readSource(source, { signal, onProgress: report });
        read.push(result.items);
        warnings.push(...result.warnings);
      } catch (error) {
        if (signal.aborted) release(read);
        signal.throwIfAborted();
        failures.push({ ...source, role, error: describeError(error) });
      }
    }
    shelve(read.flat(), role);
    const retried = new Set(given.map(({ file }) => file));
    const earlier = workspace.get().failures.filter(({ file }) => !retried.has(file));
    workspace.update({ failures: [...failures, ...earlier], warnings, screen: 'Texts' });
  });
}

function listOf(names: string[]): string {
  const more = names.length > 3 ? ` and ${countOf(names.length - 3, 'more', 'more')}` : '';
  return names.slice(0, 3).join(', ') + more;
}

export async function readSet(
  { files, encoding }: Omit<ProblemSet, 'problems'>,
  call: CallOptions,
): Promise<ProblemSet> {
  return { files, encoding, problems: await readProblems(engine, files, { encoding }, call) };
}

/** Truth files on their own are added to the problems that are loaded. */
export async function loadProblems(
  use: ProblemUse,
  given: File[],
  encoding?: string,
): Promise<void> {
  const loaded = given.every(isTruth) ? workspace.get()[use] : undefined;
  const isWanted = (file: File): boolean =>
    !isInFolder(file) || !!panRole(file.name) || isTruth(file) || /\.(zip|jsonl)$/i.test(file.name);
  const files = [...(loaded?.files ?? []), ...given.filter(isWanted)];
  workspace.update({ reread: { encoding, retry: (other) => loadProblems(use, given, other) } });
  await perform('Reading problems', errors, async (call) => {
    await loadMethods();
    const set = await readSet({ files, encoding: encoding ?? loaded?.encoding }, call);
    clearSample();
    const question = use === 'batch' ? 'batch' : workspace.get().question;
    workspace.update({ [use]: set, question, screen: 'Texts' });
  });
}

/** Changes the role or the author of some texts. */
export function editItems(edited: Item[], change: Partial<Pick<Item, 'role' | 'author'>>): void {
  const ids = new Set(edited.map(({ id }) => id));
  const items = workspace.get().items.map((it) => (ids.has(it.id) ? { ...it, ...change } : it));
  workspace.update({ items });
}

export function removeItems(removed: Item[]): void {
  const ids = new Set(removed.map(({ id }) => id));
  workspace.update({ items: workspace.get().items.filter(({ id }) => !ids.has(id)) });
}
