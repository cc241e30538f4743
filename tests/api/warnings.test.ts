import { afterAll, expect, test } from 'vitest';
import {
  createEngine,
  evaluate,
  fuse,
  readTable,
  readVotes,
  readTexts,
  verify,
} from '../../lib/node.js';
import { credenceJson } from '../support/cli.js';

const engine = createEngine();
afterAll(() => engine.close());

const VOTES = 'item,assessor,label\n1,SECRET,SECRET x\n2,SECRET,secret X\n';

test('a warning has its code and option, and says whether it quotes the data', async () => {
  const rows = Array.from(
    { length: 40 },
    (_, at) => `${at % 3},${at % 2},${at % 5 ? `SECRET${(at % 2) ^ +(at % 7 > 3)}` : ''}`,
  );
  const table = await readTable(engine, {
    name: 'SECRET.csv',
    content: ['SECRETa,SECRETb,class', ...rows, '1'].join('\n'),
  });
  const votes = await readVotes(engine, [{ name: 'SECRET.csv', content: VOTES }]);
  const results = [
    table,
    await evaluate(engine, table, { models: ['immunos1'], folds: 2 }),
    votes,
    await fuse(engine, votes),
  ];
  for (const { warnings, warningDetails } of results)
    expect(warnings).toEqual(warningDetails.map(({ message }) => message));

  const { texts } = await readTexts(engine, [{ name: 'SECRET.txt', content: 'SECRET words' }]);
  const { findings } = await verify(engine, { known: texts, questioned: texts[0] });
  const all = [...results.flatMap((it) => it.warningDetails), ...findings];
  expect(all.map(({ code, option, quotesData }) => [code, option, quotesData])).toEqual([
    ['short-rows', undefined, true],
    ['unlabelled-rows', 'target', true],
    ['few-combinations', 'group', false],
    ['merged-labels', undefined, true],
    ['one-class', undefined, true],
    ['unchecked-votes', 'gold', false],
    ['too-short', undefined, false],
  ]);
  for (const { message, quotesData } of all)
    if (!quotesData) expect(message).not.toMatch(/secret/i);
});

test("the command's document has every step's warnings in both forms", () => {
  const { warnings, warningDetails } = credenceJson(['fuse', '-'], { input: VOTES });
  expect(warningDetails.map(({ code }) => code)).toEqual([
    'merged-labels',
    'one-class',
    'unchecked-votes',
  ]);
  expect(warnings).toEqual(warningDetails.map(({ message }) => message));
});
