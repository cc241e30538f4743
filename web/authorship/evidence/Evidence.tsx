import type { Text, TextOptions, Verification } from 'credence';
import { type ReactNode, useMemo, useState } from 'react';
import { Stats } from '../../components/layout';
import { Notice, Warnings } from '../../components/notices';
import { textOptions } from '../jobs';
import { verdictStats } from '../results/wording';
import { Habits } from './Habits';
import { MeasuresChart } from './MeasuresChart';
import { PassagesDialog } from './PassagesDialog';
import { PlacementChart } from './PlacementChart';
import { RollingView } from './RollingView';
import { Statistics } from './Statistics';
import { VoteTable } from './VoteTable';
import { WordGraphs } from './WordGraphs';

interface EvidenceProps {
  verdict: Verification;
  known: Text[];
  questioned: Text;
  options: TextOptions;
}

/** All that follows a verdict's headline: how far to trust it, and what it rests on. */
export function Evidence({ verdict, known, questioned, options: given }: EvidenceProps): ReactNode {
  const { findings, record, basis, evidence, vote } = verdict;
  const [phrase, setPhrase] = useState<string[]>();
  const options = useMemo(() => textOptions(given), [given]);
  const texts = useMemo(() => [questioned, ...known], [questioned, known]);
  const stats = verdictStats(verdict);
  return (
    <>
      <Warnings warnings={findings} />
      {stats.length > 0 && <Stats stats={stats} />}
      {(record ?? basis === 'habits') && (
        <Notice>
          {record && <p>{record.summary}</p>}
          {basis === 'habits' && (
            <p>
              With no one else to compare with, an answer is at most a leaning. For more, add ten or
              more texts of the same kind by other people.
            </p>
          )}
        </Notice>
      )}
      {vote && <VoteTable vote={vote} />}
      {evidence?.placement && <PlacementChart placement={evidence.placement} />}
      {evidence && <MeasuresChart measures={evidence.measures} isBare={basis === 'habits'} />}
      <WordGraphs {...{ known, questioned, options }} onOpen={setPhrase} />
      {evidence?.habits && <Habits habits={evidence.habits} onOpen={setPhrase} />}
      <RollingView text={questioned} options={options} />
      <Statistics texts={texts} options={options} />
      {phrase && (
        <PassagesDialog {...{ phrase, texts, options }} onClose={() => setPhrase(undefined)} />
      )}
    </>
  );
}
