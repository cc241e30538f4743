// What PDF.js needs for reading text, and neither Node 20 nor its own legacy build supplies.

interface Resolvers {
  promise: Promise<unknown>;
  resolve: (value: unknown) => void;
  reject: (reason: unknown) => void;
}

function withResolvers(): Resolvers {
  const resolvers = {} as Resolvers;
  resolvers.promise = new Promise((resolve, reject) => {
    Object.assign(resolvers, { resolve, reject });
  });
  return resolvers;
}

export function completePlatform(): void {
  if (!('withResolvers' in Promise)) Object.assign(Promise, { withResolvers });
}
