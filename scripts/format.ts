// Formats the project's files, or those under the paths given.
import { installPackages } from './lib/packages.ts';
import { root, runPackage } from './lib/shell.ts';
import { CLANG_FORMATTED, forSources, PRETTIER_FORMATTED } from './lib/sources.ts';
import { runLinter } from './lib/toolchain.ts';

process.chdir(root);
installPackages();
forSources(CLANG_FORMATTED, (files) => {
  runLinter('clang-format', ['-i', ...files]);
});
forSources(PRETTIER_FORMATTED, (files) => {
  runPackage('prettier', ['--write', '--cache', '--log-level=warn', ...files]);
});
forSources(/\.py$/, (files) => {
  runLinter('ruff', ['format', '--no-cache', ...files]);
});
