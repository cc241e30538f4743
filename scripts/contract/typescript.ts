// The TypeScript side of the contract: the types, and a function for each public job.
import {
  type Contract,
  type Field,
  isWarnings,
  kebabCase,
  spellingsOf,
  type Struct,
} from './contract.ts';
import type { Declaration, Type } from './declarations.ts';

const SIMPLE: Partial<Record<string, string>> = {
  bool: 'boolean',
  void: 'null',
  'std::monostate': 'null',
  'std::string': 'string',
  'std::string_view': 'string',
  MaybeNumber: 'number | null',
  Bytes: 'Uint8Array',
  ...Object.fromEntries(
    ['int', 'uint32_t', 'size_t', 'double', 'Within'].map((it) => [it, 'number']),
  ),
};

const ARRAYS: Partial<Record<string, string>> = {
  char: 'Uint8Array<ArrayBuffer>',
  int32_t: 'Int32Array',
  uint32_t: 'Uint32Array',
  float: 'Float32Array',
  double: 'Float64Array',
};

function doc(...sentences: (string | false | undefined)[]): string {
  const text = sentences.filter(Boolean).join(' ');
  return text && `/** ${text} */\n`;
}

/** Those that are exported under their own name. The rest are spelled out where they are used. */
function isNamed(declaration: Declaration): boolean {
  if (declaration.kind !== 'alias') return !declaration.isNested;
  return ['std::variant', 'std::array'].includes(declaration.type.name);
}

class Speller {
  readonly #contract: Contract;

  constructor(contract: Contract) {
    this.#contract = contract;
  }

  /** `isGiven` says that a handle may come inside the result that has it. */
  type(type: Type, isGiven: boolean): string {
    const simple = SIMPLE[type.name];
    if (simple) return simple;
    const found = this.#contract.find(type);
    if (found?.kind === 'alias' && found.type.name === 'Handle') {
      return `${isGiven ? 'Held' : 'Handle'}<'${kebabCase(found.name.replace(/Handle$/, ''))}'>`;
    }
    if (found) return isNamed(found) ? found.name : this.definition(found);

    const [first = type, second = type] = type.args;
    const of = (argument: Type): string => this.type(argument, isGiven);
    const spelled = {
      'std::optional': () => of(first),
      'std::vector': () => `(${of(first)})[]`,
      'std::array': () => `[${Array(parseInt(second.name)).fill(of(first)).join(', ')}]`,
      'std::variant': () => type.args.map(of).join(' | '),
      'std::map': () => `Record<string, ${of(second)}>`,
      Nullable: () => `${of(first)} | null`,
      Matrix: () => `${of(first)}[][]`,
      Packed: () => ARRAYS[first.name],
    }[type.name];
    const text = type.args.length > 0 && spelled?.();
    if (text) return text;
    throw new Error(
      `${type.scope.join('::')} has a ${type.name}, which cannot cross to TypeScript.`,
    );
  }

  definition(declaration: Declaration): string {
    if (declaration.kind === 'alias') return this.type(declaration.type, true);
    if (declaration.kind === 'struct')
      return this.#body(declaration, this.#contract.allFields(declaration));
    const spellings = declaration.kind === 'enum' ? spellingsOf(declaration) : [];
    return spellings.flatMap((it) => (it ? `'${it}'` : [])).join(' | ');
  }

  declare(declaration: Declaration): string {
    const start = `${doc(declaration.comment)}export`;
    if (declaration.kind !== 'struct')
      return `${start} type ${declaration.name} = ${this.definition(declaration)};`;
    return `${start} interface ${declaration.name} ${this.definition(declaration)}`;
  }

  parameter({ key, isOptional, type }: Field): string {
    return `${key}${isOptional ? '?' : ''}: ${this.type(type, true)}`;
  }

