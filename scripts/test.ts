// Runs the test suites: all of them, or those named among core, threads, api and browser.
// `core:fusion` builds and runs the tests of one folder of the core.
import { availableParallelism } from 'node:os';
import { fail, root, run, runPackage } from './lib/shell.ts';
import { configure, runTool } from './lib/toolchain.ts';

function testNatively(preset: string, folder?: string): void {
  configure(preset);
  runTool('cmake', ['--build', '--preset', preset, ...(folder ? ['-t', `${folder}_test`] : [])]);
  const only = folder ? ['-L', `^${folder}$`] : [];
  runTool('ctest', ['--preset', preset, '-j', String(availableParallelism()), ...only]);
}

function testBuilt(project: string): void {
  run(process.execPath, ['scripts/build.ts']);
  runPackage('vitest', ['run', '--project', project]);
}

process.chdir(root);
if (!process.env.CREDENCE_DATA) {
  console.error('CREDENCE_DATA is not set, so the tests on public data sets will be skipped.');
}
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ['core', 'threads', 'api', 'browser']) {
  const [suite, folder] = name.split(':');
  if (suite === 'core') testNatively('asan', folder);
  else if (suite === 'threads') testNatively('tsan');
  else if (suite === 'api' || suite === 'browser') testBuilt(suite);
  else fail(`There is no suite "${name}". Use core, core:FOLDER, threads, api or browser.`);
}
