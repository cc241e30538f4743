import { afterAll, beforeAll, expect, test } from 'vitest';
import * as api from '../../lib/node.js';
import { blobsCsv } from '../support/tables.js';

const CSV = { name: 'blobs.csv', content: blobsCsv(60) };
const cyclic = { self: {} };
cyclic.self = cyclic;
const WRONG = [
  undefined,
  null,
  7.5,
  'no such thing',
  true,
  [null],
  [[1, 2]],
  { x: null },
  () => 1,
  new Map(),
  1n,
  cyclic,
];

const engine = api.createEngine({ threads: 1 });
/** Right arguments for each function. */
let calls;

beforeAll(async () => {
  const quick = { model: 'immunos1' };
  const table = await api.readTable(engine, CSV);
  const evaluation = await api.evaluate(engine, table, { models: [quick], folds: 2 });
  const model = await api.train(engine, table, quick);
  const selection = await api.selectFeatures(engine, table, { method: 'tpp-fca', folds: 2 });
  const log = { name: 'votes.csv', content: 'item,assessor,label\n1,a,x\n1,b,y\n2,a,y\n2,b,y\n' };
  const votes = await api.readVotes(engine, [log]);
  const fusion = await api.fuse(engine, votes);
  const masses = { sources: [{ masses: { a: 0.5, b: 0.5 } }] };
  const links = {
    name: 'links.csv',
    content: [...'abcdef'].map((it, at) => `${it}.com,${'bcabbc'[at]}.com\n`).join(''),
  };
  const list = { name: 'labels.csv', content: 'a.com,spam\nb.com,spam\nc.com,ham\nd.com,ham\n' };
  const crawl = await api.readCrawl(engine, { links: [links] });
  const features = await api.crawlFeatures(engine, crawl);
  const hosts = await api.labelHosts(engine, features, {
    lists: [await api.readHosts(engine, list)],
  });
  const learned = await api.learnFromHosts(engine, hosts, quick);
  const prose = (name, word) => ({
    name,
    content: Array.from({ length: 150 }, (_, at) => `${word}${at % 40} the`).join(' '),
  });
  const inputs = [prose('A_1.txt', 'a'), prose('B_1.txt', 'b'), prose('C_1.txt', 'c')];
  const { texts } = await api.readTexts(engine, inputs);
  const problem = { id: 'p', known: [texts[0]], questioned: texts[1] };
  const pairs = {
    name: 'pairs.jsonl',
    content: '{"id": 1, "pair": ["a", "b"], "same": true, "value": 1}',
  };
  const result = { result: 'immunos1' };

  const onEngine = {
    readTable: [CSV, {}],
    inspect: [table, {}],
    joinTables: [table, table, { leftKey: 'x0' }],
    viewTable: [table, {}],
    tableRows: [table, {}],
    tableCsv: [table],
    makeTable: [[{ name: 'x', cells: [1] }]],
    recogniseTable: [table],
    readVotes: [[log], {}],
    collectVotes: [[await api.readTable(engine, log)], {}],
    fuse: [votes, {}],
    decideLabels: [fusion, 0.5],
    reviewQueue: [fusion, 0.5],
    decidedLabels: [fusion, 0.5],
    itemDetails: [fusion, '1'],
    assessorDetails: [fusion, 'a'],
    combine: [masses, {}],
    compareRules: [masses, {}],
    readMasses: [CSV, {}],
    selectFeatures: [table, { folds: 2 }],
    conceptLattice: [selection.concepts, {}],
    projectionPlane: [table, {}],
    project: [await api.projectionPlane(engine, table), undefined],
    evaluate: [table, { models: [quick], folds: 2 }],
    forecastEvaluation: [table, {}],
    forecastTraining: [table, {}],
    decide: [evaluation, result],
    testedRows: [evaluation, {}],
    permutationImportance: [evaluation, result],
    train: [table, quick],
    withThreshold: [model, 0.5],
    saveModel: [model],
    loadModel: [{ name: 'model.json', content: await api.saveModel(engine, model) }],
    cellMap: [model, table],
    predict: [model, CSV, {}],
    predictFile: [model, CSV, {}],
    explain: [model, CSV, { row: 1 }],
    readCrawl: [{ links: [links] }, {}],
    readHosts: [list, {}],
    recogniseCrawlFiles: [[links]],
    crawlFeatures: [crawl, {}],
    findLeads: [features],
    labelHosts: [features, {}],
    learnFromHosts: [hosts, quick],
    rankHosts: [hosts, learned.model],
    hostNeighbourhood: [hosts, { host: 'a.com' }],
    readTexts: [inputs, {}],
    describeTexts: [texts, {}],
    findPassages: [texts, { phrase: ['the'] }],
    sketchGraphs: [problem, {}],
    wordGraph: [texts, {}],
    verify: [problem, {}],
    verifyProblems: [[problem], {}],
    readProblems: [[pairs], {}],
    scoreAnswers: [[{ value: 1, same: true }]],
    scoreAnswerFile: [{ answers: pairs, truth: pairs }, {}],
    attribute: [[texts[0]], { corpus: texts }],
    rollingStyle: [texts[0], {}],
    listModels: [],
    listFusionMethods: [],
    listCombinationRules: [],
    listSelectMethods: [],
    listAuthorshipMethods: [],
    crawlParameters: [],
  };
  calls = {
    ...Object.fromEntries(
      Object.entries(onEngine).map(([name, given]) => [name, [engine, ...given, {}]]),
    ),
    createEngine: [{}],
    answerLines: [await api.verifyProblems(engine, [problem])],
    lackOfLabels: [hosts],
    crawlNotes: [crawl, features],
    crawlOptionsOf: [model],
    nameAuthors: [texts],
  };
});
afterAll(() => engine.close());

