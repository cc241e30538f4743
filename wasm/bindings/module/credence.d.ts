// The module that Emscripten links from bindings.cpp. The build puts it in lib/bindings/module/.

export interface NativeEngine {
  call(
    job: string,
    request: string,
    arraysIn: Uint8Array[],
    arraysOut: Uint8Array[],
    onProgress: (fraction: number) => void,
  ): string;
  release(id: number): void;
  cancelFlag(): Int32Array;
  handles(): number;
}

export interface NativeModule {
  Engine: { new (threads: number, byteLimit: number): NativeEngine; bytesInUse(): number };
}

/** `poolSize` workers are started for the engine's other threads. */
export default function createModule(options: {
  poolSize: number;
  wasmMemory: WebAssembly.Memory;
}): Promise<NativeModule>;
