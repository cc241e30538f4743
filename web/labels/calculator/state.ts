// The mass functions in the calculator.
import { compareRules, CredenceError, type MassDocument, readMasses } from 'credence';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { createStore } from '../../state/store';
import { errors, workspace } from '../state';

export interface MassSource {
  name: string;
  /** Each set as it is typed, such as `a, b`. */
  masses: { set: string; mass: number }[];
  discount: number;
}

export interface Sheet {
  /** Hypotheses between commas, or nothing for those that the sources name. */
  frame: string;
  sources: MassSource[];
}

/** A form of more would be no use. */
const MAX_MASSES = 400;

const doctor = (name: string, diagnosis: string): MassSource => ({
  name,
  masses: [
    { set: diagnosis, mass: 0.99 },
    { set: 'tumour', mass: 0.01 },
  ],
  discount: 0,
});

/** Dempster's rule is certain of what both doctors think very unlikely (Zadeh, 1984). */
export const ZADEH: Sheet = {
  frame: '',
  sources: [doctor('First doctor', 'meningitis'), doctor('Second doctor', 'concussion')],
};

export const calculator = createStore<Sheet>(ZADEH);

/** Rows that are still blank are left out. */
export function documentOf({ frame, sources }: Sheet): MassDocument {
  const hypotheses = frame
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  return {
    frame: hypotheses.length > 0 ? hypotheses : undefined,
    sources: sources.map((it) => ({
      ...it,
      masses: it.masses.filter(({ set, mass }) => set.trim() || mass !== 0),
    })),
  };
}

export async function isMassFile(file: File): Promise<boolean> {
  const head = await file.slice(0, 4096).text();
  return /^\s*\{/.test(head) && head.includes('"sources"') && head.includes('"masses"');
}

export async function openMasses(file: File): Promise<void> {
  await perform(`Reading ${file.name}`, errors, async (call) => {
    const { text } = await readMasses(engine, file, {}, call);
    const checked = await compareRules(engine, { text }, {}, call);
    const sources = (JSON.parse(text) as MassDocument).sources.map(({ masses, discount }, at) => ({
      name: checked.sources[at] ?? '',
      masses: Array.isArray(masses)
        ? masses.map(({ set, mass }) => ({ set: [set].flat().join(', '), mass }))
        : Object.entries(masses).map(([set, mass]) => ({ set, mass })),
      discount: discount ?? 0,
    }));
    if (sources.flatMap(({ masses }) => masses).length > MAX_MASSES) {
      const message = `The calculator shows up to ${MAX_MASSES} masses, and ${file.name} has more. Use the command credence combine.`;
      throw new CredenceError('too-large', message);
    }
    calculator.update({ frame: checked.frame.join(', '), sources });
    workspace.update({ screen: 'Calculator' });
  });
}
