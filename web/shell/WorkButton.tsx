import { type ReactNode, useState } from 'react';
import { Button } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { FileButton } from '../components/DropZone';
import { Switch } from '../components/fields';
import { ErrorNotice } from '../components/notices';
import { archive, eraseEverything, setConsent } from '../keep/archive';
import { pageErrors } from '../state/activity';
import { useStore } from '../state/store';
import { exportProject, openProject } from './projects';

/** What is kept on the device, and projects. */
export function WorkButton(): ReactNode {
  const { entries, consent } = useStore(archive);
  const [open, setOpen] = useState(false);
  const openFile = async ([file]: File[]): Promise<void> => {
    setOpen(false);
    if (file) await openProject(file);
  };
  return (
    <>
      <Button kind="quiet" icon="folder" aria-label="Your work" onClick={() => setOpen(true)}>
        <span className="wide-only">Your work</span>
      </Button>
      {open && (
        <Dialog title="Your work" narrow onClose={() => setOpen(false)}>
          <ErrorNotice errors={pageErrors} />
          <p>
            This browser keeps your settings and each run’s figures. They quote nothing from your
            files.
          </p>
          <Switch
            label="Also keep my files and full results on this device"
            help="Runs can then be reopened after a reload, by anyone who uses this browser. Each new tab starts with this off."
            value={consent}
            onChange={(on) => void setConsent(on)}
          />
          <div className="stack tight">
            <h3>Project</h3>
            <p className="hint">
              One file with your settings, your runs and their input files. It opens on any
              computer.
            </p>
            <div className="row">
              <Button icon="download" disabled={entries.length === 0} onClick={exportProject}>
                Export the project
              </Button>
              <FileButton label="Open a project…" onFiles={openFile} />
            </div>
          </div>
          <div className="stack tight">
            <h3>Leaving a shared computer?</h3>
            <p className="hint">
              This removes all settings, runs and files from this browser, and clears this tab.
            </p>
            <div>
              <Button onClick={eraseEverything}>Erase everything</Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
