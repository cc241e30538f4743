// Tables as people save them, through the API. The dialects' details are in tests/core/table.
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { createEngine, makeTable, readTable, tableCsv, tableRows } from '../../lib/node.js';
import { workbook } from '../support/workbook.js';

const engine = createEngine({ threads: 2 });
afterAll(() => engine.close());

const read = (content, options = {}) => readTable(engine, { name: 'table', content }, options);

/** The names, then the rows. */
async function cells(content, options = {}) {
  const table = await read(content, options);
  return [table.columns.map(({ name }) => name), ...(await tableRows(engine, table))];
}

const CLEAN = [
  ['id', 'größe', 'name', 'class'],
  ['007', 1200.5, "O'Brien", 'spam'],
  ['12345678901234567890', null, 'two\nlines', 'ham'],
  ['9', -0.25, 'a, "b"', 'spam'],
  ['10', 3, 'x', 'ham'],
];
const [NAMES, ...ROWS] = CLEAN;
const RECORDS = ROWS.map((row) => Object.fromEntries(NAMES.map((name, at) => [name, row[at]])));

function delimited(separator = ',', spell: (cell) => string = String, missing = '') {
  const write = (cell) => {
    const spelled = typeof cell === 'number' ? spell(cell) : (cell ?? missing);
    const isQuoted = /["\n]/.test(spelled) || spelled.includes(separator);
    return isQuoted ? `"${spelled.replaceAll('"', '""')}"` : spelled;
  };
  return CLEAN.map((row) => `${row.map(write).join(separator)}\n`).join('');
}

const CSV = delimited();
const ARFF = `% A comment
@RELATION 'the table'
@Attribute id string
@attribute größe integer [0,9]
@attribute "name" STRING
@attribute class {ham, spam}
@DATA
007,1200.5,'O\\'Brien',spam,
12345678901234567890, ?, "two\\nlines", ham % another
{0 9, 1 -0.25, 2 'a, "b"', 3 spam}
{0 10, 1 3, 2 x}, {1}
`;
const german = (number) => number.toLocaleString('de');
const utf16 = (content) => Buffer.from(`\ufeff${content}`, 'utf16le');
const lines = (records) => records.map((it) => JSON.stringify(it)).join('\r\n');
const byName = (of) =>
  Object.fromEntries(NAMES.map((name) => [name, of(RECORDS.map((it) => it[name]))]));

test.each([
  ['commas', CSV],
  ['semicolons, with decimal commas and thousands marks', delimited(';', german)],
  ['commas, with quoted decimal commas', delimited(',', german)],
  ['tabs, with thousands marks', delimited('\t', (it) => it.toLocaleString('en'))],
  ['full-width digits', CSV.replace('-0.25', '－０．２５')],
  ['bars', delimited('|')],
  ['runs of spaces', delimited('   ', String, 'NA')],
  ['UTF-8 with a byte-order mark', `\ufeff${CSV}`],
  ['UTF-16, little-endian', utf16(delimited('\t'))],
  ['UTF-16, big-endian', utf16(CSV).swap16()],
  ['Windows line ends', CSV.replaceAll('\n', '\r\n')],
  ['old Mac line ends, and none at the end', CSV.trimEnd().replaceAll('\n', '\r')],
  ['a title and a comment', `Hosts, 2007,,\n# made by a script\n\n${CSV}`],
  ['a # before the header', `# ${CSV}`],
  ['empty rows and trailing separators', `${CSV.replaceAll(/(class|am)\n/g, '$1,\n\n')},,,,\n`],
  ...['NA', 'null', '?', ' '].map((mark) => [
    `"${mark}" for missing`,
    delimited(',', String, mark),
  ]),
  ['a stray word among numbers', delimited(',', String, 'unknown')],
  ['labels that differ in case and spaces', CSV.replace('x,ham', 'x, HAM ')],
  ['ARFF', ARFF],
  ['a workbook', workbook({ Hosts: CLEAN })],
  ['a workbook with a title', workbook({ Notes: [['None']], Hosts: [['Hosts'], [], ...CLEAN] })],
  ['JSON records', JSON.stringify(RECORDS, null, 2)],
  ['JSON with an id as a number', JSON.stringify(RECORDS).replace(/"(\d{20})"/, '$1')],
  ['JSON records under a key', JSON.stringify({ count: 4, hosts: RECORDS })],
  ["JSON with Python's NaN", JSON.stringify(RECORDS).replace('null', 'NaN')],
  ['JSON rows', JSON.stringify(CLEAN)],
  ['JSON columns', JSON.stringify(byName((column) => column))],
  [
    "pandas' default JSON",
    JSON.stringify(byName((column) => Object.fromEntries(column.entries()))),
  ],
  ["pandas' split JSON", JSON.stringify({ columns: NAMES, index: [0, 1, 2, 3], data: ROWS })],
  ['JSON Lines with a key left out', lines(RECORDS).replace('"größe":null,', '')],
  ['gzip', gzipSync(CSV)],
  ['gzip of two members', Buffer.concat([gzipSync(CSV.slice(0, 30)), gzipSync(CSV.slice(30))])],
  ['gzipped ARFF', gzipSync(ARFF)],
  ['JSON Lines with old Mac line ends', lines(RECORDS).replaceAll('\n', '')],
  ['gzipped JSON Lines in UTF-16', gzipSync(utf16(lines(RECORDS)))],
])('%s: the same table as a clean file', async (_, content) => {
  expect(await cells(content)).toEqual(CLEAN);
});

test('columns with no header, no name, one name or no values', async () => {
  expect(await cells('1.5,a\n2.5,b\n3,a\n')).toEqual([
    ['column1', 'column2'],
    [1.5, 'a'],
    [2.5, 'b'],
    [3, 'a'],
  ]);
  expect(await cells(',x,x,none\n1,2,3,\n4,5,7,\n')).toEqual([
    ['column1', 'x', 'x_2', 'none'],
    [1, 2, 3, null],
    [4, 5, 7, null],
  ]);
});

test('LIBSVM fills the features that a row leaves out with 0', async () => {
  expect(await cells('+1 1:0.5 3:2 # a comment\n-1 qid:4 2:1e308\n')).toEqual([
    ['feature1', 'feature2', 'feature3', 'label'],
    [0.5, 0, 2, 1],
    [0, 1e308, 0, -1],
  ]);
});

test("a workbook's dates, flags, formulas and errors", async () => {
  const date = { xml: ' s="1"><v>39083</v>' };
  const sum = { xml: '><f>1+1</f><v>2</v>' };
  const error = { xml: ' t="e"><v>#DIV/0!</v>' };
  const rows = [
    ['day', 'seen', 'ratio'],
    [date, true, sum],
    [date, false, error],
  ];
  expect(await cells(workbook({ Sheet1: rows }))).toEqual([
    rows[0],
    ['2007-01-01', 'true', 2],
    ['2007-01-01', 'false', null],
  ]);
});

test('nested JSON objects become dotted columns', async () => {
  expect(await cells('[{"a":{"b":1},"c":[1,2]},{"d":"x"}]')).toEqual([
    ['a.b', 'c', 'd'],
    [1, '[1,2]', null],
    [null, null, 'x'],
  ]);
});

test.each([
  [Buffer.from(CSV, 'latin1'), 'is not UTF-8', { encoding: 'windows-1252' }, 1200.5],
  [Buffer.from('id,x\na,2\n', 'utf16le'), 'UTF-16', { encoding: 'utf-16le' }, 2],
  // 똠 is in the Windows extension of EUC-KR, which Node's own decoder lacks.
  [Buffer.from('id,x\na,\x8c\x63\n', 'latin1'), 'is not UTF-8', { encoding: 'euc-kr' }, '똠'],
  ['id;x\na;1,234\nb;5\n', '"1,234" may hold', { decimal: ',' }, 1.234],
])('an ambiguous file names the option that settles it: %#', async (content, cause, options, x) => {
  await expect(read(content)).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringContaining(cause),
    option: Object.keys(options)[0],
  });
  expect((await cells(content, options))[1][1]).toBe(x);
});

