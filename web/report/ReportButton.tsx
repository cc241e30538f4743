import { type ReactNode, useState } from 'react';
import { Button } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { Checkbox } from '../components/fields';
import type { Bundle } from '../keep/record';
import { pageErrors, perform } from '../state/activity';

export function ReportButton({ bundle }: { bundle: () => Bundle | undefined }): ReactNode {
  const [asking, setAsking] = useState(false);
  const [quotes, setQuotes] = useState(false);
  const save = async (): Promise<void> => {
    const current = bundle();
    setAsking(false);
    await perform('Writing the report', pageErrors, async () => {
      const { exportReport } = await import('./exportReport');
      if (current) await exportReport(current, quotes);
    });
  };
  return (
    <>
      <Button icon="download" onClick={() => setAsking(true)}>
        Report…
      </Button>
      {asking && (
        <Dialog title="Export a report" narrow onClose={() => setAsking(false)}>
          <p>
            One HTML file with the verdict, the charts in view, the settings, the inputs’ checksums
            and the command that repeats the run.
          </p>
          <Checkbox
            label="Quote my data"
            help="Adds the tables and charts that show rows, items, words or passages. Without it, the report still names files, columns and classes."
            value={quotes}
            onChange={setQuotes}
          />
          <Button kind="primary" onClick={save}>
            Export the report
          </Button>
        </Dialog>
      )}
    </>
  );
}
