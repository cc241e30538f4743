import { type ReactNode, useState } from 'react';
import { Button } from '../../components/Button';
import { DataTable } from '../../components/DataTable';
import { Answer, Card, Stats } from '../../components/layout';
import { Notice, Warnings } from '../../components/notices';
import { useStore } from '../../state/store';
import { exportModel } from '../runs';
import { percentOf, Score } from './cells';
import { HostDialog } from './HostDialog';
import { LabelButtons, useIsLoaded } from './LabelButtons';
import { chiefFigures, rankAsSetUp, type RankingResult, verdictOf } from './ranking';
import { crawling } from './state';

function Doubtful(props: RankingResult & { onOpen: (host: string) => void }): ReactNode {
  const { doubtful, threshold } = props.made.ranking;
  const { clicks } = useStore(crawling);
  const isLoaded = useIsLoaded(props.crawl);
  if (!isLoaded || doubtful.length === 0) return null;
  return (
    <Card
      title="Label these next"
      note="The model is least sure of them, so their labels teach it most."
    >
      <ul className="plain-list crawl-doubtful">
        {doubtful.map(({ host, score }) => (
          <li key={host}>
            <button
              type="button"
              className="crawl-host truncate"
              onClick={() => props.onOpen(host)}
            >
              {host}
            </button>{' '}
            <span>
              <Score {...{ score, threshold }} />
            </span>
            <LabelButtons host={host} />
          </li>
        ))}
      </ul>
      <div className="row">
        <Button disabled={clicks === props.crawl.spec.clicks} onClick={rankAsSetUp}>
          Rank again with your labels
        </Button>
      </div>
    </Card>
  );
}

export function RankingScreen(result: RankingResult): ReactNode {
  const { made, model, data, crawl } = result;
  const { ranking, learned } = made;
  const [host, setHost] = useState<string>();
  const tested = learned?.evaluation?.results[0];
  const isChance = tested?.beatsChance === false;
  return (
    <>
      <Answer headline={isChance ? 'This ranking is no better than chance' : verdictOf(ranking)}>
        {data.name}, ranked by {model.title}. Seeds and labelled hosts are not listed.
      </Answer>
      <Stats stats={chiefFigures(result)} />
      {learned && !tested?.beatsChance && (
        <Notice tone="caution">
          <p>
            {tested
              ? 'On labelled hosts that it had not seen, the model could not tell spam from the rest.'
              : 'Testing a model takes five labels of each kind.'}{' '}
            Label more hosts before you rely on the scores.
          </p>
        </Notice>
      )}
      <Warnings warnings={[...data.warnings, ...(learned?.model.warningDetails ?? [])]} />
      <DataTable
        title="Ranking"
        note="A host opens its links and the reasons for its score."
        table={ranking.table}
        onOpen={(row) => setHost(String(row('host')))}
        columns={[
          { name: 'host', title: 'Host', width: 220 },
          {
            name: 'score',
            title: 'Score',
            render: (row) => <Score score={Number(row('score'))} threshold={ranking.threshold} />,
          },
          { name: 'indegree', title: 'Links in' },
          { name: 'outdegree', title: 'Links out' },
          {
            name: 'reciprocity',
            title: 'Returned',
            numeric: true,
            render: percentOf('reciprocity'),
          },
          { name: 'pagerank_relative', title: 'Times mean rank' },
        ]}
      />
      {learned && (
        <>
          <Doubtful {...result} onOpen={setHost} />
          <Card
            title="For the next crawl"
            note={`Drop the model with another crawl to rank its hosts. It keeps the settings and the common words${model.holdsTrainingRows ? ', and holds the features of labelled hosts' : ''}.`}
          >
            <div className="row">
              <Button icon="download" onClick={() => exportModel(model)}>
                Save the model
              </Button>
            </div>
          </Card>
        </>
      )}
      {host !== undefined && (
        <HostDialog {...{ host, crawl }} scored={{ ranking, model }} onHost={setHost} />
      )}
    </>
  );
}
