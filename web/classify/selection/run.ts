// Selecting features, as a run of the Classify workspace.
import { type FeatureSelection, projectionPlane, release, selectFeatures } from 'credence';
import { formatCount } from '../../components/format';
import { flags, type RunRecord } from '../../keep/record';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { dataSpec, type SelectionSpec, tableArguments } from '../records';
import { type Data, history, errors } from '../state';
import { chiefFigures, keptOf, METHOD_TITLES } from './wording';

function selectionRecord(spec: SelectionSpec, selection: FeatureSelection): RunRecord {
  const { method, folds } = selection;
  const { preset = 'default', set, seed = 1 } = spec.options;
  return {
    workspace: 'classify',
    summary: {
      method: METHOD_TITLES[method],
      verdict: `Keeps ${keptOf(selection)}`,
      figures: chiefFigures(selection),
      settings: { method, preset, folds, seed, ...set },
    },
    command: [
      'select',
      ...tableArguments(spec, spec.options),
      ...flags({ method, out: 'reduced.csv' }),
    ],
    spec,
  };
}

export async function runSelection(data: Data, options: SelectionSpec['options']): Promise<void> {
  await perform('Selecting features', errors, async (call) => {
    const selection = await selectFeatures(engine, data.table, { ...options, ...data.roles }, call);
    try {
      const plane = await projectionPlane(engine, data.table, data.roles, { signal: call.signal });
      history.add({
        title: `Features of ${data.name}`,
        outcome: `${formatCount(selection.selected.length)} of ${formatCount(selection.features.length)} kept`,
        value: { kind: 'selection', made: { selection, plane }, data },
        record: selectionRecord({ kind: 'selection', ...dataSpec(data), options }, selection),
      });
    } catch (error) {
      release(selection);
      throw error;
    }
  });
}
