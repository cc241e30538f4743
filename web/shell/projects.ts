// Exporting all the page's work as one file, and opening such a file.
import { addProject, archive, markSafe } from '../keep/archive';
import { exportSettings, importSettings } from '../keep/settings';
import { pageErrors, perform } from '../state/activity';
import { download } from '../state/files';
import { WORKSPACE_IDS, WORKSPACES } from './workspaces';

/** A workspace's settings exist once it is loaded. */
async function loadFormat(): Promise<typeof import('../keep/project')> {
  await Promise.all(WORKSPACE_IDS.map((id) => WORKSPACES[id].load()));
  return import('../keep/project');
}

export async function exportProject(): Promise<void> {
  await perform('Exporting the project', pageErrors, async () => {
    const { writeProject } = await loadFormat();
    const { entries } = archive.get();
    await download(
      'project.credence',
      writeProject({ settings: exportSettings(), bundles: entries }),
    );
    markSafe(entries);
  });
}

export async function isProject(file: File): Promise<boolean> {
  return (
    file.name.endsWith('.credence') ||
    (await file.slice(0, 40).text()).startsWith('{"format":"credence-project"')
  );
}

export async function openProject(file: File): Promise<void> {
  await perform(`Opening ${file.name}`, pageErrors, async () => {
    const { settings, bundles } = await (await loadFormat()).readProject(file);
    importSettings(settings);
    addProject(bundles);
    location.hash = '';
  });
}
