// Scoring new rows with a model file.
import { loadModel, predict } from 'credence';
import { countOf } from '../../components/format';
import { engine } from '../../state/engine';
import { type Attempt, nameOf, specsOf, withFiles } from '../data/sources';
import { type FileSpec, scoringRecord } from '../records';
import { history, errors, type Scores } from '../state';

/** A lone file streams through the model. Several are loaded, to be joined. */
async function score(modelFile: File, attempt: Attempt): Promise<[Scores, FileSpec[]]> {
  const { parts, made, call } = attempt;
  // The scores get a model of their own, so that they can always be explained.
  const model = await loadModel(engine, modelFile, { signal: call.signal });
  made.push(model);
  const [lone] = specsOf(parts);
  if (lone && parts.length === 1) {
    attempt.reach(0);
    const predictions = await predict(engine, model, lone.file, lone.options, call);
    return [{ model, predictions, rows: lone }, [lone]];
  }
  const { table, sources, warnings } = await attempt.table(model.features);
  const predictions = await predict(engine, model, table, {}, call);
  predictions.warningDetails.unshift(...warnings);
  for (const source of sources) source.table.handle.release();
  return [{ model, predictions, rows: table }, specsOf(sources)];
}

/** Scores the files, joined by id. Gives whether it did. */
export async function scoreJoined(model: File, parts: FileSpec[]): Promise<boolean> {
  const name = nameOf(parts);
  const done = await withFiles(`Scoring ${name}`, parts, async (attempt) => {
    const [made, tables] = await score(model, attempt);
    const { rows } = made.predictions;
    history.add({
      title: `Scores for ${name}`,
      outcome: countOf(rows, 'row'),
      value: { kind: 'scores', made, name },
      record: scoringRecord({ kind: 'scoring', model, tables }, made.model, rows),
    });
    return true;
  });
  return done ?? false;
}

/** Files that each have all the features are scored in turn. Otherwise they are joined by id. */
export async function scoreFiles(model: File, parts: FileSpec[]): Promise<void> {
  for (const [index, part] of parts.entries()) {
    if (await scoreJoined(model, [part])) continue;
    const lacksColumns = errors.get().error?.option === 'join';
    if (lacksColumns && index === 0 && parts.length > 1) await scoreJoined(model, parts);
    return;
  }
}
