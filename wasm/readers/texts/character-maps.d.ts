// Written by scripts/build.ts.

/** The character maps that come with PDF.js, by file name, in Base64. */
declare const maps: Partial<Record<string, string>>;
export default maps;
