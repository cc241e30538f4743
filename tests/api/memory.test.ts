import { afterEach, expect, test, vi } from 'vitest';
import { Core } from '../../lib/bindings/worker/core.js';

const { Memory } = WebAssembly;
afterEach(() => vi.restoreAllMocks());

/** As iOS does with shared memory. */
function refuseAbove(megabytes) {
  vi.spyOn(WebAssembly, 'Memory').mockImplementation(function (pages) {
    if (pages.maximum > 16 * megabytes) throw new RangeError('Out of memory');
    return new Memory(pages);
  });
}

test('where 4 GB cannot be reserved, the module starts with less and states that limit', async () => {
  refuseAbove(300);
  const core = await Core.load(1);
  expect(core.status().byteLimit).toBe(256 * 2 ** 20);

  const cells = Array.from({ length: 500_000 }, (_, row) => row);
  const table = core.call('makeTable', { columns: [{ name: 'x', cells }] });
  const fill = () => cells.slice(0, 100).map(() => core.call('viewTable', { table }));
  expect(fill).toThrow(
    expect.objectContaining({
      code: 'too-large',
      message: expect.stringContaining('has 256 MB at most'),
    }),
  );
  expect(core.call('tableRows', { table, range: { start: 499_999 } })).toEqual([[499_999]]);
});

test('where even a little cannot, it says so', async () => {
  refuseAbove(64);
  await expect(Core.load(1)).rejects.toMatchObject({ code: 'too-large' });
});