test.each([
  ['is empty', ''],
  ['is empty', '[]'],
  ['Line 3 opens a quote', 'a,b\n1,x\n2,"y\n'],
  ['is a PDF', '%PDF-1.7\n'],
  ['is a web page', '<!DOCTYPE html>'],
  ['not an .xlsx workbook', zipSync({ 'word/document.xml': new Uint8Array(9) })],
  ['damaged workbook', workbook({ Hosts: CLEAN }).subarray(0, 300)],
  ['cut short', gzipSync(CSV).subarray(0, -12)],
  ['line 2 is not valid JSON', '{"a":1}\n{"a":\n'],
  ['not valid JSON', '// exported today\n[\n  {"a": 1}\n]'],
  ['no table', '{\n"name": "credence"\n}'],
  ['Line 4, column "c": "z" is not among', '@relation r\n@attribute c {x,y}\n@data\nz\n'],
])('a file that is no table says why: %s', async (cause, content) => {
  await expect(read(content)).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringContaining(cause),
  });
});

describe('past a limit', () => {
  /** Gigabytes that take no memory. */
  const repeated = (head, piece, times) =>
    new Blob([head, ...Array(times).fill(new Blob([piece]))]);
  const many = (count, of) => Array.from({ length: count }, (_, at) => of(at));
  const stray = { address: 'XFD1048576', xml: '><v>1</v>' };
  const ids = (row) => `${many(10, (at) => `id${row}.${at}`)}\n`;

  test.each([
    ['the limit is 100000000', () => repeated('a,b\n', '1,2\n'.repeat(1e6), 1000)],
    ['rows and 100 columns', () => repeated('', `${many(100, () => 1.5)}\n`.repeat(1e4), 1000)],
    ['different texts', () => repeated('', many(5e4, ids).join(''), 750)],
    ['the limit is 100000.', () => `${many(100_001, (at) => `x${at}`)}\n`],
    ['the limit is 100000.', () => '1 2000000000:1.5\n'],
    ['100000 columns', () => '1 99999:1.5\n'.repeat(1e5)],
    ['columns', () => `${JSON.stringify({ ...many(9e4, () => 1) })}\n${'{"0":1}\n'.repeat(1e5)}`],
    ['longer than 32 MB', () => repeated(`a,b\n${'1,x\n'.repeat(30)}2,"`, 'y'.repeat(1e6), 4000)],
    ['nested more than 32 deep', () => `${'['.repeat(1e5)}${']'.repeat(1e5)}`],
    ['400 MB at most', () => repeated('[\n', '{"a":1},\n'.repeat(1e5), 500)],
    ['reaches cell XFD1048576', () => workbook({ Hosts: [...CLEAN, [stray]] })],
    [
      '200 times its size',
      () => repeated('', gzipSync(`1,${'x'.repeat(1e4)}\n`.repeat(100)), 3000),
    ],
  ])('a file is refused, and nothing stays: %s', async (limit, make) => {
    const before = await engine.status();
    await expect(read(make())).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining(limit),
    });
    const after = await engine.status();
    expect(after.handles).toBe(before.handles);
    expect(after.bytesInUse).toBeLessThan(before.bytesInUse + 1e6);
  });
});

test('an export holds no formula, and reads back as it was', async () => {
  const texts = ['=1+1', '@ann', '-x2', '+A1', "'=x", '# a', 'a;=1', '-', "'tis", '-1', '+1'];
  const numbers = [-1, -0.5, 1e308, 5e-324, 0.1 + 0.2, 2 ** 53 - 1, 1e21, null, 0, 7, -1e-7];
  const table = await makeTable(engine, [
    { name: '=name', cells: texts },
    { name: 'x', cells: numbers },
  ]);
  const csv = await text(tableCsv(engine, table));
  expect(csv).not.toMatch(/^"?([=@]|[+-][^\d,])/m);
  expect(csv).toContain('\n-1,7\n+1,');
  expect(await cells(csv)).toEqual([['=name', 'x'], ...texts.map((it, at) => [it, numbers[at]])]);
});
