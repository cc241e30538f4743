// The samples, which the build makes from State of the Union addresses.
import { perform } from '../state/activity';
import { fetchSample } from '../state/files';
import { jobOf } from './jobs';
import { runJob } from './runs';
import { EMPTY, errors, type Question, setup, workspace } from './state';
import { addTexts, loadProblems } from './texts/load';

export const SAMPLE_CREDIT =
  'The samples are State of the Union addresses by Presidents of the United States, in the public domain.';

const FILES: Record<Question, string[]> = {
  verification: ['known.zip', 'questioned.txt', 'others.zip'],
  attribution: ['corpus.zip', 'unknown.zip'],
  batch: ['problems.zip', 'training.zip'],
};

export async function runSample(question: Question): Promise<void> {
  const files = await perform('Fetching the sample', errors, ({ signal }) =>
    Promise.all(FILES[question].map((name) => fetchSample(`authorship/${name}`, signal))),
  );
  if (!files) return;
  workspace.update({ ...EMPTY, question: 'verification' });
  if (question === 'batch') {
    await loadProblems('batch', files.slice(0, 1));
    await loadProblems('calibrate', files.slice(1));
  } else {
    await addTexts(files.map((file) => ({ file })));
  }
  workspace.update({ hasSample: true });
  const job = jobOf(workspace.get(), setup.get());
  if (typeof job !== 'string') await runJob(job);
}
