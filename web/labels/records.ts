// How a fusion is kept, summarised and repeated on the command line.
import type { Meaning, VoteOptions } from 'credence';
import { countOf, formatCount } from '../components/format';
import { commonFlags, flags, type RunRecord } from '../keep/record';
import { figuresOf } from './result/wording';
import type { Choices, Part, Result, Use } from './state';

/** A stored format: see keep/format.ts. */
export interface Spec {
  tables: Required<Part>[];
  votes: VoteOptions;
  options: Choices;
}

function meaningFlag({ label, sense = 'classes', classes = [] }: Meaning): string {
  return `${label}=${sense === 'classes' ? classes.join('|') : sense}`;
}

function commandOf({ tables, votes, options }: Spec): string[] {
  const named = (wanted: Use): string[] =>
    tables.filter(({ use }) => use === wanted).map(({ file }) => file.name);
  return [
    'fuse',
    ...named('votes'),
    ...flags({
      method: options.method,
      gold: named('gold'),
      truth: named('truth'),
      names: named('names'),
      settle: options.settled?.map(({ item, label }) => `${item}=${label}`),
      positive: options.positive,
      layout: votes.layout,
      'item-column': votes.itemColumn,
      'assessor-column': votes.assessorColumn,
      'label-columns': votes.labelColumns,
      'time-column': votes.timeColumn,
      'period-column': votes.periodColumn,
      dates: votes.dates,
      repeats: votes.repeats,
      meanings: votes.meanings?.map(meaningFlag),
    }),
    ...commonFlags(options, tables.find(({ use }) => use === 'votes')?.options),
  ];
}

export function fusionRecord(title: string, { fusion, data, choices }: Result): RunRecord {
  const spec: Spec = {
    tables: data.sources.map(({ file, options, use }) => ({ file, options, use })),
    votes: data.options,
    options: choices,
  };
  const { decision, settings } = fusion;
  return {
    workspace: 'labels',
    summary: {
      method: title,
      verdict: `${formatCount(decision.decided)} of ${countOf(data.votes.items, 'item')} labelled`,
      figures: figuresOf(data.votes, fusion, decision),
      // The rules name the user's labels.
      settings: Object.fromEntries(Object.entries(settings).filter(([name]) => name !== 'rules')),
    },
    command: commandOf(spec),
    spec,
  };
}
