// A view of the rows in which the classes can be moved.
import type { CallOptions } from '../../bindings/engine/connection.js';
import type { Engine } from '../../bindings/engine/engine.js';
import type { Handle } from '../../bindings/engine/handle.js';
import type { RoleOptions } from '../tables/roles.js';
import type { Table } from '../views.js';

export type PlanePoint = [x: number, y: number];

export interface ProjectionPlane {
  handle: Handle<'plane'>;
  classes: string[];
  /** The rows that are drawn, from 0, class by class: about 1,500 at most. */
  rows: Uint32Array;
  labels: Uint32Array;
}

export interface Projection {
  /** x and y for each of the plane's rows. At the start both have variance 1. */
  points: Float32Array;
  centroids: PlanePoint[];
  /** Heaviest first. */
  weights: { feature: string; weight: number }[];
  /** The mean over classes of the share of their points that lie nearest their own centroid. */
  separation: number;
}

/** Does all the work that depends on the number of rows, so that `project` is quick. */
export function projectionPlane(
  engine: Engine,
  table: Table,
  options: RoleOptions = {},
  call?: CallOptions,
): Promise<ProjectionPlane> {
  return engine.run('select.plane', { ...options, table: table.handle }, call);
}

/** The linear view that parts the classes best or, with `targets`, puts their centroids there. */
export function project(
  engine: Engine,
  plane: ProjectionPlane,
  targets?: PlanePoint[],
  call?: CallOptions,
): Promise<Projection> {
  const request = { plane: plane.handle, targets: targets && Float64Array.from(targets.flat()) };
  return engine.run('select.project', request, call);
}
