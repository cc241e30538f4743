// The options that commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Method, MethodOptions } from '../node.js';
import { formatTable } from './terminal.js';

/** The flags that every command but `serve` takes. */
export interface CommonFlags extends MethodOptions {
  out?: string;
  json?: boolean;
  threads?: number;
  encoding?: string;
  separator?: string;
  decimal?: '.' | ',';
  header?: boolean;
}

export function parseNumber(text: string): number {
  const value = Number(text);
  if (text.trim() === '' || !Number.isFinite(value))
    throw new InvalidArgumentError('Use a number.');
  return value;
}

/** For a flag that may be repeated. */
export function appendValue(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For a flag that may be repeated and that takes a list with commas. */
export function appendList(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(',').map((item) => item.trim())];
}

/** For a repeated `name=value`. */
export function appendPair(pair: string, earlier: Record<string, string> = {}): typeof earlier {
  const at = pair.indexOf('=');
  if (at < 0) throw new InvalidArgumentError('Use name=value.');
  return { ...earlier, [pair.slice(0, at)]: pair.slice(at + 1) };
}

function oneOf<T>(meanings: Record<string, T>, advice: string): (text: string) => T {
  return (text) => {
    const meaning = new Map(Object.entries(meanings)).get(text.toLowerCase());
    if (meaning === undefined) throw new InvalidArgumentError(advice);
    return meaning;
  };
}

const SEPARATORS = new Map(
  Object.entries({ comma: ',', semicolon: ';', tab: '\t', '\\t': '\t', bar: '|', space: ' ' }),
);

/** Adds the common flags. `out` says what `--out` writes. */
export function addCommonOptions(command: Command, out: string): Command {
  return command
    .optionsGroup('Output:')
    .option('--out <file>', `write ${out}; - is standard output`)
    .option('--json', 'print one JSON document in place of the summary')
    .optionsGroup('Method:')
    .addOption(
      new Option('--preset <name>', "a paper's own settings").choices(['default', 'paper']),
    )
    .option('--set <name=value>', 'set a parameter; may be repeated', appendPair)
    .option('--seed <n>', 'seed for all randomness (default: 1)', parseNumber)
    .option('--threads <n>', 'threads to use (default: all)', parseNumber)
    .optionsGroup('Reading (- is standard input):')
    .option('--encoding <name>', 'such as windows-1252 (default: the byte-order mark, or utf-8)')
    .option(
      '--separator <mark>',
      'comma, semicolon, tab, bar, space or one character',
      (text) => SEPARATORS.get(text) ?? text,
    )
    .option(
      '--decimal <mark>',
      'point or comma',
      oneOf({ '.': '.', point: '.', dot: '.', ',': ',', comma: ',' }, 'Use point or comma.'),
    )
    .option(
      '--header [yes|no]',
      'whether the first row names the columns',
      oneOf({ yes: true, true: true, no: false, false: false, none: false }, 'Use yes or no.'),
    );
}

/** The part of the flags that a method takes. */
export function methodOptions({ preset, set, seed }: CommonFlags): MethodOptions {
  return { preset, set, seed };
}

/** Methods and their parameters, as `--set` takes them. */
export function formatMethods(methods: Method[]): string {
  const describe = ({ id, summary, parameters }: Method): string => {
    const rows = parameters.map(({ name, initial, paper, choices, help }) => [
      `  ${name}`,
      String(initial),
      String(paper),
      choices ? `${help} (${choices.join(', ')})` : help,
    ]);
    const table = formatTable(['  --set', 'default', 'paper', ''], rows, 4);
    return `${id}: ${summary}${rows.length > 0 ? `\n${table}` : ''}`;
  };
  return methods.map(describe).join('\n\n');
}
