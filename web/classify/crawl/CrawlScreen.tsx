import { lackOfLabels } from 'credence';
import { type ReactNode, useState } from 'react';
import { Button } from '../../components/Button';
import { DataTable, type RowCells } from '../../components/DataTable';
import { countOf, formatCount, formatPercent } from '../../components/format';
import { Answer, type Stat, Stats } from '../../components/layout';
import { Notice, Warnings } from '../../components/notices';
import { SimpleTable } from '../../components/SimpleTable';
import type { Data } from '../state';
import { percentOf } from './cells';
import { HostDialog } from './HostDialog';
import { rankAsSetUp } from './ranking';
import { type CrawlData, filesAs } from './state';

function statsOf({ crawl, features, hosts }: CrawlData): Stat[] {
  const labels = hosts.classes.map(({ name, count }) => `${formatCount(count)} ${name}`);
  return [
    {
      label: 'Hosts',
      value: formatCount(crawl.hosts),
      note: `${formatCount(crawl.crawledHosts)} crawled`,
    },
    { label: 'Links', value: formatCount(crawl.links), note: 'between hosts' },
    { label: 'Pages', value: formatCount(crawl.pages) },
    {
      label: 'Seeds',
      value: formatCount(features.trusted + features.spamSeeds),
      note: `${formatCount(features.trusted)} trusted, ${formatCount(features.spamSeeds)} spam`,
    },
    {
      label: 'Labels',
      value: formatCount(hosts.classes.reduce((sum, { count }) => sum + count, 0)),
      note: labels.slice(0, 3).join(', '),
    },
  ];
}

function Leads({
  crawl,
  onOpen,
}: {
  crawl: CrawlData;
  onOpen: (row: RowCells) => void;
}): ReactNode {
  const { groups, nearby } = crawl.leads;

  const host = { name: 'host', width: 220 };
  return (
    <>
      {groups.rows > 0 && (
        <DataTable
          title="Dense reciprocal groups"
          note="Leads, not verdicts: a link exchange looks like this, and so does a university."
          table={groups}
          onOpen={onOpen}
          columns={[
            { ...host, title: 'Foremost host' },
            { name: 'hosts', title: 'Hosts' },
            { name: 'domains', title: 'Domains' },
            { name: 'density', title: 'Pairs linked', numeric: true, render: percentOf('density') },
          ]}
        />
      )}
      {nearby.rows > 0 && (
        <DataTable
          title="Rank from very near by"
          note="Leads, not verdicts: these hosts rank high, with little support from farther than two links."
          table={nearby}
          onOpen={onOpen}
          columns={[
            { ...host, title: 'Host' },
            { name: 'pagerank_relative', title: 'Times mean rank' },
            {
              name: 'near_share',
              title: 'From near by',
              numeric: true,
              render: percentOf('near_share'),
            },
            { name: 'neighbors_2', title: 'Within 2 links' },
            { name: 'neighbors_4', title: 'Within 4 links' },
          ]}
        />
      )}
    </>
  );
}

/** What was read, what can be done with it, and the leads that need no labels. */
export function CrawlScreen({ data, crawl }: { data: Data; crawl: CrawlData }): ReactNode {
  const [host, setHost] = useState<string>();
  const { features, hosts, leads, saved } = crawl;
  const lack = saved ? undefined : lackOfLabels(hosts);
  const found = `${countOf(leads.groups.rows, 'tight group')} and ${countOf(leads.nearby.rows, 'host')} with very local support`;
  const unused = filesAs(crawl.spec, 'unused');
  const error = features.supporterError;
  return (
    <>
      <Answer
        headline={
          lack
            ? `Leads to look into: ${found}`
            : `${countOf(crawl.crawl.hosts, 'host')}, ready to rank`
        }
      >
        Each host has{' '}
        {countOf(features.table.columns.filter(({ kind }) => kind === 'number').length, 'feature')}.
        {error > 0 &&
          ` Supporters beyond one link are estimates, with a standard error of ${formatPercent(error, 1)}.`}
        {lack &&
          ` ${lack} Open a host to label it, drop a file of labels, or send them from Labels.`}
      </Answer>
      <div className="row">
        <Button kind="primary" disabled={!!lack} onClick={rankAsSetUp}>
          Rank the hosts
        </Button>
      </div>
      <Stats stats={statsOf(crawl)} />
      {unused.length > 0 && (
        <Notice>
          <p>
            {unused.length > 1
              ? `${formatCount(unused.length)} files are`
              : `${unused[0]?.name ?? ''} is`}{' '}
            not used. Say what a file holds under Crawl.
          </p>
        </Notice>
      )}
      <Warnings warnings={data.warnings} />
      <Leads crawl={crawl} onOpen={(row) => setHost(String(row('host')))} />
      <DataTable
        title="Features"
        note="A host opens its links, and can be labelled there. The export has every feature."
        table={hosts.table}
        onOpen={(row) => setHost(String(row('host')))}
        columns={[
          { name: 'host', title: 'Host', width: 220 },
          { name: 'label', title: 'Label' },
          { name: 'indegree', title: 'Links in' },
          { name: 'outdegree', title: 'Links out' },
          { name: 'pagerank_relative', title: 'Times mean rank' },
        ]}
      />
      {crawl.crawl.skipped.length > 0 && (
        <SimpleTable
          title="What was not counted"
          rows={crawl.crawl.skipped}
          columns={[
            { title: 'Records', value: ({ what }) => what, wrap: true },
            { title: 'Count', value: ({ count }) => count },
            { title: 'First fault', value: ({ example }) => example ?? null, wrap: true },
          ]}
        />
      )}
      {host !== undefined && <HostDialog {...{ host, crawl }} onHost={setHost} />}
    </>
  );
}
