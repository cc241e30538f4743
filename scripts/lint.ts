// Checks the format, lint and types of the project's files, or of those under the paths given.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildContract } from './lib/module.ts';
import { installPackages } from './lib/packages.ts';
import { root, runPackage } from './lib/shell.ts';
import { CLANG_FORMATTED, forSources, PRETTIER_FORMATTED } from './lib/sources.ts';
import { configure, installToolchain, runLinter, runTool } from './lib/toolchain.ts';

/** Runs clang-tidy on the bindings, with the flags that Emscripten adds to a compile. */
function tidyBindings(files: string[]): void {
  const bin = join(installToolchain(), 'bin');
  const flags = execFileSync(join(bin, 'python3'), [join(bin, 'em++'), '--cflags', '-pthread']);
  const includes = ['-I.', '-idirafter', join(bin, '../include')];
  const compile = ['-std=c++23', ...flags.toString().trim().split(' '), ...includes];
  runLinter('clang-tidy', ['--quiet', ...files, '--', ...compile]);
}

process.chdir(root);
installPackages();
forSources(CLANG_FORMATTED, (files) => {
  runLinter('clang-format', ['--dry-run', '--Werror', ...files]);
});
forSources(PRETTIER_FORMATTED, (files) => {
  runPackage('prettier', ['--check', '--cache', ...files]);
});
forSources(/^(wasm|web|scripts)\/.*\.(tsx?|js)$/, () => {
  buildContract();
  runPackage('tsc', ['--project', '.']);
});
forSources(/\.(tsx?|js)$/, (files) => {
  runPackage('oxlint', files);
});
forSources(/\.css$/, (files) => {
  runPackage('stylelint', files);
});
forSources(/\.py$/, (files) => {
  runLinter('ruff', ['format', '--no-cache', '--check', ...files]);
  runLinter('ruff', ['check', '--no-cache', ...files]);
});
forSources(/^\.ci\/run$|\.sh$/, (files) => {
  runLinter('shellcheck', files);
});
forSources(/^\.github\/workflows\//, (files) => {
  runLinter('actionlint', files);
});
forSources(/^wasm\/.*\.cpp$/, tidyBindings);
forSources(/^(core|scripts|tests)\/.*\.cpp$/, (files) => {
  configure('fuzz');
  runTool('cmake', ['--build', 'build/fuzz', '--target', 'build.ninja']);
  const patterns = files.map((file) => join(root, file));
  runLinter('run-clang-tidy', ['-quiet', '-p', 'build/fuzz', ...patterns]);
});
