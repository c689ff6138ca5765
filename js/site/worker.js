// The web worker in which Python runs. Its first message says where its files are, and the rest are JSON.

/** @param {object} message */
const tell = (message) => postMessage(JSON.stringify(message));

/** @param {string} address */
async function download(address) {
  const { ok, body } = await fetch(address);
  if (!(ok && body)) throw new Error(`${address} is missing`);
  const counting = new TransformStream({
    transform(chunk, next) {
      tell({ bytes: chunk.length });
      next.enqueue(chunk);
    },
  });
  const unzipped = body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

/** @param {ArrayBuffer} script - from a disk, only a data: address can be imported everywhere */
const importScript = (script) =>
  import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`);

/** @param {Record<string, string>} addresses */
async function start(addresses) {
  /** @type {[typeof import("pyodide"), any, ...ArrayBuffer[]]} */
  const [{ loadPyodide }, runtime, wasm, stdlib, packages] = await Promise.all([
    import(addresses["pyodide.js"]),
    download(addresses["runtime.bin"]).then(importScript),
    ...["pyodide.asm.bin", "stdlib.bin", "packages.bin"].map((name) => download(addresses[name])),
  ]);
  // Pyodide would only warn of WebAssembly that the browser can't run, and then wait for ever.
  if (!WebAssembly.validate(wasm)) throw new WebAssembly.CompileError();
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(`${url}`.endsWith(".wasm") ? wasm : stdlib, { headers });
  const pyodide = await loadPyodide({
    indexURL: "file:///", // Nothing is fetched from here: the line above answers for it.
    createPyodideModule: runtime.default,
    lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
  });
  pyodide.unpackArchive(packages, "zip");
  return pyodide.pyimport("clock_widget.site.worker").Worker(postMessage.bind(self));
}

self.onmessage = ({ data: addresses }) => {
  const python = start(addresses);
  python.catch((error) => {
    console.error(error);
    tell({ failed: error instanceof WebAssembly.CompileError ? "old" : "" });
  });
  self.onmessage = async ({ data }) => (await python).receive(data);
};
