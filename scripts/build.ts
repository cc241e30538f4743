// Builds the module and the API into lib/ and the site into dist/. Steps that are up to date are
// skipped. --quick links without wasm-opt, and --no-site stops after lib/.
import { chmodSync, existsSync, globSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { buildContract, buildModule } from './lib/module.ts';
import { installPackages, unlinkTemporaryClone } from './lib/packages.ts';
import { root, runPackage } from './lib/shell.ts';
import { update, whenStale } from './lib/stale.ts';
import { installToolchain } from './lib/toolchain.ts';

interface SampleFile {
  name: string;
  content: string | Uint8Array;
}

/** PDF.js's character maps as one module, which Node and any bundler can load on demand. */
function buildCharacterMaps(): void {
  const folder = 'node_modules/pdfjs-dist/cmaps';
  const names = globSync('*.bcmap', { cwd: folder }).sort();
  const maps = names.map((name) => [name, readFileSync(`${folder}/${name}`, 'base64')]);
  const licence = `/*!\n${readFileSync(`${folder}/LICENSE`, 'utf8')}*/`;
  const json = JSON.stringify(Object.fromEntries(maps));
  update('lib/readers/texts/character-maps.js', `${licence}\nexport default ${json};\n`);
}

function buildApi(): void {
  for (const file of globSync('lib/**/*.{js,ts}', { exclude: ['lib/bindings/module'] })) {
    rmSync(file);
  }
  // `npm run lint` checks the types.
  runPackage('tsc', ['--project', 'wasm', '--noCheck']);
  buildCharacterMaps();
  runPackage('rolldown', ['--config', '--log-level=warn']);
  chmodSync('lib/cli/main.js', 0o755);
}

/** Each script in scripts/samples/ returns the files of one folder in public/samples/. */
async function buildSamples(): Promise<void> {
  rmSync('public/samples', { recursive: true, force: true });
  for (const script of readdirSync('scripts/samples')) {
    const module = (await import(`./samples/${script}`)) as { default: () => SampleFile[] };
    for (const { name, content } of module.default()) {
      update(`public/samples/${basename(script, '.ts')}/${name}`, content);
    }
  }
}

const { values } = parseArgs({
  options: { quick: { type: 'boolean' }, 'no-site': { type: 'boolean' } },
});
process.chdir(root);
unlinkTemporaryClone();
installToolchain();
installPackages();
if (!existsSync('build/wasm'))
  console.error('Compiling the core. The first build takes several minutes.');
buildContract();
buildModule(values.quick ? 'module_quick' : 'module', 'lib/bindings/module');
const apiInputs = ['wasm', 'tsconfig.base.json', 'rolldown.config.ts', 'package-lock.json'];
await whenStale('lib/.built', apiInputs, buildApi);
if (!values['no-site']) {
  await whenStale('public/samples/.built', ['scripts/samples'], buildSamples);
  await whenStale('dist/.built', ['lib', 'web', 'public', 'vite.config.ts'], () => {
    runPackage('vite', ['build']);
  });
}
