// The files of the PAN shared tasks: problem folders, pairs, truth and answers.
import { CredenceError } from '../../bindings/engine/errors.js';
import type { OpenFile } from '../files/source.js';
import { decodeText } from '../files/text.js';
import type { Scope } from '../../bindings/worker/task.js';
import type { Problem } from '../types.js';
import { eachMember, type ReadRequest } from './collection.js';
import { extractProse } from './extract.js';
import { baseName, panRole } from './formats.js';
import { Shelf } from './shelf.js';

interface Line {
  id: string;
  pair?: [string, string];
  same?: boolean;
  value?: number;
}

interface Draft {
  /** The folder or the line that it came from. */
  place: string;
  known: number[];
  questioned: number[];
}

export interface PanFiles {
  problems: Problem[];
  truth: [id: string, same: boolean][];
  answers: [id: string, value: number][];
}

const TRUTH_WORDS = new Map(
  Object.entries({
    y: true,
    yes: true,
    true: true,
    1: true,
    n: false,
    no: false,
    false: false,
    0: false,
  }),
);

async function* linesOf(file: OpenFile, encoding?: string): AsyncIterable<[string, string]> {
  let rest = '';
  let number = 0;
  function* take(lines: string[]): Iterable<[string, string]> {
    for (const line of lines) {
      number++;
      if (line.trim()) yield [`${file.name}, line ${number}`, line.trim()];
    }
  }
  for await (const piece of decodeText(file, encoding)) {
    const lines = (rest + piece).split(/\r\n?|\n/);
    rest = lines.pop() ?? '';
    yield* take(lines);
  }
  yield* take([rest]);
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

/** `EE001 Y`, `EE001 0.73`, or JSON with `id` and one of `pair`, `same` and `value`. */
function parseLine(place: string, text: string): Line {
  if (text.startsWith('{')) {
    const { id, pair, same, value } = parseJson(text);
    const isPair =
      Array.isArray(pair) && pair.length === 2 && pair.every((it) => typeof it === 'string');
    const line = {
      id: String(id),
      pair: isPair ? (pair as [string, string]) : undefined,
      same: TRUTH_WORDS.get(String(same).toLowerCase()),
      value: typeof value === 'number' ? value : undefined,
    };
    const hasId = typeof id === 'string' || typeof id === 'number';
    if (hasId && (line.pair ?? line.same ?? line.value) !== undefined) return line;
  } else {
    const [, id, word = ''] = /^(.*?\S)[\s,;]+(\S+)$/.exec(text.slice(0, 1000)) ?? [];
    const same = TRUTH_WORDS.get(word.toLowerCase());
    const value = Number.isFinite(Number(word)) ? Number(word) : undefined;
    if (id && (same ?? value) !== undefined) return { id, same, value };
  }
  throw new CredenceError(
    'bad-input',
    `${place} is not one of PAN's lines. Use {"id": …, "pair": [text, text]} for a problem, and {"id": …, "same": true} or "ID Y" for its truth.`,
  );
}

/** Truth and answers may come in any of the sources. */
export function readPan({ sources, encoding }: ReadRequest, scope: Scope): Promise<PanFiles> {
  return Shelf.use(scope.core, async (shelf) => {
    const drafts = new Map<string, Draft>();
    const truth = new Map<string, boolean>();
    const answers = new Map<string, number>();
    const draftOf = (id: string, place: string): Draft => {
      const draft = drafts.get(id) ?? { place, known: [], questioned: [] };
      drafts.set(id, draft);
      if (draft.place === place) return draft;
      throw new CredenceError('bad-input', `${draft.place} and ${place} have the same id, ${id}.`);
    };

    for await (const { file, isGiven } of eachMember(scope, sources)) {
      const name = baseName(file.name);
      const role = panRole(file.name);
      if (role) {
        const folder = file.name.slice(0, -name.length - 1);
        const prose = await extractProse(file, encoding, () => scope.core.poll());
        const draft = draftOf(baseName(folder), folder);
        draft[role === 'known' ? 'known' : 'questioned'].push(shelf.add(file.name, prose));
      } else if (isGiven || /^truth\.txt$|\.jsonl$/i.test(name)) {
        for await (const [place, text] of linesOf(file, encoding)) {
          const { id, pair, same, value } = parseLine(place, text);
          if (same !== undefined) truth.set(id, same);
          if (value !== undefined) answers.set(id, value);
          if (!pair) continue;
          draftOf(id, place).known.push(shelf.add(`${id}, first text`, pair[0]));
          draftOf(id, place).questioned.push(shelf.add(`${id}, second text`, pair[1]));
        }
      }
    }

    const texts = shelf.all();
    const problems = [...drafts].map(([id, draft]) => {
      const [questioned, second] = draft.questioned.map((at) => texts[at]);
      if (draft.known.length === 0 || !questioned || second) {
        const message = `${draft.place} needs known01.txt (and any more like it) and one unknown.txt.`;
        throw new CredenceError('bad-input', message);
      }

      return {
        id,
        known: draft.known.flatMap((at) => texts[at] ?? []),
        questioned,
        same: truth.get(id),
      };
    });
    return { problems, truth: [...truth], answers: [...answers] };
  });
}
