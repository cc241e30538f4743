// What crosses between C++ and TypeScript: the jobs, and every type that they reach.
import type { Declaration, Member, Type } from './declarations.ts';

export type Struct = Extract<Declaration, { kind: 'struct' }>;
export type Enumeration = Extract<Declaration, { kind: 'enum' }>;

export interface Field extends Member {
  /** As JavaScript spells it. */
  key: string;
  isOptional: boolean;
}

export interface Job {
  name: string;
  path: string;
  comment: string;
  /** False for a `Step`. */
  isPublic: boolean;
  parameters: Field[];
  reply: Type;
}

const camelCase = (name: string): string =>
  name.replace(/_(.?)/g, (_, letter: string) => letter.toUpperCase());

export const kebabCase = (name: string): string => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

/** `kDayFirst` is `day-first`, unless its comment opens with another spelling in double quotes. */
export function spellingsOf({ constants }: Enumeration): string[] {
  return constants.map(
    ({ name, comment }) => /^"(.*?)"/.exec(comment)?.[1] ?? kebabCase(name.slice(1)),
  );
}

export class Contract {
  readonly jobs: Job[] = [];
  /** Each after those that it uses. */
  readonly types = new Set<Declaration>();
  readonly #byPath: Map<string, Declaration>;
  readonly #inRequests = new Set<Declaration>();

  constructor(declarations: Declaration[]) {
    this.#byPath = new Map(
      declarations.filter((it) => it.kind !== 'function').map((it) => [it.path, it]),
    );
    for (const job of declarations) {
      if (job.kind !== 'function' || !/^(Job|Step)$/.test(job.reply.name)) continue;
      const [reply = job.reply] = job.reply.args;
      const inputs = job.members.filter(({ type }) => type.name !== 'Context');
      for (const { type } of inputs) this.#reach(type, true);
      this.#reach(reply, false);
      // Options of which none is required may be left out as a whole.
      const parameters = inputs.map((input) => {
        const options = this.find(input.type);
        const hasDefault =
          options?.kind === 'struct' && this.allFields(options).every((it) => it.isOptional);
        return toField({ ...input, hasDefault });
      });
      const name = job.name.replace(/^(?:Get)?(.)/, (_, letter: string) => letter.toLowerCase());
      this.jobs.push({ ...job, name, isPublic: job.reply.name === 'Job', parameters, reply });
    }
  }

  /** Our declaration of the type, looked up from the inner scope outwards as C++ does. */
  find({ name, scope }: Type): Declaration | undefined {
    const paths = scope.map((_, depth) =>
      [...scope.slice(0, scope.length - depth), name].join('::'),
    );
    return paths.map((path) => this.#byPath.get(path)).find(Boolean);
  }

  isInRequests(declaration: Declaration): boolean {
    return this.#inRequests.has(declaration);
  }

  basesOf(struct: Struct): Struct[] {
    return struct.bases.map((base) => this.find(base)).filter((it) => it?.kind === 'struct');
  }

  /** In a request a field with a default may be left out. In a reply it is always there. */
  fields(struct: Struct): Field[] {
    const isInRequests = this.isInRequests(struct);
    return struct.members.map((it) =>
      toField({ ...it, hasDefault: it.hasDefault && isInRequests }),
    );
  }

  allFields(struct: Struct): Field[] {
    return [
      ...this.basesOf(struct).flatMap((base) => this.allFields(base)),
      ...this.fields(struct),
    ];
  }

  #reach(type: Type, isInRequest: boolean): void {
    if (type.name === 'Handle' || type.name === 'Bytes') return;
    for (const argument of type.args) this.#reach(argument, isInRequest);
    const found = this.find(type);
    if (!found) return;
    if (isInRequest) this.#inRequests.add(found);
    if (found.kind === 'alias') this.#reach(found.type, isInRequest);
    if (found.kind === 'struct') {
      for (const part of [...found.bases, ...found.members.map((it) => it.type)])
        this.#reach(part, isInRequest);
    }
    this.types.add(found);
  }
}

function toField(member: Member): Field {
  const isOptional = member.hasDefault || member.type.name === 'std::optional';
  return { ...member, key: camelCase(member.name), isOptional };
}

/** The member that crosses both as messages and, under `warningDetails`, whole. */
export const isWarnings = ({ name, type }: Field): boolean =>
  name === 'warnings' && type.name === 'Warnings';
