export { isTextFile, nameAuthors, panRole } from '../../readers/texts/formats.js';
export * from './attribute.js';
export * from './problems.js';
export * from './texts.js';
export * from './verify.js';
