// Built from js/src by js/build.js.

// src/site/bytecode.js
var DATABASE = "pyramid-widget-bytecode";
var FORMAT = 1;
var SITES = "sites";
var PATIENCE_MS = 1500;
async function keptBytecode(where2) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const kept = await Promise.race([ask("readonly", (sites) => sites.get(where2.root)), late]);
  return kept?.from === origin(where2) && kept.files instanceof Map ? kept.files : /* @__PURE__ */ new Map();
}
function keepBytecode(where2, files) {
  return ask("readwrite", (sites) => sites.put({ from: origin(where2), files }, where2.root));
}
function origin({ pyodide, python: python2 }) {
  return `${pyodide} ${python2}`;
}
async function ask(mode, question) {
  let database;
  try {
    const opening = indexedDB.open(DATABASE, FORMAT);
    opening.onupgradeneeded = () => opening.result.createObjectStore(SITES);
    database = await resultOf(opening);
    return await resultOf(question(database.transaction(SITES, mode).objectStore(SITES)));
  } catch {
    return void 0;
  } finally {
    database?.close();
  }
}
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// src/site/worker.js
var LIBRARY = "/python";
var BYTECODE = "/bytecode";
var EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
var KERNEL = "pyramid_widget.publish.export.runtime.kernel";
var IDLE_MS = 300;
var where;
var python;
var keptCount = 0;
var idleTimer = 0;
addEventListener("message", async ({ data }) => {
  try {
    if (data.type === "start") {
      where = data;
      python = startPython();
      await python;
      return;
    }
    const { kernel, files } = await python;
    const answer = data.type === "run" ? kernel.run_page(data.cells) : kernel.deliver(data.model, data.message);
    postMessage({ answer });
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => keepNewBytecode(files), IDLE_MS);
  } catch (error) {
    fail(error);
  }
});
function fail(error) {
  console.error(error);
  if (keptCount > 0) keepBytecode(where, /* @__PURE__ */ new Map());
  postMessage({ trouble: error instanceof WebAssembly.CompileError ? "browser" : "load" });
}
async function startPython() {
  WebAssembly.instantiateStreaming = instantiateFromAnyHost;
  const sources = fetchSources();
  const bytecode = keptBytecode(where);
  const runtime = import(`${where.pyodide}pyodide.asm.js`);
  for (const download of [sources, runtime]) download.catch(fail);
  const { loadPyodide } = await import(`${where.pyodide}pyodide.js`);
  const pyodide = await loadPyodide({
    indexURL: where.pyodide,
    stdLibURL: EMPTY_ZIP,
    lockFileContents: { info: { abi_version: where.abi }, packages: {} },
    env: { PYTHONPATH: LIBRARY, PYTHONPYCACHEPREFIX: BYTECODE },
    createPyodideModule: async (settings) => (await runtime).default(settings),
    async fsInit(files) {
      files.mkdirTree(BYTECODE);
      for (const [name, text] of Object.entries(await sources)) {
        const content = name.endsWith(".mo") ? Uint8Array.from(atob(text), (c) => c.charCodeAt(0)) : text;
        write(files, `${LIBRARY}/${name}`, content);
      }
      for (const [path, bytes] of await bytecode) write(files, path, bytes);
      keptCount = (await bytecode).size;
    }
  });
  return { kernel: pyodide.pyimport(KERNEL), files: pyodide.FS };
}
var { instantiateStreaming } = WebAssembly;
async function instantiateFromAnyHost(source, imports) {
  try {
    const response = checked(await source);
    if (response.headers.get("Content-Type") === "application/wasm") {
      return await instantiateStreaming(response, imports);
    }
    return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  } catch (error) {
    fail(error);
    throw error;
  }
}
async function fetchSources() {
  const { body } = checked(await fetch(where.python));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}
function checked(response) {
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${response.url} is missing`);
  }
  return response;
}
function write(files, path, content) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  files.utime(path, 0, 0);
}
function keepNewBytecode(files) {
  const paths = filesUnder(files, BYTECODE);
  if (paths.length === keptCount) return;
  keptCount = paths.length;
  keepBytecode(where, new Map(paths.map((path) => [path, files.readFile(path)])));
}
function filesUnder(files, folder) {
  return files.readdir(folder).flatMap((name) => {
    if (name.startsWith(".")) return [];
    return name.endsWith(".pyc") ? [`${folder}/${name}`] : filesUnder(files, `${folder}/${name}`);
  });
}
