// From files to votes. A failure leaves what was loaded as it was.
import {
  type CallOptions,
  collectVotes,
  CredenceError,
  listFusionMethods,
  readTable,
  recogniseTable,
  release,
  type VoteOptions,
} from 'credence';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import {
  type Attempt,
  type Data,
  type Part,
  errors,
  setup,
  type Source,
  workspace,
} from '../state';

/** Answers only score until the user calls them gold, so that they cannot flatter a result. */
const USES = { votes: 'votes', answers: 'truth', names: 'names', other: 'votes' } as const;

const isLog = ({ use }: Part): boolean => use === 'votes';

async function loadMethods(): Promise<void> {
  if (setup.get().methods.length > 0) return;
  const methods = await listFusionMethods(engine);
  const kept = methods.find(({ id }) => id === setup.get().method) ?? methods[0];
  setup.update({ methods, method: kept?.id });
}

/** Notes in `attempt` which file fails, and in `made` the tables that it makes. */
async function readParts(attempt: Attempt, made: unknown[], call: CallOptions): Promise<Source[]> {
  const sources: Source[] = [];
  for (const part of attempt.parts) {
    if ('table' in part) {
      sources.push(part);
      continue;
    }
    attempt.unreadable = part;
    const table = await readTable(engine, part.file, { ...part.options, text: true }, call);
    made.push(table);
    sources.push({ ...part, table, use: part.use ?? USES[await recogniseTable(engine, table)] });
    attempt.unreadable = undefined;
  }
  return sources;
}

/** Answers and names join the loaded votes. Where there are none, each file is an assessor's. */
function withVotes(sources: Source[], options: VoteOptions): Pick<Data, 'sources' | 'options'> {
  const loaded = workspace.get().data;
  if (sources.some(isLog)) return { sources, options };
  if (!loaded) return { sources: sources.map((it) => ({ ...it, use: 'votes' })), options };
  const isReplaced = ({ file }: Source): boolean =>
    sources.some((it) => it.file.name === file.name);
  const kept = loaded.sources.filter((it) => isLog(it) || !isReplaced(it));
  return { sources: [...kept, ...sources], options: loaded.options };
}

/** Makes these files, read if need be, the workspace's data. */
export async function loadData(
  parts: (Part | Source)[],
  given: VoteOptions = {},
): Promise<Data | undefined> {
  const attempt: Attempt = { parts, options: given, columns: [] };
  const loaded = await perform('Reading the votes', errors, async (call) => {
    const made: unknown[] = [];
    try {
      const { sources, options } = withVotes(await readParts(attempt, made, call), given);
      const [first, ...others] = sources.filter(isLog);
      if (!first) throw new CredenceError('bad-input', 'There are no votes among these files.');
      attempt.columns = first.table.columns.map(({ name }) => name);
      await loadMethods();
      const logs: Data['logs'] = [first, ...others];
      const tables = logs.map(({ table }) => table);
      const votes = await collectVotes(engine, tables, options, call);
      const name = first.file.name + (others.length > 0 ? ` and ${others.length} more` : '');
      const data = { sources, logs, name, options, votes };
      workspace.update({ data, attempt: undefined, screen: 'Votes' });
      return data;
    } catch (error) {
      release(made);
      throw error;
    }
  });
  if (!loaded) workspace.update({ attempt: { ...attempt, error: errors.get().error } });
  return loaded;
}

export function unread(files: File[]): Part[] {
  return files.map((file) => ({ file, options: {} }));
}
