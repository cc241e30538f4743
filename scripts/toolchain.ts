// Installs the C++ toolchain and prints its folder. CMake calls this.
import { installToolchain } from './lib/toolchain.ts';

console.log(installToolchain());
