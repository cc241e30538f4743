// Writes the built-in constants into the core. Run it whenever a measure changes; then build again.
import { writeFileSync } from 'node:fs';
import { fail, root } from '../lib/shell.ts';
import { BUILT_IN, fitConstants } from './fit.ts';

process.chdir(root);
const data = process.env.CREDENCE_DATA || fail('Set CREDENCE_DATA to the folder of data sets.');
writeFileSync(BUILT_IN, (await fitConstants(data)).source);
