// Verification and attribution: quality for each kind of user, the guards, speed and scaling.
import { readdirSync } from 'node:fs';
import * as api from '../../../lib/node.js';
import { AUTHORED_CORPORA, fitConstants, PAN_CORPORA } from '../../../scripts/fit/fit.ts';
import { credenceJson } from '../../support/cli.js';
import { dataPath } from '../../support/data.js';
import { hasPythonPeer, median, medianOf, printTable, runPythonPeer } from '../measure.js';

const TESTED = ['en_essays', 'sp_articles'];
const SPLITS = [
  ...Object.keys(PAN_CORPORA).map((name) => [name, 'train']),
  ...TESTED.map((name) => [name, 'test']),
];

const pan = (name, split) => dataPath(`authorship/pan14/${name}/${split}`);
const corpus = (name) => dataPath(`authorship/${name}/corpus`);
const title = (name, split) => `${PAN_CORPORA[name]}, ${split}`;
const percent = (share) => `${Math.round(100 * share)}%`;
const seconds = (value) => `${value.toFixed(2)} s`;
const figures = (it) => [it.auc, it.cAt1, it.aucTimesCAt1].map((value) => value.toFixed(3));
const rates = (it) => [it.answered, it.falseSame, it.falseDifferent].map(percent).join(' / ');
const share = (items, test) => percent(items.filter(test).length / items.length);
const finds = (kind) => (answer) => answer.findings.some((finding) => finding.kind === kind);
const total = ({ seconds: { read, compute } }) => read + compute;

/** A training split is judged by its own other problems. */
async function calibrated(engine, read) {
  const rows = [];
  for (const [name, split] of SPLITS) {
    const [problems, calibrate] = [await read(name, split), await read(name, 'train')];
    const row = [title(name, split)];
    for (const method of ['combined', 'graph']) {
      const { scores } = await api.verifyProblems(engine, problems, { method, calibrate });
      row.push(...figures(scores));
    }
    rows.push(row);
  }
  printTable(['Calibrated', 'AUC', 'c@1', 'Product', 'graph: AUC', 'c@1', 'Product'], rows);
}

async function alone(engine, read) {
  const fit = await fitConstants(dataPath(''));
  const names = [
    ...Object.keys(PAN_CORPORA).map((name) => title(name, 'train')),
    ...Object.values(AUTHORED_CORPORA),
  ];
  const rows = fit.scores.map(({ fitted, heldOut }, at) => [
    names[at],
    rates(fitted),
    rates(heldOut),
  ]);
  for (const name of TESTED) {
    const { scores } = await api.verifyProblems(engine, await read(name, 'test'));
    rows.push([title(name, 'test'), rates(scores), '']);
  }
  printTable(['Nothing else', 'Answered / false same / false different', 'Corpus left out'], rows);
}

async function referenced(engine, read) {
  const textsOf = async (path) => (await api.readTexts(engine, [path])).texts;
  const nameless = async (name) =>
    (await textsOf(pan(name, 'train'))).map((text) => ({ ...text, author: undefined }));
  const cases = [
    ['en_essays', 'test', 'training essays', await nameless('en_essays')],
    ['sp_articles', 'test', 'training articles', await nameless('sp_articles')],
    ['en_essays', 'train', 'English novels', await nameless('en_novels')],
    ['en_essays', 'train', 'Federalist papers', await textsOf(corpus('federalist'))],
    ['en_novels', 'train', 'English essays', await nameless('en_essays')],
    ['du_reviews', 'train', 'Dutch essays', await nameless('du_essays')],
    ['du_essays', 'train', 'Dutch reviews', await nameless('du_reviews')],
    ['sp_articles', 'train', 'English essays', await nameless('en_essays')],
  ];
  const rows = [];
  for (const [name, split, label, reference] of cases) {
    const problems = await read(name, split);
    const { scores, answers } = await api.verifyProblems(engine, problems, { reference });
    const unused = share(answers, finds('reference-unused'));
    rows.push([title(name, split), label, unused, scores.aucTimesCAt1.toFixed(3), rates(scores)]);
  }
  const header = ['Reference', 'Set aside', 'AUC x c@1', 'Answered / false same / false different'];
  printTable(['Problems', ...header], rows);
}

