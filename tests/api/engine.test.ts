import { spawnSync } from 'node:child_process';
import { afterEach, beforeEach, expect, test } from 'vitest';
import {
  createEngine,
  evaluate,
  makeTable,
  readTable,
  release,
  releasing,
  tableRows,
  viewTable,
} from '../../lib/node.js';
import { blobsCsv } from '../support/tables.js';

const SMALL = { name: 'small.csv', content: blobsCsv(300) };
const QUICK = { models: ['airs2', 'twin-svm'], folds: 3 };

let engine;
beforeEach(() => {
  engine = createEngine({ threads: 2 });
});
afterEach(() => engine.close());

const curves = async (on, table, call?) =>
  (await evaluate(on, table, QUICK, call)).results.map(({ curve }) => curve);

test('a cancelled run stops, keeps its worker, and runs again on the same table', async () => {
  const table = await readTable(engine, { name: 'large.csv', content: blobsCsv(6000, 12) });
  const before = await curves(engine, table);
  await makeTable(engine, [{ name: 'witness', cells: [1] }]);
  const { handles } = await engine.status();

  const controller = new AbortController();
  const cancelled = evaluate(
    engine,
    table,
    { models: ['csca'], folds: 100 },
    { signal: controller.signal, onProgress: () => controller.abort() },
  );
  await expect(cancelled).rejects.toMatchObject({ code: 'cancelled' });
  // A new worker would have no handles, and a finished run one more.
  expect((await engine.status()).handles).toBe(handles);
  expect(await curves(engine, table)).toEqual(before);
});

test('a call that is aborted while it waits never runs', async () => {
  const signal = AbortSignal.abort();
  await expect(readTable(engine, SMALL, {}, { signal })).rejects.toMatchObject({
    code: 'cancelled',
  });
  expect((await engine.status()).handles).toBe(0);
});

test('handles are rebuilt after the worker ends, even from released ingredients', async () => {
  const table = await readTable(engine, SMALL);
  const sorted = await viewTable(engine, table, { sortBy: 'x1' });
  const rows = await tableRows(engine, sorted);
  release(table);
  await engine.status();
  engine.close();

  expect(await tableRows(engine, sorted)).toEqual(rows);
  expect((await engine.status()).handles).toBe(1);
  await expect(tableRows(engine, table)).rejects.toMatchObject({ code: 'bad-option' });
});

test('`using` releases a handle, or all of a result', async () => {
  {
    const table = await readTable(engine, SMALL);
    using _table = table.handle;
    using _views = releasing([await viewTable(engine, table), await viewTable(engine, table)]);
    expect((await engine.status()).handles).toBe(3);
  }
  expect((await engine.status()).handles).toBe(0);
});

test('a handle of another engine is refused', async () => {
  const other = createEngine({ threads: 1 });
  const table = await readTable(other, SMALL);
  await readTable(engine, SMALL);
  await expect(tableRows(engine, table)).rejects.toThrow('another engine');
  other.close();
});

test('the number of threads does not change the answer', async () => {
  const expected = await curves(engine, await readTable(engine, SMALL));
  for (const threads of [1, 5]) {
    const other = createEngine({ threads });
    expect((await other.status()).threads).toBe(threads);
    expect(await curves(other, await readTable(other, SMALL))).toEqual(expected);
    other.close();
  }
});

test('progress rises to one', async () => {
  const heard = [];
  await curves(engine, await readTable(engine, SMALL), { onProgress: (done) => heard.push(done) });
  expect(heard.length).toBeGreaterThan(3);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect(heard.at(-1)).toBe(1);
});

test('an unknown option is an error with a code, and the engine goes on', async () => {
  const table = await readTable(engine, SMALL);
  await expect(evaluate(engine, table, { fold: 3 })).rejects.toMatchObject({
    name: 'CredenceError',
    code: 'bad-option',
    message: expect.stringContaining('"fold"'),
  });
  expect(await tableRows(engine, table)).toHaveLength(300);
});

test('a hundred runs in a row leave memory as it was', async () => {
  const cycle = async () => {
    const table = await readTable(engine, SMALL);
    release([await evaluate(engine, table, QUICK), table]);
    return engine.status();
  };
  const first = await cycle();
  let last = first;
  for (let run = 0; run < 100; run++) last = await cycle();
  expect(last.handles).toBe(0);
  // A leak of one small object a run would show.
  expect(last.bytesInUse - first.bytesInUse).toBeLessThan(1600);
});

test('work above 2 GB gives the same answers, and past 4 GB a refusal', async () => {
  const input = { name: 'high.csv', content: blobsCsv(3000, 20) };
  const low = await readTable(engine, input);
  const expected = await curves(engine, low);

  // Ever smaller ballast, so that no gap is left below 2 GB for the table to fall into.
  const cells = Array.from({ length: 1_000_000 }, (_, row) => row);
  const block = await makeTable(engine, [{ name: 'ballast', cells }]);
  const ballast = [];
  while ((await engine.status()).bytesInUse < 2.3e9)
    ballast.push(await viewTable(engine, block, {}));
  for (let copy = 0; copy < 200; copy++) ballast.push(await viewTable(engine, low, {}));

  const high = await readTable(engine, input);
  expect(await curves(engine, high)).toEqual(expected);
  expect((await tableRows(engine, ballast.at(-201), { start: 999_999 }))[0]).toEqual([999_999]);

  const exhaust = async () => {
    for (let copy = 0; copy < 300; copy++) ballast.push(await viewTable(engine, block, {}));
  };
  await expect(exhaust()).rejects.toMatchObject({ code: 'too-large' });
  release(ballast);
  expect(await curves(engine, high)).toEqual(expected);
});

test('an idle engine lets its process end', () => {
  const script = `import { createEngine } from 'credence'; console.log((await createEngine().status()).handles)`;
  const options = { encoding: 'utf8', timeout: 60_000 } as const;
  expect(spawnSync(process.execPath, ['--input-type=module', '-e', script], options)).toMatchObject(
    { status: 0, stdout: '0\n' },
  );
});
