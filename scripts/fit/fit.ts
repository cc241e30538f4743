// Fits the constants that verification uses when it has no labels. It needs a build of lib/.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { VerificationScores } from '../../wasm/node.js';
import { buildModule } from '../lib/module.ts';
import { root } from '../lib/shell.ts';
import { installEnvironment } from '../lib/toolchain.ts';

export const BUILT_IN = 'core/authorship/verify/built_in.cpp';

export const PAN_CORPORA = {
  du_essays: 'Dutch essays',
  du_reviews: 'Dutch reviews',
  en_essays: 'English essays',
  en_novels: 'English novels',
  gr_articles: 'Greek articles',
  sp_articles: 'Spanish articles',
};

/** In the Federalist papers one house style hides three authors, which no PAN corpus tests. */
export const AUTHORED_CORPORA = {
  federalist: 'Federalist papers',
  british_fiction: 'British novels',
};

/** FittedConstants in jobs.h. */
interface Fitted {
  source: string;
  scores: { fitted: VerificationScores; heldOut: VerificationScores }[];
}

const built = (path: string): Promise<unknown> => import(join(root, path));

/** On the training splits of PAN_CORPORA, then on AUTHORED_CORPORA. `source` is that of BUILT_IN. */
export async function fitConstants(data: string): Promise<Fitted> {
  buildModule('fit_module', 'build/fit');
  const module = (await built(
    'build/fit/credence.js',
  )) as typeof import('../../wasm/bindings/module/credence.js');
  const { Core } = (await built(
    'lib/bindings/worker/core.js',
  )) as typeof import('../../wasm/bindings/worker/core.js');
  const { TASKS } = (await built(
    'lib/readers/tasks.js',
  )) as typeof import('../../wasm/readers/tasks.js');
  const { DISK } = (await built(
    'lib/readers/files/disk.js',
  )) as typeof import('../../wasm/readers/files/disk.js');
  const { nameAuthors } = (await built('lib/node.js')) as typeof import('../../wasm/node.js');

  const core = await Core.load(1, module.default);
  const scope = { ...DISK, core, report: () => undefined, emit: () => Promise.resolve() };
  const folder = (...names: string[]): { sources: { name: string; path: string }[] } => {
    const path = join(data, 'authorship', ...names);
    return { sources: [{ name: path, path }] };
  };
  const corpora: object[] = [];
  for (const name of Object.keys(PAN_CORPORA)) {
    const { problems } = await TASKS.readPan(folder('pan14', name, 'train'), scope);
    corpora.push({ problems });
  }
  for (const name of Object.keys(AUTHORED_CORPORA)) {
    const texts = nameAuthors((await TASKS.readCollection(folder(name, 'corpus'), scope)).texts);
    corpora.push({
      texts: texts.filter(({ author }) => author !== 'Disputed' && author !== 'Joint'),
    });
  }
  const { source, scores } = core.exchange('fitConstants', { corpora }) as Fitted;
  const formatter = join(installEnvironment('environment-test.yml'), 'bin/clang-format');
  const options = { input: source, cwd: root, encoding: 'utf8' } as const;
  return { source: execFileSync(formatter, [`--assume-filename=${BUILT_IN}`], options), scores };
}
