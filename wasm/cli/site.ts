// What the site forbids itself, for the page, its service worker and `credence serve` to share.

/** Allows requests to the site's own origin only, and no inline script or style. */
export const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export const SITE_HEADERS = new Map([
  // These two isolate the page, which lets its threads share memory.
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Embedder-Policy', 'require-corp'],
  // A worker obeys the policy that its script came with, not the one in its page.
  ['Content-Security-Policy', POLICY],
]);
