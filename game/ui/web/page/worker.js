// Runs the Python game off the page's thread, and keeps its saves folder in IndexedDB.
"use strict";

const ROOT = "/spellterm";
let pyodide, tab;
let restored = false;

class DownloadError extends Error {}

async function download({ url, gzipped }, count) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.status);
    const counter = new TransformStream({
      transform(chunk, stream) {
        count(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const body = response.body.pipeThrough(counter);
    return await new Response(gzipped ? body.pipeThrough(new DecompressionStream("gzip")) : body).arrayBuffer();
  } catch (error) {
    throw new DownloadError(`${url}: ${error.message}`);
  }
}

async function downloadAll(downloads) {
  const total = downloads.reduce((sum, each) => sum + each.size, 0);
  let received = 0;
  const count = (bytes) => postMessage({ progress: (received += bytes) / total });
  return Object.fromEntries(await Promise.all(downloads.map(async (each) => [each.name, await download(each, count)])));
}

async function startPython(files) {
  const address = (name, type) => URL.createObjectURL(new Blob([files[name]], { type }));
  const [loader, core] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(address(name, "text/javascript"))),
  );
  // Pyodide fetches its other parts by name, and they are here already.
  self.fetch = async (url) =>
    new Response(files[String(url).split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
  return loader.loadPyodide({ indexURL: new URL(".", location).href, createPyodideModule: core.default });
}

// Copies the saves from IndexedDB, or to it in one transaction. Resolves to whether that worked.
function synchronise(fromBrowser) {
  return new Promise((resolve) => pyodide.FS.syncfs(fromBrowser, (error) => resolve(!error))).catch(() => false);
}

// A folder that could not be read is never written, because that would delete the saves in it.
async function view() {
  postMessage({ view: JSON.parse(tab.view(restored && (await synchronise(false)))) });
}

async function start({ downloads, shelf, seed }) {
  const files = await downloadAll(downloads);
  postMessage({ starting: true });
  pyodide = await startPython(files);
  for (const name of ["msgspec.whl", "game.zip"]) pyodide.unpackArchive(files[name], "zip", { extractDir: ROOT });
  pyodide.pyimport("sys").path.insert(0, ROOT);
  const frontEnd = pyodide.pyimport("game.ui.web.tab");
  const saves = `/saves/${shelf}`;
  pyodide.FS.mkdirTree(saves);
  pyodide.FS.mount(pyodide.FS.filesystems.IDBFS, {}, saves);
  restored = await synchronise(true);
  tab = frontEnd.Tab(ROOT, saves, seed);
  await view();
  tab.warm_up();
}

async function answer({ method, argument }) {
  if (method === "start") return start(argument);
  if (method === "complete") return postMessage({ typed: argument, completions: JSON.parse(tab.complete(argument)) });
  tab[method](argument);
  await view();
}

let queue = Promise.resolve();
onmessage = ({ data }) => {
  queue = queue
    .then(() => answer(data))
    .catch((error) => {
      console.error(error);
      const detail = String(error.message).trim().split("\n").pop();
      postMessage({ trouble: error instanceof DownloadError ? "download" : "broken", detail });
    });
};
