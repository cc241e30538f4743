// What the commands on texts share.
import { InvalidArgumentError, Option } from 'commander';
import { readTexts, type Text, type TextOptions, type Warning } from '../../../node.js';
import { appendList, type CommonFlags } from '../../options.js';
import type { Run } from '../../run.js';

export interface TextFlags extends CommonFlags {
  exclude?: string[];
}

export function excludeOption(): Option {
  return new Option('--exclude <parts>', 'leave out quotations, headers or both').argParser(
    (list, earlier?: string[]) => {
      const parts = appendList(list, earlier);
      if (parts.every((part) => part === 'quotations' || part === 'headers')) return parts;
      throw new InvalidArgumentError('Use quotations, headers or quotations,headers.');
    },
  );
}

export function textOptions({ exclude = [], set }: TextFlags): TextOptions {
  return {
    set: { ...Object.fromEntries(exclude.map((part) => [`exclude-${part}`, true])), ...set },
  };
}

/** Reads files, folders and zips, and adds to `warnings`. */
export async function loadTexts(
  run: Run,
  paths: string[],
  { encoding }: TextFlags,
  warnings: Warning[],
): Promise<Text[]> {
  const inputs = await Promise.all(paths.map((path) => run.input(path)));
  const read = await run.read((call) => readTexts(run.engine, inputs, { encoding }, call));
  await protect(run, read.texts);
  warnings.push(...read.warningDetails);
  return read.texts;
}

/** Keeps any output from overwriting a text that was found in a folder. */
export async function protect(run: Run, texts: Text[]): Promise<void> {
  for (const { name } of texts) await run.input(name);
}