  #body(struct: Struct, fields: Field[]): string {
    const isGiven = this.#contract.isInRequests(struct);
    const lines = fields.map((field) => {
      if (isWarnings(field)) {
        return `warnings: string[];\n${doc('The same, each with its code.')}warningDetails: Warning[];`;
      }
      const { key, isOptional, type, comment, hasDefault, initial = 0 } = field;
      const spelled = this.type(type, isGiven && key !== 'handle');
      const about = doc(
        comment,
        this.#range(type),
        hasDefault && initial > 0 && `${initial} by default.`,
      );
      return `${about}${key}${isOptional ? '?' : ''}: ${spelled};`;
    });
    return `{\n${lines.join('\n')}\n}`;
  }

  #range(type: Type): string | undefined {
    const alias = this.#contract.find(type);
    if (alias?.kind === 'alias') return this.#range(alias.type);
    const [min, max] = type.args;
    if (type.name === 'std::optional' && min) return this.#range(min);
    if (type.name !== 'Within') return undefined;
    const [least, most] = [min, max].map((it) => parseFloat(it?.name ?? ''));
    return Number.isNaN(most)
      ? `At least ${String(least)}.`
      : `From ${String(least)} to ${String(most)}.`;
  }
}

/** By file name. They are to stand in wasm/generated/. */
export function writeTypeScript(contract: Contract): Record<string, string> {
  const speller = new Speller(contract);
  // A struct stands for a base of the same name, which it extends.
  const named = [...contract.types].filter(isNamed);
  const hidden = named.flatMap((it) =>
    it.kind === 'struct' ? contract.basesOf(it).filter(({ name }) => name === it.name) : [],
  );
  const exported = named.filter((it) => !hidden.some((base) => base === it));
  const twice = exported.find((it, at) => exported.findIndex(({ name }) => name === it.name) < at);
  if (twice) throw new Error(`${twice.path} needs a name of its own in TypeScript.`);

  const calls = contract.jobs.map(
    ({ name, parameters, reply }) =>
      `${name}(request: {${parameters.map((it) => speller.parameter(it)).join('; ')}}): ${speller.type(reply, false)};`,
  );
  const functions = contract.jobs
    .filter((job) => job.isPublic)
    .map(({ name, comment, parameters, reply }) => {
      const inputs = [
        'engine: Engine',
        ...parameters.map((it) => speller.parameter(it)),
        'call?: CallOptions',
      ];
      return `${doc(comment)}export function ${name}(${inputs.join(', ')}): Promise<${speller.type(reply, false)}> {
        return run(engine, '${name}', {${parameters.map(({ key }) => key).join(', ')}}, call);
      }`;
    });
  const handedBack = named.flatMap((it) => {
    const keys =
      it.kind === 'struct' && contract.isInRequests(it)
        ? contract.allFields(it).map(({ key }) => key)
        : [];
    return keys.includes('handle') ? keys : [];
  });

  const handles = `import type { Handle, Held } from '../bindings/handle.js';\n`;
  const uses = (code: string[]): string => {
    const words = new Set(
      code
        .join()
        .replace(/\/\*\*.*\*\//g, '')
        .match(/\w+/g),
    );
    return `import type {${exported
      .map(({ name }) => name)
      .filter((name) => words.has(name))
      .join()}} from './types.js';\n`;
  };
  return {
    'types.ts': `${handles}\n${exported.map((it) => speller.declare(it)).join('\n\n')}`,
    'jobs.ts': `${handles}${uses(calls)}
      /** The core's jobs. */
      export interface Jobs {\n${calls.join('\n')}\n}\n
      /** All that a job reads of a result that is handed back to it. */
      export const HANDED_BACK = ${JSON.stringify([...new Set(handedBack)])};`,
    'api.ts': `import { run } from '../api/run.js';
      import type { CallOptions } from '../bindings/engine/connection.js';
      import type { Engine } from '../bindings/engine/engine.js';
      import type { Held } from '../bindings/handle.js';
      ${uses(functions)}\n${functions.join('\n\n')}`,
  };
}
