// Loading tables, and settling their columns' roles. A failure leaves what was loaded as it was.
import { type CallOptions, inspect, listModels, type RoleOptions } from 'credence';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { type Data, errors, type Screen, setup, workspace } from '../state';
import { nameOf, type Part, unread, withFiles } from './sources';

async function loadMethods(): Promise<void> {
  if (setup.get().methods.length > 0) return;
  const methods = await listModels(engine);
  const ids = methods.map(({ id }) => id);
  const kept = setup.get().models.filter((id) => ids.includes(id));
  setup.update({ methods, models: kept.length > 0 ? kept : ids.slice(0, 1) });
}

/** Inspects a table, and makes it the workspace's data. */
export async function showData(
  loaded: Omit<Data, 'inspection'>,
  call: CallOptions,
  screen: Screen = 'Data',
): Promise<Data> {
  const inspection = await inspect(engine, loaded.table, loaded.roles, call);
  await loadMethods();
  const data = { ...loaded, inspection };
  workspace.update({ data, screen });
  setup.update({ confidence: undefined });
  return data;
}

/** Makes these tables, read if need be and joined by id, the workspace's data. */
export function loadData(parts: Part[], roles: RoleOptions = {}): Promise<Data | undefined> {
  const name = nameOf(parts);
  return withFiles(`Reading ${name}`, parts, async (attempt) =>
    showData({ ...(await attempt.table()), name, roles }, attempt.call),
  );
}

/** Joins more files to the loaded ones, or loads them if there are none. */
export function joinFiles(files: File[], roles?: RoleOptions): Promise<Data | undefined> {
  return loadData([...(workspace.get().data?.sources ?? []), ...unread(files)], roles);
}

export async function setRoles(data: Data, roles: RoleOptions): Promise<void> {
  await perform('Checking the columns', errors, async (call) => {
    const inspection = await inspect(engine, data.table, roles, call);
    if (workspace.get().data?.table === data.table)
      workspace.update({ data: { ...data, roles, inspection } });
  });
}
