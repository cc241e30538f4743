// Derives both sides of the contract from the headers that declare the jobs. CMake calls this with
// the folder to write to, and the headers.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root } from '../lib/shell.ts';
import { update } from '../lib/stale.ts';
import { installToolchain } from '../lib/toolchain.ts';
import { Contract } from './contract.ts';
import { writeCpp } from './cpp.ts';
import { readDeclarations } from './declarations.ts';
import { writeTypeScript } from './typescript.ts';

const [folder = '', ...headers] = process.argv.slice(2);
const stamp = join(folder, 'stamp');
const includes = headers.map((header) => `#include "${relative(root, header)}"\n`).join('');
update(join(folder, 'declarations.cpp'), includes);

const bin = join(installToolchain(), 'bin');
const dump = execFileSync(
  join(bin, 'python3'),
  [
    [
      join(bin, 'em++'),
      '-std=c++23',
      '-fsyntax-only',
      '-I',
      root,
      '-idirafter',
      join(bin, '../include'),
    ],
    ['-fparse-all-comments', '-Xclang', '-ast-dump=json', '-Xclang', '-ast-dump-filter=credence'],
    ['-MMD', '-MF', `${stamp}.d`, '-MT', stamp, join(folder, 'declarations.cpp')],
  ].flat(),
  { encoding: 'utf8', maxBuffer: Infinity },
);

const contract = new Contract(readDeclarations(dump));
const files = { 'jobs.cpp': writeCpp(contract, includes), ...writeTypeScript(contract) };
for (const [name, code] of Object.entries(files)) {
  update(
    join(folder, name),
    `// Written by scripts/contract from the jobs' declarations.\n${code}`,
  );
}
writeFileSync(stamp, '');
