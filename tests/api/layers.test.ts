import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCES = globSync('**/*.{cpp,h}', { cwd: 'core' }).map((path) => ({
  path,
  folder: path.split('/')[0],
  text: readFileSync(join('core', path), 'utf8'),
}));

test('a folder of the core includes only the folders that it builds on', () => {
  const reach = new Map();
  const declarations = readFileSync('core/CMakeLists.txt', 'utf8').matchAll(
    /^credence_library\((.+)\)/gm,
  );
  for (const [, names] of declarations) {
    const [folder, ...below] = names.split(' ');
    // A folder that is not declared yet has no entry, so a cycle throws here.
    reach.set(folder, new Set([folder, ...below.flatMap((name) => [...reach.get(name)])]));
  }

  const strays = SOURCES.flatMap(({ path, folder, text }) =>
    [...text.matchAll(/^#include "(?:core\/)?(\w+)/gm)]
      .filter(([, included]) => !reach.get(folder).has(included))
      .map(([, included]) => `${path} includes ${included}`),
  );
  expect(strays).toEqual([]);
});

test("all of a folder's code is in the folder's own namespace", () => {
  const strays = SOURCES.filter(({ folder, text }) => {
    const own = String.raw`namespace credence::(inline )?${folder}(::\w+)*`;
    const outside = text
      .replace(new RegExp(String.raw`^(${own}) \{$[^]*?^\}  // \1$`, 'gm'), '')
      .replace(/^(#|\/\/).*/gm, '');
    return outside.trim() !== '';
  });
  expect(strays.map(({ path }) => path)).toEqual([]);
});
