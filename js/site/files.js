// Where the site's files are: beside this script, or inside the page when it is all one file.

/** @type {Record<string, string>} */
const TYPES = {
  js: "text/javascript",
  html: "text/html",
  pdf: "application/pdf",
  txt: "text/plain",
};
const FOR_THE_WORKER = [
  "pyodide.js",
  "runtime.bin",
  "pyodide.asm.bin",
  "stdlib.bin",
  "packages.bin",
];

const packed = document.querySelector("[data-files]")?.textContent;
/** @type {Record<string, string> | null} Each file in base64. */
const carried = packed ? JSON.parse(packed) : null;

export const isOneFile = Boolean(carried);

/** @param {string} name */
const typeOf = (name) => TYPES[name.replace(/.*\./, "")] ?? "application/octet-stream";

/**
 * From a disk, a worker can be started only from a data: address, and can load only from others.
 * @param {string} name
 */
const appAddress = (name) =>
  carried ? `data:${typeOf(name)};base64,${carried[name]}` : new URL(name, import.meta.url).href;

export function startWorker() {
  const worker = new Worker(appAddress("worker.js"), { type: "module" });
  worker.postMessage(Object.fromEntries(FOR_THE_WORKER.map((name) => [name, appAddress(name)])));
  return worker;
}

/**
 * A link to one of the site's documents. It opens in a new tab, so that the clock stays as it is.
 * @type {(name: string, file: string) => Link}
 */
export function documentLink(name, file) {
  if (!carried) return { name, href: file, target: "_blank" };
  const bytes = Uint8Array.from(atob(carried[file]), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: typeOf(file) }));
  return { name, href, target: "_blank" };
}
