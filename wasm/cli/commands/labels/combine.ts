// `credence combine`.
import { Command } from 'commander';
import { combine, compareRules, readMasses, type RuleResult } from '../../../api/index.js';
import { type CommonFlags, parseNumber } from '../../options.js';
import { defineCommand, type Outcome, type Run, toJson } from '../../run.js';
import { formatFigure, formatTable } from '../../terminal.js';

interface CombineFlags extends CommonFlags {
  rule?: string;
  discount?: number;
}

const MAX_SETS_SHOWN = 30;

const figure = (value: number): string => formatFigure(value, 6);

function describe({ rule, conflict, totalConflict, masses, hypotheses }: RuleResult): string {
  const parts = [`${rule}: ${totalConflict ? 'total conflict' : `conflict ${figure(conflict)}`}`];
  const sets = masses.map(({ set, mass }) => [`{${set.join(', ')}}`, figure(mass)]);
  const rest = sets.splice(MAX_SETS_SHOWN);
  if (rest.length > 0) sets.push([`and ${rest.length} more`, '']);
  if (sets.length > 0) parts.push(formatTable(['Set', 'mass'], sets));
  const bounds = hypotheses.map((it) => [
    it.name,
    ...[it.belief, it.probability, it.plausibility].map(figure),
  ]);
  if (bounds.length > 0) {
    parts.push(formatTable(['Hypothesis', 'belief', 'probability', 'plausibility'], bounds));
  }
  return parts.join('\n\n');
}

async function runCombine(run: Run, flags: CombineFlags, [path = '']: string[]): Promise<Outcome> {
  const { rule, discount, encoding } = flags;
  const input = await run.input(path);
  const masses = await run.read((call) => readMasses(run.engine, input, { encoding }, call));
  const report =
    rule === 'all'
      ? await run.compute((call) => compareRules(run.engine, masses, { discount }, call))
      : await run.compute((call) => combine(run.engine, masses, { rule, discount }, call));
  await run.write(flags.out, () => toJson(report));
  const { results, refusals } = 'results' in report ? report : { results: [report], refusals: [] };
  return {
    report,
    summary: results.map(describe).join('\n\n'),
    warnings: refusals.map(({ message, rule: id }) => ({
      code: 'refused-rule',
      message: `${id}: ${message}`,
      quotesData: true,
    })),
  };
}

const EXAMPLE = `
A mass file (* is the whole frame; frame, name and discount are optional):
  {"frame": ["a", "b", "c"],
   "sources": [{"name": "First", "masses": {"a": 0.6, "a, b": 0.3, "*": 0.1}},
               {"masses": {"b": 0.7, "*": 0.3}, "discount": 0.1}]}`;

export function combineCommand(): Command {
  const command = new Command('combine')
    .description('combine mass functions')
    .argument('<masses>', 'a JSON file of mass functions')
    .optionsGroup('Method:')
    .option(
      '--rule <name>',
      'dempster (default), conjunctive, disjunctive, yager, dubois-prade, pcr6, murphy, cautious or all',
    )
    .option('--discount <share>', 'turn this share of every source into ignorance', parseNumber)
    .addHelpText('after', EXAMPLE);
  return defineCommand(command, 'the result as JSON', runCombine);
}
