// Reading and guarding a table on the command line.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { randomLcg, randomNormal } from 'd3-random';
import { afterAll, describe, expect, test } from 'vitest';
import { createEngine, inspect, readTable } from '../../lib/node.js';
import { credence, credenceJson } from '../support/cli.js';
import { dataPath, hasData } from '../support/data.js';
import { scratch } from '../support/scratch.js';
import { blobsCsv } from '../support/tables.js';
import { workbook } from '../support/workbook.js';

const files = scratch();
const engine = createEngine({ threads: 1 });
afterAll(() => {
  files.remove();
  engine.close();
});

const CLEAN = 'feature1,label\n1.5,-1\n-2,1\n0.25,-1\n4,1\n';
const [NAMES, ...ROWS] = CLEAN.trimEnd()
  .split('\n')
  .map((line, at) => line.split(',').map((cell) => (at > 0 ? Number(cell) : cell)));
const RECORDS = ROWS.map(([feature1, label]) => ({ feature1, label }));

test.each([
  ['delimited', gzipSync(`Title\r\n${CLEAN.replaceAll(',', ';').replaceAll('.', ',')}`)],
  [
    'arff',
    `@relation r\n@attribute feature1 real\n@attribute label {-1,1}\n@data\n${ROWS.join('\n')}`,
  ],
  ['libsvm', ROWS.map(([x, label]) => `${label === 1 ? '+1' : label} 1:${x}`).join('\n')],
  ['xlsx', workbook({ Sheet1: [NAMES, ...ROWS] })],
  ['json', JSON.stringify(RECORDS)],
  ['json-lines', RECORDS.map((it) => JSON.stringify(it)).join('\n')],
])('%s is told by its content, and --out writes it as clean CSV', (format, input) => {
  const out = files.path(`${format}.csv`);
  expect(credenceJson(['inspect', '-', '--out', out], { input })).toMatchObject({
    format,
    target: 'label',
    positive: '1',
  });
  expect(readFileSync(out, 'utf8')).toBe(CLEAN);
});

test.each([
  [Buffer.from('größe,y\n1,a\n', 'latin1'), ['--encoding', 'windows-1252'], 'größe,y\n1,a\n'],
  ['x;y\n1,234;a\n5;b\n', ['--decimal', 'point'], 'x,y\n1234,a\n5,b\n'],
])('an ambiguous file exits 2 and names the flag that settles it: %#', (input, flag, csv) => {
  const { status, stderr } = credence(['inspect', '-'], { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(flag[0])]);
  expect(credence(['inspect', '-', '--out', '-', ...flag], { input }).stdout).toBe(csv);
});

test('--separator and --header overrule the guesses', () => {
  const flags = ['--separator', ':', '--header', 'no', '--out', '-'];
  const { stdout } = credence(['inspect', '-', ...flags], { input: 'a:b\nc:d\n' });
  expect(stdout).toBe('column1,column2\na,b\nc,d\n');
});

test('a test file may order its columns and categories in another way', () => {
  const rows = blobsCsv(120, 2)
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line, at) => [at % 3 === 0 || at % 5 === 0 ? 'red' : 'blue', ...line.split(',')]);
  const arff = (name, part, order) => {
    const list = (...values) => `{${order(values)}}`;
    const declared = [
      `hue ${list('red', 'blue')}`,
      'a real',
      'b real',
      `class ${list('no', 'yes')}`,
    ];
    const header = order(declared).map((it) => `@attribute ${it}`);
    return files.write(name, ['@relation r', ...header, '@data', ...part.map(order)].join('\n'));
  };
  const same = (it) => it;
  const train = arff('train.arff', rows.slice(0, 80), same);
  const [plain, reversed] = [same, (it) => it.toReversed()].map((order) => {
    const flags = ['--test', arff('test.arff', rows.slice(80), order), '--out', '-'];
    return credence(['evaluate', train, '--model', 'ls-twin-svm', ...flags]).stdout;
  });
  expect(plain.trimEnd().split('\n')).toHaveLength(41);
  expect(reversed).toBe(plain);
});

describe.skipIf(!hasData)('the guards on public data', () => {
  const LINKS = 'webspam/uk-2007-05.link_based_features.csv.train.arff';
  const leftOut = async (content) => {
    const { columns } = await inspect(engine, await readTable(engine, { name: 'table', content }));
    return columns
      .filter(({ role }) => role === 'leak' || role === 'identifier')
      .map(({ name, role }) => `${name} ${role}`);
  };

  test('the id and the leak are left out under any name, and --keep puts one back', async () => {
    const text = readFileSync(dataPath(LINKS), 'utf8');
    const renamed = text.replace(/\bhostid\b/g, 'degree').replace(/\bassessmentscore\b/g, 'rank');
    expect(await leftOut(renamed)).toEqual(['degree identifier', 'rank leak']);
    const kept = credenceJson(['inspect', dataPath(LINKS), '--keep', 'assessmentscore']);
    expect(kept.excluded.map(({ column }) => column)).toEqual(['hostid']);
    expect(kept.warnings).toEqual([expect.stringContaining('gives the label away')]);
  });

  test.each(['iris', 'breast.w', 'diabetes', 'ionosphere', 'spambase'])(
    '%s keeps its features and loses a noisy copy of its label',
    async (name) => {
      const text = readFileSync(dataPath(`tabular/${name}.arff`), 'utf8');
      expect(await leftOut(text)).toEqual([]);

      const [header, body] = text.split(/^@data\s*$/im);
      const rows = body.split(/\r?\n/).filter((line) => /^[^%\s]/.test(line));
      const labelOf = (row) => row.split(',').at(-1);
      const classes = [...new Set(rows.map(labelOf))];
      const noise = randomNormal.source(randomLcg(0.5))(0, 0.15);
      const copies = {
        real: (label) => label + noise(),
        string: (label, at) => `k${(label + Number(at % 50 === 7)) % classes.length}`,
      };
      for (const [type, copy] of Object.entries(copies)) {
        const declared = header.replace(/^@attribute/im, `@attribute extra ${type}\n@attribute`);
        const leaky = rows.map((row, at) => `${copy(classes.indexOf(labelOf(row)), at)},${row}`);
        expect(await leftOut(`${declared}@data\n${leaky.join('\n')}`)).toEqual(['extra leak']);
      }
    },
  );
});
