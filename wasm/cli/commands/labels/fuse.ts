// `credence fuse`.
import { Command, InvalidArgumentError, Option } from 'commander';
import {
  collectVotes,
  fuse,
  listFusionMethods,
  type LoadedTable,
  type Meaning,
  release,
  reviewQueue,
  tableCsv,
  type VoteOptions,
  type Warning,
} from '../../../api/index.js';
import { CredenceError } from '../../../bindings/engine/errors.js';
import {
  appendValue,
  type CommonFlags,
  formatMethods,
  methodOptions,
  parseNumber,
} from '../../options.js';
import { defineCommand, type Outcome, type Run } from '../../run.js';
import { loadTable } from '../../tables.js';
import { summariseFusion } from './summary.js';

interface FuseFlags extends CommonFlags, VoteOptions {
  method?: string;
  confidence?: number;
  gold?: string[];
  truth?: string[];
  names?: string[];
  settle?: { item: string; label: string }[];
  positive?: string;
  assessors?: string;
  queue?: string;
  details?: boolean;
  listMethods?: boolean;
}

function splitPair(pair: string, advice: string): [string, string] {
  const at = pair.lastIndexOf('=');
  if (at < 0) throw new InvalidArgumentError(advice);
  return [pair.slice(0, at), pair.slice(at + 1)];
}

function appendMeaning(pair: string, earlier: Meaning[] = []): Meaning[] {
  const [label, text] = splitPair(pair, 'Use label=class, or another form that --help lists.');
  const sense = (['dont-know', 'borderline', 'no-vote'] as const).find((it) => it === text);
  const classes = text.split('|').filter((name) => name.trim());
  return [...earlier, sense ? { label, sense } : { label, classes }];
}

function appendSettled(pair: string, earlier: FuseFlags['settle'] = []): FuseFlags['settle'] {
  const [item, label] = splitPair(pair, 'Use item=class.');
  return [...earlier, { item, label }];
}

function voteOptions(flags: FuseFlags): VoteOptions {
  const { layout, itemColumn, assessorColumn, labelColumns, timeColumn, periodColumn } = flags;
  const columns = { itemColumn, assessorColumn, labelColumns, timeColumn, periodColumn };
  return {
    layout,
    ...columns,
    dates: flags.dates,
    repeats: flags.repeats,
    meanings: flags.meanings,
  };
}

async function runFuse(run: Run, flags: FuseFlags, paths: string[]): Promise<Outcome> {
  const { engine } = run;
  if (flags.listMethods) {
    const methods = await listFusionMethods(engine);
    return { report: { methods }, summary: formatMethods(methods), warnings: [] };
  }
  if (paths.length === 0) throw new CredenceError('bad-option', 'Name a file of votes.');

  const warnings: Warning[] = [];
  const load = async (list: string[] = [], reading: CommonFlags = {}): Promise<LoadedTable[]> => {
    const tables = [];
    for (const path of list) {
      const given = { encoding: flags.encoding, ...reading };
      tables.push(await loadTable(run, path, given, { text: true }));
    }
    warnings.push(...tables.flatMap((table) => table.warningDetails));
    return tables;
  };
  const tables = await load(paths, flags);
  const { method, positive, confidence, settle: settled } = flags;
  const options = {
    ...methodOptions(flags),
    ...{ method, positive, settled },
    set: confidence === undefined ? flags.set : { ...flags.set, confidence },
    gold: await load(flags.gold),
    truth: await load(flags.truth),
    names: await load(flags.names),
  };

  const votes = await run.compute((call) => collectVotes(engine, tables, voteOptions(flags), call));
  release(tables);
  const fusion = await run.compute((call) => fuse(engine, votes, options, call));
  const { items, details, ...decision } = fusion.decision;
  const wide = flags.details ?? flags.names !== undefined;
  await run.write(flags.out, () => tableCsv(engine, wide ? details : items));
  await run.write(flags.assessors, () => tableCsv(engine, fusion.assessors));
  await run.write(flags.queue, async () => tableCsv(engine, await reviewQueue(engine, fusion)));
  return {
    report: { ...fusion, ...votes, decision },
    summary: summariseFusion(votes, fusion),
    warnings: [...warnings, ...votes.warningDetails, ...fusion.warningDetails],
  };
}

function addVoteOptions(command: Command): Command {
  const choice = (flag: string, help: string, values: string[]): Option =>
    new Option(flag, help).choices(values);
  return command
    .optionsGroup('Votes (a column is a name or a number from 1; all are guessed by default):')
    .addOption(choice('--layout <name>', 'a row is a vote, or an item', ['long', 'wide']))
    .option('--item-column <column>', 'the items')
    .option('--assessor-column <column>', 'who voted')
    .option('--label-columns <column>', 'the labels; repeat it for a wide layout', appendValue)
    .option('--time-column <column>', 'when; "" for none')
    .option('--period-column <column>', 'initial, updated or revised; "" for none')
    .addOption(choice('--dates <order>', 'how to read 03/04/2024', ['day-first', 'month-first']))
    .addOption(
      choice('--repeats <rule>', 'for an assessor’s untimed repeats (default: share)', [
        'share',
        'last',
      ]),
    )
    .option(
      '--meanings <label=meaning>',
      'a class, classes as a|b, dont-know, borderline or no-vote; may be repeated',
      appendMeaning,
    );
}

export function fuseCommand(): Command {
  const command = new Command('fuse')
    .description('fuse assessors’ votes into one label an item')
    .argument('[votes...]', 'tables of item, assessor and label')
    .optionsGroup('Method:')
    .option('--method <name>', 'evidential (default), fuzzy-dst, majority or dawid-skene')
    .option('--confidence <p>', 'leave less probable items undecided', parseNumber)
    .option('--list-methods', 'show the methods and their parameters')
    .optionsGroup('Answers and names (each may be repeated):')
    .option('--gold <file>', 'right answers to learn from', appendValue)
    .option('--settle <item=class>', 'fix an answer given in review', appendSettled)
    .option('--truth <file>', 'right answers, only to score', appendValue)
    .option('--names <file>', 'a name for each item; implies --details', appendValue)
    .optionsGroup('Output:')
    .option('--details', 'add doubt, assessors, score, note, truth and name to --out')
    .option('--positive <class>', 'the class that scores 1 (default: spam, or the rarest)')
    .option('--assessors <file>', 'write each assessor’s reliability as CSV')
    .option('--queue <file>', 'write the undecided items as CSV, the most doubtful first');
  return defineCommand(addVoteOptions(command), 'a label for each item as CSV', runFuse);
}
