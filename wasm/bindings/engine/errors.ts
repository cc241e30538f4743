/** `internal` is Credence's own fault; the user can act on the others. */
export type ErrorCode = 'bad-input' | 'bad-option' | 'too-large' | 'cancelled' | 'internal';

/** An error as plain data, which survives the trip between threads. */
export interface ErrorData {
  code: ErrorCode;
  message: string;
  /** The option that settles it, such as `encoding`, where one does. */
  option?: string;
}

/** What every function of the API rejects with. */
export class CredenceError extends Error implements ErrorData {
  override readonly name = 'CredenceError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly option?: string,
  ) {
    super(message);
  }

  static from({ code, message, option }: ErrorData): CredenceError {
    return new CredenceError(code, message, option);
  }
}

/** Anything that was thrown, as plain data. What we did not foresee is `internal`. */
export function describeError(error: unknown): ErrorData {
  if (error instanceof CredenceError) {
    return { code: error.code, message: error.message, option: error.option };
  }
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}

export function cancelled(): CredenceError {
  return new CredenceError('cancelled', 'Cancelled.');
}
