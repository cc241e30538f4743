// Files and text that land anywhere on the page.
import { CredenceError } from 'credence';
import { useEffect, useState } from 'react';
import { takeFiles } from '../components/DropZone';
import { pageErrors, perform } from '../state/activity';
import { isProject, openProject } from './projects';
import { openWorkspace, route, WORKSPACE_IDS, type WorkspaceId, WORKSPACES } from './workspaces';

/** The workspace that the files fit best; of equals, the one that is open. */
async function recognise(files: File[]): Promise<WorkspaceId> {
  const { open } = route.get();
  let possible: WorkspaceId | undefined;
  for (const id of new Set(open ? [open, ...WORKSPACE_IDS] : WORKSPACE_IDS)) {
    const fit = await (await WORKSPACES[id].load()).default.fit(files);
    if (fit === 'yes') return id;
    if (fit === 'maybe') possible ??= id;
  }
  if (possible) return possible;
  throw new CredenceError(
    'bad-input',
    `${files[0]?.name ?? 'That'} is not a kind of file that Credence reads. Use a table (CSV, ARFF, Excel, JSON) or texts (plain, Word, PDF, HTML).`,
  );
}

export async function receiveFiles(files: File[]): Promise<void> {
  const [first] = files;
  if (first && (await isProject(first))) return openProject(first);
  const workspace = await perform('Looking at the files', pageErrors, async ({ signal }) => {
    const id = await recognise(files);
    signal.throwIfAborted();
    return openWorkspace(id);
  });
  await workspace?.receive(files);
}

function onPaste(event: ClipboardEvent): void {
  const typing = event.target instanceof Element && event.target.closest('input, textarea');
  if (typing || !event.clipboardData) return;
  const files = [...event.clipboardData.files];
  const text = event.clipboardData.getData('text/plain');
  // Spreadsheets and word processors put a picture of the selection beside its text.
  const isPicture = files.every(({ type }) => type.startsWith('image/'));
  if (isPicture && text.trim()) void receiveFiles([new File([text], 'Pasted text.txt')]);
  else if (files.length > 0) void receiveFiles(files);
}

/** Listens for drops and pastes on the whole page. Returns whether files are being held over it. */
export function useIntake(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (
      type: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        handle(event);
        event.preventDefault();
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    onDrag('dragover', () => setDragging(true));
    onDrag('dragleave', (event) => setDragging(event.relatedTarget !== null));
    onDrag('drop', (event) => {
      setDragging(false);
      if (!event.defaultPrevented) void takeFiles(event, receiveFiles);
    });
    addEventListener('paste', onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return dragging;
}
