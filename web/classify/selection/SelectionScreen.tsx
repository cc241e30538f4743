import './selection.css';
import { tableCsv } from 'credence';
import type { ReactNode } from 'react';
import { Button } from '../../components/Button';
import { Answer, Stats } from '../../components/layout';
import { Notice, Warnings } from '../../components/notices';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { download } from '../../state/files';
import { Guards } from '../data/Guards';
import { evaluateSetup } from '../runs';
import { errors, type ResultOf } from '../state';
import { Concepts } from './Concepts';
import { ProjectionView } from './ProjectionView';
import { RanksChart } from './RanksChart';
import { chiefFigures, headline, METHOD_TITLES } from './wording';

const NAMED_FEATURES = 12;

export function SelectionScreen({ made, data }: ResultOf<'selection'>): ReactNode {
  const { selection, plane } = made;
  const { selected, classes, concepts } = selection;
  const more = selected.length - NAMED_FEATURES;
  const exportReduced = (): Promise<void> =>
    perform('Exporting', errors, (call) =>
      download('reduced.csv', tableCsv(engine, selection.reduced, call)),
    );
  return (
    <>
      <Answer headline={headline(selection)}>
        <span className="feature-names">
          {METHOD_TITLES[selection.method]}: {selected.slice(0, NAMED_FEATURES).join(', ')}
          {more > 0 && ` and ${more} more`}.
        </span>
      </Answer>
      <div className="row">
        <Button onClick={() => evaluateSetup(data, { variants: true })}>
          Compare the paper’s four variants
        </Button>
        <Button icon="download" onClick={exportReduced}>
          Export the reduced table
        </Button>
      </div>
      <Notice tone="info">
        This choice saw every row, so a model tested on the reduced table looks better than it is.
        The comparison selects inside each training fold, and tests the chosen models with TPP and
        TPP+FCA, balanced and not, beside no selection.
      </Notice>
      <Stats stats={chiefFigures(selection)} />
      <Warnings warnings={selection.warningDetails} />
      <ProjectionView plane={plane} />
      <RanksChart selection={selection} />
      {concepts && <Concepts analysis={concepts} classes={classes} />}
      <Guards data={data} />
    </>
  );
}
