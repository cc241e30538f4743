// What the paper's procedure scores on the two test splits. The whole grid takes minutes, for option C.
import * as api from '../../../lib/node.js';
import { PAN_CORPORA } from '../../../scripts/fit/fit.ts';
import { dataPath } from '../../support/data.js';
import { printTable } from '../measure.js';

/** Each option, and then the whole grid, with the rest of its setting chosen on the training split. */
const SETTINGS = [
  { option: 'A' },
  { option: 'B' },
  { option: 'B', undirected: true },
  { option: 'auto' },
];

export default async function paperVote() {
  const engine = api.createEngine();
  const rows = [];
  try {
    for (const name of ['en_essays', 'sp_articles']) {
      const read = (split) =>
        api.readProblems(engine, [dataPath(`authorship/pan14/${name}/${split}`)]);
      const [problems, calibrate] = [await read('test'), await read('train')];
      for (const set of SETTINGS) {
        const options = { preset: 'paper', set, calibrate };
        const { answers, scores } = await api.verifyProblems(engine, problems, options);
        const { option, similarity, threshold } = answers[0].vote;
        rows.push([
          PAN_CORPORA[name],
          `${set.option}${set.undirected ? ', undirected' : ''}`,
          `${option}, ${similarity}, ${threshold}`,
          `${(100 * scores.cAt1).toFixed(1)}%`,
        ]);
      }
    }
  } finally {
    engine.close();
  }
  printTable(['Test split', 'Option', 'Chosen for the first problem', 'Accuracy'], rows);
}
