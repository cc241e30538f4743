import './crawl.css';
import { crawlParameters, type ErrorData } from 'credence';
import { type ReactNode, useCallback } from 'react';
import { Button } from '../../components/Button';
import { FileButton } from '../../components/DropZone';
import { type Choice, Select, TextField } from '../../components/fields';
import { countOf } from '../../components/format';
import { Card, Disclosure, FileEntry } from '../../components/layout';
import { ParameterForm } from '../../components/ParameterForm';
import { ReadControls } from '../../components/ReadControls';
import { download } from '../../state/files';
import { engine } from '../../state/engine';
import { useQuery } from '../../state/query';
import { useStore } from '../../state/store';
import { open } from '../intake';
import { errors, workspace } from '../state';
import { openCrawl, withFiles } from './intake';
import { clicksFile, currentSpec, loadCrawl } from './load';
import { crawling, type CrawlSpec, type FileRole, filesAs } from './state';

const ROLES: Choice<FileRole>[] = [
  { value: 'links', label: 'Links' },
  { value: 'pages', label: 'Pages' },
  { value: 'trusted', label: 'Trusted hosts' },
  { value: 'spam-seeds', label: 'Spam seeds' },
  { value: 'labels', label: 'Labels' },
  { value: 'model', label: 'Saved model' },
  { value: 'unused', label: 'Not used' },
];

/** More files of one role than this are one entry. */
const LISTED = 4;

function Files({ spec }: { spec: CrawlSpec }): ReactNode {
  const groups = ROLES.flatMap(({ value: role }) => {
    const files = filesAs(spec, role);
    return (files.length > LISTED ? [files] : files.map((file) => [file])).map((it) => ({
      role,
      files: it,
    }));
  });
  return groups.map(({ role, files }, index) => {
    const name = files.length > 1 ? countOf(files.length, 'file') : (files[0]?.name ?? '');
    const gone = new Set(files);
    const rest = spec.files.filter(({ file }) => !gone.has(file));
    const recast = (to: FileRole): void =>
      void loadCrawl(
        withFiles(
          { ...spec, files: rest },
          files.map((file) => ({ file, role: to })),
        ),
      );
    return (
      <div key={index} className="crawl-file">
        <span className="truncate" title={name}>
          {name}
        </span>
        <Select label={`Use of ${name}`} hideLabel value={role} choices={ROLES} onChange={recast} />
        <Button
          kind="quiet"
          icon="close"
          aria-label={`Remove ${name}`}
          disabled={rest.length === 0}
          onClick={() => loadCrawl({ ...spec, files: rest })}
        />
      </div>
    );
  });
}

function isAboutReading({ option = '' }: ErrorData): boolean {
  return ['from', 'to', 'encoding', 'separator', 'header'].includes(option);
}

function Settings({ spec }: { spec: CrawlSpec }): ReactNode {
  const { data: parameters = [] } = useQuery(useCallback(() => crawlParameters(engine), []));
  const { error } = useStore(errors);
  const { options } = spec;
  const change = (changes: CrawlSpec['options']): void =>
    crawling.update({ draft: { ...spec, options: { ...options, ...changes } } });
  const column = (end: 'from' | 'to', label: string): ReactNode => (
    <TextField
      label={label}
      placeholder="Automatic"
      value={options[end] ?? ''}
      onChange={(name) => change({ [end]: name || undefined })}
    />
  );
  return (
    <div>
      <Disclosure title="Hosts and features">
        <ParameterForm
          parameters={parameters}
          preset="default"
          set={options.set ?? {}}
          onChange={(set) => change({ set })}
        />
      </Disclosure>
      <Disclosure title="How the links are read" open={error && isAboutReading(error)}>
        {column('from', 'Column of sources')}
        {column('to', 'Column of targets')}
        <ReadControls options={options} onChange={change} />
      </Disclosure>
    </div>
  );
}

/** The crawl in the side panel, if there is one. */
export function useCrawlSpec(): CrawlSpec | undefined {
  useStore(crawling);
  useStore(workspace);
  return currentSpec();
}

export function CrawlCard({ spec }: { spec: CrawlSpec }): ReactNode {
  const { draft } = useStore(crawling);
  const clicked = clicksFile(spec.clicks);
  return (
    <Card title="Crawl">
      <Files spec={spec} />
      {spec.clicks.length > 0 && (
        <div className="entry">
          <FileEntry name="Your clicks" note={countOf(spec.clicks.length, 'label')} />
          <Button
            kind="quiet"
            icon="download"
            aria-label="Export your labels as CSV"
            onClick={() => download(clicked.name, clicked)}
          >
            CSV
          </Button>
        </div>
      )}
      <div className="row">
        <FileButton label="Add…" onFiles={(files) => openCrawl(files, spec)} />
        <FileButton label="Add a folder…" folder onFiles={(files) => openCrawl(files, spec)} />
        <FileButton label="Open…" onFiles={open} />
      </div>
      <Settings spec={spec} />
      {draft && (
        <div className="row">
          <Button onClick={() => loadCrawl(draft)}>Read again</Button>
          <Button kind="quiet" onClick={() => crawling.update({ draft: undefined })}>
            Discard changes
          </Button>
        </div>
      )}
    </Card>
  );
}
