// The structs, enumerations, aliases and functions of the core, from Clang's syntax tree.

/** The part of `clang -Xclang -ast-dump=json` that is read here. */
interface Node {
  kind: string;
  name?: string;
  text?: string;
  value?: unknown;
  type?: { qualType: string };
  bases?: { type: { qualType: string } }[];
  completeDefinition?: boolean;
  hasInClassInitializer?: boolean;
  isInline?: boolean;
  inner?: Node[];
}

/** A type as it is written, such as `std::vector<table::Role>`, with the scope that it is in. */
export interface Type {
  name: string;
  args: Type[];
  scope: string[];
}

export interface Member {
  name: string;
  comment: string;
  type: Type;
  hasDefault: boolean;
  /** Its default, if that is a number. */
  initial?: number;
}

export type Declaration = { name: string; path: string; comment: string; isNested: boolean } & (
  | { kind: 'struct'; bases: Type[]; members: Member[] }
  | { kind: 'enum'; constants: { name: string; comment: string }[] }
  | { kind: 'alias'; type: Type }
  | { kind: 'function'; reply: Type; members: Member[] }
);

function parseType(text: string, scope: string[]): Type {
  const tokens = text.replace(/\bconst\b|&/g, '').match(/[<>,(]|[^<>,(]*[^<>,(\s]/g) ?? [];
  const take = (): Type => {
    const type: Type = { name: tokens.shift()?.trim() ?? '', args: [], scope };
    if (tokens[0] !== '<') return type;
    while (tokens.shift() !== '>' && tokens.length > 0) {
      if (tokens.at(0) !== '>') type.args.push(take());
    }
    return type;
  };
  return take();
}

const childrenOf = (node: Node, kind: RegExp): Node[] =>
  node.inner?.filter((child) => kind.test(child.kind)) ?? [];

const descendantsOf = (node: Node): Node[] => [node, ...(node.inner ?? []).flatMap(descendantsOf)];

function commentOf(node: Node): string {
  const parts = childrenOf(node, /^FullComment$/).flatMap(descendantsOf);
  return parts
    .map(({ text = '' }) => text)
    .join('')
    .trim();
}

function memberOf(node: Node, scope: string[]): Member {
  const parts = descendantsOf(node);
  const isBare = !parts.some(({ kind }) => kind.endsWith('Operator'));
  const literal = parts.find(({ kind }) => isBare && /^(Integer|Floating)Literal$/.test(kind));
  return {
    name: node.name ?? '',
    comment: commentOf(node),
    type: parseType(node.type?.qualType ?? '', scope),
    hasDefault: node.hasInClassInitializer ?? false,
    initial: literal && Number(literal.value),
  };
}

function* walk(node: Node, scope: string[], isNested: boolean): Iterable<Declaration> {
  const { kind, name = '' } = node;
  const inside = node.isInline ? scope : [...scope, name];
  const common = { name, path: inside.join('::'), comment: commentOf(node), isNested };
  const type = (): Type => parseType(node.type?.qualType ?? '', scope);
  const members = childrenOf(node, /^(Field|ParmVar)Decl$/).map((it) => memberOf(it, inside));
  if (kind === 'TypeAliasDecl') yield { ...common, kind: 'alias', type: type() };
  if (kind === 'FunctionDecl') yield { ...common, kind: 'function', reply: type(), members };
  if (kind === 'EnumDecl') {
    const constants = childrenOf(node, /^EnumConstantDecl$/).map((it) => memberOf(it, inside));
    yield { ...common, kind: 'enum', constants };
  }
  if (node.completeDefinition) {
    const bases = (node.bases ?? []).map((base) => parseType(base.type.qualType, scope));
    yield { ...common, kind: 'struct', bases, members };
  }
  if (kind === 'NamespaceDecl' || node.completeDefinition) {
    for (const child of node.inner ?? []) yield* walk(child, inside, kind !== 'NamespaceDecl');
  }
}

/** `dump` has a JSON document for each block of the namespace `credence`. */
export function readDeclarations(dump: string): Declaration[] {
  return dump.split(/^(?=\{)/m).flatMap((block) => [...walk(JSON.parse(block) as Node, [], false)]);
}
