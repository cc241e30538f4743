import {
  type CallOptions,
  type GraphSketch,
  sketchGraphs,
  type Text,
  type TextOptions,
  wordGraph,
} from 'credence';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { Button } from '../../components/Button';
import { CsvButton } from '../../components/CsvButton';
import { Figure } from '../../components/Figure';
import { countOf, formatCount } from '../../components/format';
import { perform } from '../../state/activity';
import { engine } from '../../state/engine';
import { download, fileName } from '../../state/files';
import { errors } from '../state';
import { layOut } from './graphLayout';
import { EDGE_COLORS, GraphPanel } from './GraphPanel';
import { useEvidence } from './useEvidence';

interface Side {
  label: string;
  texts: Text[];
  graph: GraphSketch;
}

type OnOpen = (phrase: string[]) => void;

const HEAD = 40;
const GAP = 20;

function sizeOf({ words, edges, edgesShared }: GraphSketch): string {
  return `${countOf(words, 'word')}, ${countOf(edges, 'edge')}, ${formatCount(edgesShared)} shared`;
}

/** Side by side where there is room, and else one above the other. */
function Drawing(props: { sides: Side[]; width: number; onOpen: OnOpen }): ReactNode {
  const { sides, width, onOpen } = props;
  const [lit, setLit] = useState<string>();
  const isWide = width >= 680;
  const panelWidth = isWide ? (width - GAP) / 2 : width;
  const panelHeight = panelWidth < 380 ? 500 : 420;
  const places = useMemo(
    () =>
      layOut(
        sides.map(({ graph }) => graph),
        panelWidth,
        panelHeight,
      ),
    [sides, panelWidth, panelHeight],
  );
  const step = isWide ? [panelWidth + GAP, 0] : [0, HEAD + panelHeight];
  return (
    <svg width={width} height={(isWide ? 1 : 2) * (HEAD + panelHeight)}>
      {sides.map(({ label, graph }, index) => (
        <g key={label} transform={`translate(${step.map((it) => it * index).join(' ')})`}>
          <text y={14} fontSize={13} fontWeight={600} fill="var(--ink)">
            {label}
          </text>
          <text y={31} fontSize={12} fill="var(--muted)">
            {sizeOf(graph)}
          </text>
          <g transform={`translate(0 ${HEAD})`}>
            <GraphPanel {...{ label, graph, places, lit, onOpen }} onLight={setLit} />
          </g>
        </g>
      ))}
    </svg>
  );
}

function EdgesButton({ sides }: { sides: Side[] }): ReactNode {
  const edges = sides.flatMap(({ label, graph: { nodes, links } }) =>
    links.map(({ from, to, weight, shared }) => ({
      graph: label,
      from: nodes[from]?.word ?? null,
      to: nodes[to]?.word ?? null,
      weight,
      shared: shared ? 'yes' : 'no',
    })),
  );
  const names = ['graph', 'from', 'to', 'weight', 'shared'] as const;
  return (
    <CsvButton
      title="Word graphs"
      source={() => names.map((name) => ({ name, cells: edges.map((it) => it[name]) }))}
    />
  );
}

export function WordGraphs(props: {
  known: Text[];
  questioned: Text;
  options: TextOptions;
  onOpen: OnOpen;
}): ReactNode {
  const { known, questioned, options, onOpen } = props;
  const sides = useEvidence(
    'Drawing the word graphs',
    useCallback(
      async (call: CallOptions): Promise<Side[]> => {
        const graphs = await sketchGraphs(engine, { known, questioned }, options, call);
        return [
          { label: 'Known texts', texts: known, graph: graphs.known },
          { label: 'Questioned text', texts: [questioned], graph: graphs.questioned },
        ];
      },
      [known, questioned, options],
    ),
  );
  if (!sides?.every(({ graph }) => graph.nodes.length > 0)) return null;
  const save = ({ label, texts }: Side): Promise<void> =>
    perform('Finding communities', errors, async (call) => {
      const { graphml } = await wordGraph(engine, texts, options, call);
      await download(fileName(label, 'graphml'), graphml);
    });
  return (
    <Figure
      title="Word graphs"
      note="The commonest words, each joined to those that follow it. A colour is a community within its graph. Choose a word to see its passages."
      description={sides.map(({ label, graph }) => `${label}: ${sizeOf(graph)}`).join('. ')}
      legend={[
        { label: 'Solid: in both', color: EDGE_COLORS.shared },
        { label: 'Dashed: only on this side', color: EDGE_COLORS.own },
      ]}
      actions={<EdgesButton sides={sides} />}
      draw={(width) => <Drawing {...{ sides, width, onOpen }} />}
    >
      <div className="row">
        {sides.map((side) => (
          <Button key={side.label} kind="quiet" icon="download" onClick={() => save(side)}>
            {side.label} as GraphML
          </Button>
        ))}
      </div>
    </Figure>
  );
}
