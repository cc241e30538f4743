// Every run that the page knows of, and how much of each is on the device.
import { activities, pageErrors } from '../state/activity';
import { createStore } from '../state/store';
import * as device from './device';
import type { Snapshot } from './format';
import type { Bundle } from './record';
import { eraseSettings, readSetting, writeSetting } from './settings';

export interface Entry extends Bundle {
  /** `live` runs are in a workspace's history. The others came from the device or from a project. */
  origin: 'live' | 'device' | 'project';
  /** Whether all of it is on the device or in a project file. */
  safe: boolean;
}

export const archive = createStore<{
  /** Newest first. */
  entries: Entry[];
  /** Whether inputs may be kept. It ends with the tab, since the next user has not given it. */
  consent: boolean;
}>({ entries: [], consent: readSetting('consent', 'tab') === true });

const otherTabs = new BroadcastChannel('credence');

function setEntries(entries: Entry[]): void {
  archive.update({ entries: entries.toSorted((a, b) => b.run.at.localeCompare(a.run.at)) });
}

function edit(ids: string[], change: (entry: Entry) => Entry): void {
  setEntries(archive.get().entries.map((it) => (ids.includes(it.run.id) ? change(it) : it)));
}

async function onDevice(action: () => Promise<void>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const message = `This browser’s storage is ${full ? 'full' : 'blocked'}, so it was not changed. Your work is still in this tab: export a project, under “Your work”, to keep it.`;
    pageErrors.update({ error: { code: 'too-large', message } });
    return false;
  }
}

function summaryOnly({ run }: Bundle): Bundle {
  return { run: { ...run, details: undefined }, files: new Map() };
}

export function markSafe(entries: Entry[], safe = true): void {
  edit(
    entries.map(({ run }) => run.id),
    (entry) => ({ ...entry, safe }),
  );
}

async function store(entries: Entry[]): Promise<void> {
  const { consent } = archive.get();
  const stored = await onDevice(() => device.write(consent ? entries : entries.map(summaryOnly)));
  if (stored && consent) markSafe(entries);
}

export function addRun(bundle: Bundle): void {
  const entry: Entry = { ...bundle, origin: 'live', safe: false };
  setEntries([entry, ...archive.get().entries]);
  void store([entry]);
}

/** Attaches how a live run looks, so that it can be shown again without repeating it. */
export function addSnapshot(id: string, snapshot: Snapshot): void {
  edit([id], ({ run, ...entry }) => ({
    ...entry,
    run: { ...run, details: run.details && { ...run.details, snapshot } },
  }));
  if (archive.get().consent) void store(archive.get().entries.filter(({ run }) => run.id === id));
}

/** Lists a project's runs. They go on the device only with consent. */
export function addProject(bundles: Bundle[]): void {
  const { entries, consent } = archive.get();
  const whole = new Set(entries.filter(({ run }) => run.details).map(({ run }) => run.id));
  const added = bundles
    .filter(({ run }) => !whole.has(run.id))
    .map((it): Entry => ({ ...it, origin: 'project', safe: true }));
  const ids = new Set(added.map(({ run }) => run.id));
  setEntries([...added, ...entries.filter(({ run }) => !ids.has(run.id))]);
  if (consent) void store(added);
}

export function removeRun(id: string): void {
  setEntries(archive.get().entries.filter(({ run }) => run.id !== id));
  void onDevice(() => device.write([], [id]));
}

/** Giving consent stores this tab's inputs, and taking it back removes them. */
export async function setConsent(consent: boolean): Promise<void> {
  writeSetting('consent', consent, 'tab');
  archive.update({ consent });
  const own = archive.get().entries.filter(({ origin }) => origin !== 'device');
  if (!consent)
    markSafe(
      own.filter(({ origin }) => origin === 'live'),
      false,
    );
  await store(own);
}

function forget(): void {
  eraseSettings();
  const live = archive.get().entries.filter(({ origin }) => origin === 'live');
  archive.update({ consent: false, entries: live.map((entry) => ({ ...entry, safe: false })) });
}

/** Empties the device's store and this tab. Other tabs stop keeping inputs. */
export async function eraseEverything(): Promise<void> {
  otherTabs.postMessage('erase');
  forget();
  if (!(await onDevice(device.eraseAll))) return;
  removeEventListener('beforeunload', askBeforeLeaving);
  location.reload();
}

function askBeforeLeaving(event: Event): void {
  const unsaved = archive.get().entries.some(({ safe }) => !safe);
  if (unsaved || activities.get().running.length > 0) event.preventDefault();
}

/** Lists the device's runs. None is repeated until the user asks, so a bad one cannot trap them. */
export async function openArchive(): Promise<void> {
  otherTabs.onmessage = forget;
  addEventListener('beforeunload', askBeforeLeaving);
  // A blocked store has nothing to list, and is reported when there is something to keep.
  const bundles = await device.readAll().catch(() => []);
  const { entries } = archive.get();
  const known = new Set(entries.map(({ run }) => run.id));
  const found = bundles.filter(({ run }) => !known.has(run.id));
  setEntries([...entries, ...found.map((it): Entry => ({ ...it, origin: 'device', safe: true }))]);
}
