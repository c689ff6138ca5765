// The web worker in which Python runs. Everything that it sends or gets is JSON.

/** @param {object} message */
const tell = (message) => postMessage(JSON.stringify(message));
/** @param {string} name */
const address = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const { ok, body } = await fetch(address(`${name}.bin`));
  if (!(ok && body)) throw new Error(`${name} is missing`);
  const counting = new TransformStream({
    transform(chunk, next) {
      tell({ bytes: chunk.length });
      next.enqueue(chunk);
    },
  });
  const unzipped = body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

async function start() {
  /** @type {[typeof import("pyodide"), any, ...ArrayBuffer[]]} */
  const [{ loadPyodide }, runtime, wasm, stdlib, packages] = await Promise.all([
    import(address("pyodide.js")),
    import(address("pyodide.asm.js")),
    ...["pyodide.asm", "stdlib", "packages"].map(download),
  ]);
  // Pyodide would only warn of WebAssembly that the browser can't run, and then wait for ever.
  if (!WebAssembly.validate(wasm)) throw new WebAssembly.CompileError();
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(`${url}`.endsWith(".wasm") ? wasm : stdlib, { headers });
  const pyodide = await loadPyodide({
    indexURL: address("."),
    createPyodideModule: runtime.default,
    lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
  });
  pyodide.unpackArchive(packages, "zip");
  return pyodide.pyimport("clock_widget.site.worker").Worker(postMessage.bind(self));
}

const python = start();
python.catch((error) => {
  console.error(error);
  tell({ failed: error instanceof WebAssembly.CompileError ? "old" : "" });
});
self.onmessage = async ({ data }) => (await python).receive(data);
