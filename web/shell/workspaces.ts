// The three workspaces, each loaded when it is first needed.
import type { ComponentType } from 'react';
import { createStore } from '../state/store';

/** `yes`: plainly its kind of input. `maybe`: it could use them, as Labels can a truth file. */
export type Fit = 'yes' | 'maybe' | 'no';

/** What a workspace's index exports as its default. */
export interface Workspace {
  View: ComponentType;
  /** Judges files that were dropped or pasted on the page, from their names and first bytes. */
  fit: (files: File[]) => Promise<Fit>;
  /** Takes them in. It shows its own failures. */
  receive: (files: File[]) => Promise<unknown>;
  /** Loads its sample and gives a first result. */
  runSample: () => Promise<unknown>;
  /** Loads the inputs of a `RunRecord.spec` and repeats its run. */
  reopen: (spec: object) => Promise<unknown>;
}

interface Listing {
  title: string;
  question: string;
  offer: string;
  load: () => Promise<{ default: Workspace }>;
}

export const WORKSPACES = {
  labels: {
    title: 'Labels',
    question: 'Which judgement is right?',
    offer:
      'Bring a log of who said what about which item. Get one label an item, with its uncertainty, and each assessor’s reliability.',
    load: () => import('../labels'),
  },
  classify: {
    title: 'Classify',
    question: 'Which sites are spam?',
    offer:
      'Bring a table of features, or a crawl. Get an honest comparison of models, a model to keep, and scores for new rows.',
    load: () => import('../classify'),
  },
  authorship: {
    title: 'Authorship',
    question: 'Who wrote this?',
    offer:
      'Bring texts by a known author and a questioned one. Get same, different or cannot tell, with the evidence.',
    load: () => import('../authorship'),
  },
} satisfies Record<string, Listing>;

export type WorkspaceId = keyof typeof WORKSPACES;

export const WORKSPACE_IDS = Object.keys(WORKSPACES) as WorkspaceId[];

const inAddress = (): WorkspaceId | undefined =>
  WORKSPACE_IDS.find((id) => location.hash === `#${id}`);

/** The open workspace, which the address names. There is none on the home screen. */
export const route = createStore({ open: inAddress() });

addEventListener('hashchange', () => route.update({ open: inAddress() }));

/** Shows a workspace, and returns it. */
export async function openWorkspace(id: WorkspaceId): Promise<Workspace> {
  location.hash = id;
  return (await WORKSPACES[id].load()).default;
}
