import type * as Plot from '@observablehq/plot';
import { type ReactNode, useEffect, useRef } from 'react';
import { Figure, type FigureProps } from './Figure';

/** Options for Observable Plot, which is passed in because it loads with the first chart. */
export type PlotMaker = (plot: typeof Plot, width: number) => Plot.PlotOptions;

function PlotView(props: { make: PlotMaker; width: number }): ReactNode {
  const { make, width } = props;
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let current = true;
    void import('@observablehq/plot').then((plot) => {
      if (!current) return;
      const chart = plot.plot({
        width,
        height: 280,
        marginBottom: 42,
        style: { fontSize: '12px', color: 'var(--muted)', overflow: 'visible' },
        ...make(plot, width),
      });
      // The policy refuses Plot's inline style sheet, so layout.css has its rules.
      for (const sheet of chart.querySelectorAll('style')) sheet.remove();
      place.current?.replaceChildren(chart);
    });
    return () => {
      current = false;
    };
  }, [make, width]);
  // The figure's caption speaks for it.
  return <div ref={place} className="plot-place" aria-hidden="true" />;
}

/** A Figure drawn by Observable Plot. Give colours as `seriesColor(i)`, and a `legend` of them. */
export function Chart({ plot, ...figure }: FigureProps & { plot: PlotMaker }): ReactNode {
  return <Figure {...figure} draw={(width) => <PlotView make={plot} width={width} />} />;
}