async function attribution(engine) {
  const rows = [];
  const judge = async (label, texts, options, expected) => {
    const result = await api.attribute(engine, texts, options);
    const right = result.texts.filter(({ author }) => author === expected).length;
    const { rankedFirst, texts: tried, noneWhenAbsent } = result.leaveOneOut;
    const answer = `${right} of ${texts.length}: ${expected ?? 'none'}`;
    rows.push([label, answer, `${rankedFirst} of ${tried}`, `${noneWhenAbsent} of ${tried}`]);
  };
  const { texts: papers } = await api.readTexts(engine, [corpus('federalist')]);
  const by = (name) => papers.filter(({ author }) => author === name);
  const among = (...candidates) => ({ corpus: papers, candidates });
  await judge('Disputed papers', by('Disputed'), among('Hamilton', 'Madison', 'Jay'), 'Madison');
  await judge("Jay's papers, without Jay", by('Jay'), among('Hamilton', 'Madison'), null);
  const { texts: novels } = await api.readTexts(engine, [corpus('british_fiction')]);
  const [own, others] = [true, false].map((is) =>
    novels.filter(({ author }) => (author === 'Austen') === is),
  );
  await judge("Austen's novels, without Austen", own, { corpus: others }, null);
  const victorian = ({ author }) => ['Dickens', 'Eliot', 'Trollope'].includes(author);
  const outsiders = novels.filter((text) => !victorian(text));
  const few = { corpus: novels.filter(victorian) };
  await judge('Other novels, among Dickens, Eliot and Trollope', outsiders, few, null);
  printTable(['Attribution', 'Answer', 'Left out: ranked first', 'Author struck: none'], rows);
}

function speed() {
  if (!hasPythonPeer('numpy', 'sklearn')) return;
  const rows = TESTED.map((name) => {
    const [test, train] = [pan(name, 'test'), pan(name, 'train')];
    const run = () =>
      credenceJson(['verify', '--problems', test, '--calibrate', train, '--threads', '1']);
    const ours = medianOf(3, () => total(run()));
    const peer = runPythonPeer('verify_authors.py', [test, train]);
    // The peer has no guards.
    const gaps = run()
      .answers.filter(({ findings }) => findings.length === 0)
      .map(({ id, value }) => Math.abs(value - peer.values[id]));
    const apart = [median(gaps), Math.max(...gaps)].map((it) => it.toPrecision(1)).join(' / ');
    const ratio = `${(peer.seconds / ours).toFixed(1)}x`;
    return [title(name, 'test'), seconds(ours), seconds(peer.seconds), ratio, apart];
  });
  const header = ['Credence', 'NumPy and scikit-learn', 'Ratio', 'Median / largest gap in value'];
  printTable(['Files to answers, one thread', ...header], rows);
}

async function scaling(engine) {
  const folder = corpus('british_fiction');
  const paths = readdirSync(folder).map((name) => `${folder}/${name}`);
  const rows = [];
  for (const count of [3, 6, 11, paths.length]) {
    const [questioned, ...known] = paths.slice(0, count);
    const args = ['verify', '--questioned', questioned, '--known', ...known, '--threads', '1'];
    const time = medianOf(3, () => total(credenceJson(args)));
    const { texts } = await api.readTexts(engine, [questioned, ...known]);
    const millions = texts.reduce((sum, { words }) => sum + words, 0) / 1e6;
    api.release(texts);
    rows.push([count, millions.toFixed(2), seconds(time), seconds(time / millions)]);
  }
  printTable(['Novels', 'Million words', 'Reading and verifying', 'Per million'], rows);
}

export default async function authorship() {
  const engine = api.createEngine();
  const splits = new Map();
  const read = (name, split) => {
    const path = pan(name, split);
    if (!splits.has(path)) splits.set(path, api.readProblems(engine, [path]));
    return splits.get(path);
  };
  try {
    await calibrated(engine, read);
    await alone(engine, read);
    await referenced(engine, read);
    await attribution(engine);
    speed();
    await scaling(engine);
  } finally {
    engine.close();
  }
}
