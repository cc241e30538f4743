// Work that the user waits for: its progress, its cancelling and its failure.
import { type CallOptions, describeError, type ErrorData } from 'credence';
import { createStore, type Store } from './store';

export interface Activity {
  label: string;
  fraction: number;
  startedAt: number;
  controller: AbortController;
}

/** The latest failure of some part of the page, to be shown by an `ErrorNotice`. */
export type Errors = Store<{ error?: ErrorData }>;

export function createErrors(): Errors {
  return createStore({});
}

/** Shown above every workspace, for failures that belong to none. */
export const pageErrors = createErrors();

/** Oldest first, which is the order in which the engine runs them. */
export const activities = createStore<{ running: Activity[] }>({ running: [] });

/**
 * Runs `work` under the page's progress bar and Cancel button. A failure goes to `errors`.
 * Change state only at the end of `work`, so that a failure leaves what was loaded as it was.
 * @returns Undefined if it failed or was cancelled.
 */
export async function perform<Result>(
  label: string,
  errors: Errors,
  work: (call: Required<CallOptions>) => Promise<Result>,
): Promise<Result | undefined> {
  const controller = new AbortController();
  const change = (edit: (running: Activity[]) => Activity[]): void => {
    activities.update({ running: edit(activities.get().running) });
  };
  const onProgress = (fraction: number): void => {
    change((running) =>
      running.map((it) => (it.controller === controller ? { ...it, fraction } : it)),
    );
  };
  errors.update({ error: undefined });
  change((running) => [...running, { label, fraction: 0, startedAt: Date.now(), controller }]);
  try {
    return await work({ signal: controller.signal, onProgress });
  } catch (error) {
    if (!controller.signal.aborted) errors.update({ error: describeError(error) });
    return undefined;
  } finally {
    change((running) => running.filter((it) => it.controller !== controller));
  }
}
