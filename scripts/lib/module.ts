// What the build takes from CMake: a WebAssembly module, and the TypeScript that faces it.
import { globSync, readFileSync } from 'node:fs';
import { update } from './stale.ts';
import { configure, runTool } from './toolchain.ts';

function buildTarget(target: string): void {
  configure('wasm');
  runTool('cmake', ['--build', 'build/wasm', '--target', target]);
}

/** Writes wasm/generated/. It compiles nothing. */
export function buildContract(): void {
  buildTarget('contract/stamp');
  for (const name of globSync('*.ts', { cwd: 'build/wasm/contract' })) {
    update(`wasm/generated/${name}`, readFileSync(`build/wasm/contract/${name}`));
  }
}

export function buildModule(target: string, folder: string): void {
  buildTarget(target);
  const from = `build/wasm/${target}/credence`;
  update(`${folder}/credence.wasm`, readFileSync(`${from}.wasm`));
  // Emscripten imports Node's own modules with a top-level await, which bundlers refuse in a worker.
  const loader = readFileSync(`${from}.js`, 'utf8');
  update(
    `${folder}/credence.js`,
    loader.replaceAll(/await import ?\(/g, 'process.getBuiltinModule('),
  );
}
