import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN, fitConstants } from '../../scripts/fit/fit.ts';
import { dataPath, hasData } from '../support/data.js';

// The time is that of compiling the fitting module.
test.skipIf(!hasData)(
  'refitting gives the constants that are committed',
  { timeout: 900_000 },
  async () => {
    const { source } = await fitConstants(dataPath(''));
    expect(source, 'npm run fit').toBe(readFileSync(BUILT_IN, 'utf8'));
  },
);

test('the product has none of the code that fits them', () => {
  const module = readFileSync('lib/bindings/module/credence.wasm');
  expect(module.includes('There is no job')).toBe(true);
  expect(module.includes('too few problems to fit')).toBe(false);
});
