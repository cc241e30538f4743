// The C++ toolchain: conda-forge environments in a cache that all checkouts share.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { isStale } from './stale.ts';
import { fail, findProgram, root, run } from './shell.ts';

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'credence');

/** Creates the environment that `file` describes, unless it exists, and returns its folder. */
export function installEnvironment(file: string): string {
  if (process.platform === 'win32') {
    fail('Credence builds on Linux and macOS: on Windows, run `wsl --install` and build there.');
  }
  const path = join(root, file);
  const digest = createHash('sha256').update(readFileSync(path)).digest('hex');
  const prefix = join(cache, `env-${digest.slice(0, 12)}`);
  const complete = join(prefix, '.complete');
  if (existsSync(complete)) return prefix;

  const { MAMBA_EXE, CONDA_EXE } = process.env;
  const installer =
    findProgram(['micromamba', MAMBA_EXE, 'mamba', 'conda', CONDA_EXE]) ??
    fail(
      'Credence needs micromamba (or mamba or conda) to fetch its compiler: install it as ' +
        'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html describes.',
    );
  console.error(`Installing ${file} into ${prefix}. This happens once.`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  run(installer, ['env', 'create', '--yes', '--quiet', '--prefix', prefix, '--file', path]);
  writeFileSync(complete, '');
  return prefix;
}

/** Installs the compilers and libraries where they are missing, and returns their folder. */
export function installToolchain(): string {
  return installEnvironment('environment.yml');
}

/**
 * Runs a program of an environment. Only these get it on their PATH, because it may hold a `node`
 * and a `python` of its own.
 */
function runIn(
  environment: string,
  name: string,
  args: string[],
  variables?: NodeJS.ProcessEnv,
): void {
  const bin = join(environment, 'bin');
  const PATH = `${bin}${delimiter}${process.env.PATH ?? ''}`;
  run(join(bin, name), args, { ...process.env, ...variables, PATH });
}

/** Runs one of the toolchain's programs. */
export function runTool(name: string, args: string[]): void {
  runIn(installToolchain(), name, args, {
    EM_BINARYEN_ROOT: installEnvironment('environment-binaryen.yml'),
  });
}

/** Configures a CMake preset, unless that is done for this toolchain already. */
export function configure(preset: string): void {
  const ninja = join(root, 'build', preset, 'build.ninja');
  const inputs = ['environment.yml', 'environment-test.yml', 'CMakePresets.json'].map((file) =>
    join(root, file),
  );
  if (isStale(ninja, inputs)) runTool('cmake', ['--preset', preset, '--fresh']);
}

/** Runs one of the programs of environment-test.yml. */
export function runLinter(name: string, args: string[]): void {
  runIn(installEnvironment('environment-test.yml'), name, args);
}