/** These take anything. */
const TOLERANT = [
  'CredenceError',
  'describeError',
  'release',
  'releasing',
  'isModelFile',
  'isTextFile',
  'panRole',
];

async function outcome(name, given) {
  try {
    const result = await Reflect.get(api, name)(...given);
    if (name === 'tableCsv') await Array.fromAsync(result);
    return 'done';
  } catch (error) {
    return error instanceof api.CredenceError && error.code !== 'internal' ? 'refused' : error;
  }
}

test.for(Object.keys(api).filter((name) => !TOLERANT.includes(name)))(
  '%s refuses a wrong argument in any place',
  async (name) => {
    const right = calls[name];
    expect(await outcome(name, right)).toBe('done');
    for (const [at, given] of right.entries()) {
      for (const wrong of WRONG) {
        // An option may be left out, and an object with a field of no meaning is still an object.
        const mayDo =
          wrong === undefined || (wrong?.constructor === Object && given?.constructor === Object);
        const allowed = mayDo ? ['done', 'refused'] : ['refused'];
        expect(allowed, `argument ${at}, wrong value ${WRONG.indexOf(wrong)}`).toContainEqual(
          await outcome(name, right.with(at, wrong)),
        );
      }
    }
  },
);

test('the message names the argument', async () => {
  await expect(api.evaluate(engine, null)).rejects.toThrow('table must be a result of this engine');
  await expect(api.readTable(engine, [[1, 2]])).rejects.toThrow('An input must be a File');
  const [, model] = calls.saveModel;
  await expect(api.evaluate(engine, model)).rejects.toThrow(
    'table was released, or is of another kind',
  );
});

test('an unknown option is refused at any depth, but a record may come back with more in it', async () => {
  const [, table] = calls.inspect;
  const where = [{ column: 'class', equals: 'a', not: true }];
  await expect(api.viewTable(engine, table, { where })).rejects.toThrow('no option "not"');
  const [, [problem]] = calls.verifyProblems;
  const { answers } = await api.verifyProblems(engine, [{ ...problem, same: true, genre: 'news' }]);
  expect(await api.scoreAnswers(engine, answers)).toMatchObject({ problems: 1 });
});
