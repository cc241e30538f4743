import { type ReactNode, useRef, useState } from 'react';
import { pageErrors, perform } from '../state/activity';
import { filesOf } from '../state/files';
import { Button } from './Button';
import { Icon } from './Icon';

type OnFiles = (files: File[]) => unknown;

/** Lists the files of a drop or a pick, and passes them on unless there are none. */
export async function takeFiles(event: Event, onFiles: OnFiles): Promise<void> {
  const files = await perform('Listing files', pageErrors, () => filesOf(event));
  if (files?.length) await onFiles(files);
}

/** A button that opens the system's picker. */
export function FileButton(props: {
  label: string;
  folder?: boolean;
  kind?: 'plain' | 'quiet';
  onFiles: OnFiles;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button kind={props.kind} onClick={() => input.current?.click()}>
        {props.label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(props.folder && { webkitdirectory: '' })}
        onChange={({ nativeEvent, target }) => {
          void takeFiles(nativeEvent, props.onFiles);
          // So that picking the same file again is a change.
          target.value = '';
        }}
      />
    </>
  );
}

interface DropZoneProps {
  /** What belongs here, such as "Drop the known texts". */
  prompt: string;
  /** The button's text. */
  pick?: string;
  large?: boolean;
  folders?: boolean;
  onFiles: OnFiles;
}

/** A target of its own. Files dropped anywhere else go to the workspace that recognises them. */
export function DropZone(props: DropZoneProps): ReactNode {
  const { prompt, pick = 'Choose files', large, folders, onFiles } = props;
  const [over, setOver] = useState(false);
  return (
    <div
      className={['drop-zone', large && 'large', over && 'over'].filter(Boolean).join(' ')}
      role="group"
      aria-label={prompt}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        // This tells the page's own listener that the files are taken.
        event.preventDefault();
        setOver(false);
        void takeFiles(event.nativeEvent, onFiles);
      }}
    >
      {large && <Icon name="upload" />}
      <p>{prompt}</p>
      <div className="row">
        <FileButton label={pick} onFiles={onFiles} />
        {folders && <FileButton label="Choose a folder" folder onFiles={onFiles} />}
      </div>
    </div>
  );
}
