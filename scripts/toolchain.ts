// Installs the environments that are named, and prints their folders as a list. CMake calls this.
import { installEnvironment } from './lib/toolchain.ts';

console.log(process.argv.slice(2).map(installEnvironment).join(';'));
