import { type ReactNode, useState } from 'react';
import { Button } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { RunEntry } from '../components/HistoryCard';
import { Card } from '../components/layout';
import { Notice } from '../components/notices';
import { archive, type Entry, removeRun } from '../keep/archive';
import { specOf } from '../keep/record';
import { Report } from '../report/Report';
import { ReportButton } from '../report/ReportButton';
import { pageErrors, perform } from '../state/activity';
import { useStore } from '../state/store';
import { openWorkspace, type WorkspaceId } from './workspaces';

const titleOf = ({ run }: Entry): string => run.details?.title ?? run.summary.method;

async function reopen(entry: Entry): Promise<void> {
  const workspace = await perform('Opening', pageErrors, () => openWorkspace(entry.run.workspace));
  await workspace?.reopen(specOf(entry)).catch(() => {
    const message = 'This run cannot be reopened, because its record is damaged.';
    pageErrors.update({ error: { code: 'bad-input', message } });
  });
}

function KeptRunDialog({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactNode {
  const explore = (): Promise<void> => {
    onClose();
    return reopen(entry);
  };
  return (
    <Dialog title={titleOf(entry)} onClose={onClose}>
      {entry.run.details ? (
        <div className="row">
          <Button kind="primary" onClick={explore}>
            Reopen and explore
          </Button>
          <ReportButton bundle={() => entry} />
        </div>
      ) : (
        <Notice>
          Only the figures were kept. To keep files and full results too, say so under “Your work”.
        </Notice>
      )}
      <Report run={entry.run} inputs={[...entry.files.values()]} quotes />
    </Dialog>
  );
}

/** The runs that came from the device or from a project: of one workspace, or of all. */
export function EarlierRuns({ workspace }: { workspace?: WorkspaceId }): ReactNode {
  const [shown, setShown] = useState<Entry>();
  const entries = useStore(archive).entries.filter(
    ({ origin, run }) => origin !== 'live' && run.workspace === (workspace ?? run.workspace),
  );
  if (entries.length === 0) return null;
  return (
    <div className="earlier-runs">
      <Card title="Earlier runs">
        <ol className="plain-list">
          {entries.map((entry) => (
            <RunEntry
              key={entry.run.id}
              title={titleOf(entry)}
              at={new Date(entry.run.at)}
              outcome={entry.run.summary.verdict}
              onOpen={() => setShown(entry)}
              onRemove={() => removeRun(entry.run.id)}
            />
          ))}
        </ol>
      </Card>
      {shown && <KeptRunDialog entry={shown} onClose={() => setShown(undefined)} />}
    </div>
  );
}
