import { afterAll, expect, test } from 'vitest';
import { simulateWeb } from '../../scripts/samples/crawl.ts';
import { aucOfRanking } from '../support/crawl.js';
import { accessibilityFaults, card, drop, exported, startSite } from '../support/page.js';

const site = await startSite();
afterAll(() => site.stop());

const answer = (page, text) => page.getByTestId('answer').filter({ hasText: text }).waitFor();
const press = (place, name) => place.getByRole('button', { name }).first().click();

test('the sample runs from crawl to ranking, learns from clicks, and its model ranks another crawl', async () => {
  const page = await site.open('#classify');
  await press(page, 'Try a simulated crawl');
  await answer(page, 'unlabelled hosts look like spam');
  const ranking = await exported(page, 'Export Ranking as CSV');
  expect(aucOfRanking(ranking, simulateWeb(11).truth)).toBeGreaterThan(0.9);
  expect(await accessibilityFaults(page)).toEqual([]);

  const top = ranking.split('\n')[1].split(',')[0];
  await card(page, 'Ranking').getByText(top, { exact: true }).click();
  const dialog = page.getByRole('dialog', { name: top });
  await dialog.locator('.crawl-chart circle').first().waitFor();
  expect(await exported(page, 'Export Link neighbourhood as SVG')).toContain(`${top}: score`);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(dialog, /^Spam/);
  await dialog.getByRole('tab', { name: 'Reasons' }).click();
  await dialog.getByText('What moved it').waitFor();
  await page.keyboard.press('Escape');

  await press(card(page, 'Label these next'), /^Not spam/);
  await press(page, 'Rank again');
  const left = (ranking.trim().split('\n').length - 3).toLocaleString('en');
  await answer(page, `of ${left} unlabelled`);
  expect(await exported(page, 'Export your labels')).toContain(`${top},spam\n`);

  const model = await exported(page, 'Save the model');
  const next = simulateWeb(12);
  await drop(page, [
    { name: 'next.csv', content: next.links },
    { name: 'next.warc', content: next.warc },
    { name: 'whitelist.txt', content: next.trusted },
    { name: 'blocklist.txt', content: next.spamSeeds },
    { name: 'model.json', content: model },
  ]);
  await page.getByText('A saved model, not tested here').waitFor();
  expect(aucOfRanking(await exported(page, 'Export Ranking as CSV'), next.truth)).toBeGreaterThan(
    0.9,
  );
  expect(site.faults).toEqual([]);
});

test('links alone give leads; fused labels follow, and the runs reopen elsewhere', async () => {
  const web = simulateWeb(13);
  const page = await site.open();
  await drop(page, [{ name: 'export.csv', content: web.links }]);
  await answer(page, 'Leads to look into');
  await card(page, 'Dense reciprocal groups').getByText('not verdicts').waitFor();
  expect(await page.getByRole('button', { name: 'Rank the hosts' }).isDisabled()).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('link', { name: 'Labels' }).click();
  const votes = web.labels.replace(/^.*\n/, '').replace(/(.+),(.+)/g, '$1,a,$2\n$1,b,$2\n$1,c,$2');
  await page.getByText('Which judgement is right?').waitFor();
  await drop(page, [{ name: 'votes.csv', content: `host,assessor,label\n${votes}` }]);
  await press(page, /^Fuse/);
  await press(page, 'Use these labels in Classify');
  await answer(page, 'ready to rank');
  await press(page, 'Rank the hosts');
  await answer(page, 'like spam');
  const ranked = await page.getByTestId('answer').textContent();
  await press(page, /^Evaluate/);
  await answer(page, 'of “spam”');
  const evaluated = await page.getByTestId('answer').textContent();

  await press(page, 'Your work');
  const content = await exported(page, 'Export the project');
  for (const [run, text] of [
    [/Hosts of/, ranked],
    [/ on export/, evaluated],
  ]) {
    const elsewhere = await site.open();
    await drop(elsewhere, [{ name: 'project.credence', content }]);
    await press(elsewhere, run);
    await press(elsewhere, 'Reopen and explore');
    await answer(elsewhere, text);
    await elsewhere.close();
  }
  expect(site.faults).toEqual([]);
});

test('a list that cannot be read is put right where it stands', async () => {
  const page = await site.open('#classify');
  const content = 'first,second,third\na.com/1,a.com/2,b.com\na.com/2,a.com/3,c.com\n';
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Open a crawl'),
  ]);
  await picker.setFiles({ name: 'odd.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
  await page.getByRole('alert').getByText('which two columns').waitFor();
  await page.getByLabel('Column of sources').fill('first');
  await page.getByLabel('Column of targets').fill('third');
  await press(page, 'Read again');
  await page.getByText('covers one site only').waitFor();
  expect(site.faults).toEqual([]);
});
