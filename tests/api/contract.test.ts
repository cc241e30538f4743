import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { scratch } from '../support/scratch.js';

const files = scratch();
afterAll(() => files.remove());

describe('a declaration', () => {
  function derive(declarations) {
    const header = files.write(
      'jobs.h',
      `#include "core/jobs/job.h"\nnamespace credence::jobs {\n${declarations}\n}`,
    );
    const { stderr } = spawnSync(
      process.execPath,
      ['scripts/contract/main.ts', files.folder, header],
      { encoding: 'utf8' },
    );
    const read = (name) => readFileSync(files.path(name), 'utf8').replace(/\s+/g, ' ');
    return { stderr, read };
  }

  test('gives the types, their comments and the function', () => {
    const { stderr, read } = derive(`
      enum class Order {
        kDayFirst,
        kOdd,  // "so"
      };
      struct WalkOptions {
        Within<1, 9> step_count = 3;  // How far.
        std::optional<Order> order;
      };
      // Where it led.
      struct Walk {
        MaybeNumber length = 0;
        std::vector<Nullable<std::string>> class_;
      };
      // Goes for one.
      Job<Walk> GetWalk(double pace, const WalkOptions& options, const Context& context);`);
    expect(stderr).toBe('');
    expect(read('types.ts')).toContain("export type Order = 'day-first' | 'so';");
    expect(read('types.ts')).toContain(
      '/** How far. From 1 to 9. 3 by default. */ stepCount?: number; order?: Order;',
    );
    expect(read('types.ts')).toContain(
      '/** Where it led. */ export interface Walk { length: number | null; class: (string | null)[]; }',
    );
    expect(read('api.ts')).toContain(
      '/** Goes for one. */ export function walk(engine: Engine, pace: number, options?: WalkOptions, call?: CallOptions): Promise<Walk>',
    );
  });

  test('loses no comment to a wrapped default, which Clang would not attach to its field', () => {
    const wrapped = (path) => /=\n.*; +\/\//.test(readFileSync(path, 'utf8'));
    expect(globSync('core/**/*.h').filter(wrapped)).toEqual([]);
  });

  test('is refused if a field cannot cross', () => {
    expect(derive('struct Walk { int* steps; }; Job<Walk> Go();').stderr).toContain(
      'credence::jobs::Walk has a int *, which cannot cross',
    );
  });
});

test('a misspelt job, option or field fails the type check, on either side of the worker', () => {
  const right = [
    "(await run(engine, 'evaluate', { table, options: { folds: 3 } })).results[0]?.auc.value",
    "core.call('takeBatch', { reader: core.call('openReader', { firstLine: 1 }) }).rows",
    "(await run(engine, 'readTable', { source, options: { encoding: 'utf-8' } })).format",
  ];
  const typos = [
    [0, "'evaluate'", "'evalute'"],
    [0, 'folds', 'fold'],
    [0, 'auc', 'aux'],
    [1, 'takeBatch', 'take'],
    [1, 'firstLine', 'first'],
    [1, 'reader:', 'table:'],
    [2, 'encoding', 'coding'],
    [2, 'format', 'formt'],
  ] as const;
  const lines = [...right, ...typos.map(([at, word, typo]) => right[at].replace(word, typo))];
  const type = (path, name) => `import('${resolve('wasm', path)}').${name}`;
  const given = [
    `declare const run: typeof ${type('api/run.js', 'run')}, engine: ${type('node.js', 'Engine')}`,
    `table: ${type('node.js', 'Table')}, core: ${type('bindings/worker/core.js', 'Core')}`,
    'source: { name: string; path: string }; export {};',
  ];
  files.write('program.mts', [...lines.map((line) => `void ${line};`), given.join()].join('\n'));
  const compilerOptions = {
    module: 'preserve',
    noEmit: true,
    typeRoots: [resolve('node_modules/@types')],
  };
  const include = ['program.mts', resolve('wasm/**/*.d.ts')];
  files.write(
    'tsconfig.json',
    JSON.stringify({ extends: resolve('tsconfig.base.json'), compilerOptions, include }),
  );

  const { stdout } = spawnSync(resolve('node_modules/.bin/tsc'), {
    cwd: files.folder,
    encoding: 'utf8',
  });
  const refused = new Set(stdout.match(/^\S+\(\d+/gm));
  expect([...refused]).toEqual(typos.map((_, at) => `program.mts(${right.length + at + 1}`));
});
