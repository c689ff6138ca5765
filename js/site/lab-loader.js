// How JupyterLite loads Pyodide from a host that knows neither .mjs files nor .wasm files.

/** @param {string} name */
const load = (name) => import(new URL(name, import.meta.url).href);

// The browser's own function refuses a file that isn't served as application/wasm.
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  return WebAssembly.instantiate(await response.arrayBuffer(), imports);
};

/** @param {object} options */
export async function loadPyodide(options) {
  const [pyodide, runtime] = await Promise.all([load("pyodide.js"), load("pyodide.asm.js")]);
  return pyodide.loadPyodide({ ...options, createPyodideModule: runtime.default });
}
