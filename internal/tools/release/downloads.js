// This fetches the files in siteFiles, for the page itself and for internal/sitefile.

const purposes = {
  "font-common": "the font",
  "font-asian": "the font for Chinese, Japanese and Korean",
  "ataxx-network": "the Ataxx champion",
  "ataxx-policy": "the Ataxx champion",
};

class MissingFile extends Error {}

// fetchUnpacked returns a file's bytes, and tells onProgress how many it has so far. It counts them unpacked,
// because that total is known whatever the server does to the file or says of its length.
async function fetchUnpacked(address, onProgress) {
  let response;
  try {
    response = await fetch(address);
  } catch {
    throw new Error("the server cannot be reached");
  }
  if (response.status === 404) {
    throw new MissingFile(`${address} is missing from the server`);
  }
  if (!response.ok) {
    throw new Error(`the server answers ${response.status} for ${address}`);
  }
  let count = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      count += chunk.length;
      onProgress(count);
      output.enqueue(chunk);
    },
  });
  try {
    const unpacked = await unpack(response.body);
    return new Uint8Array(await new Response(unpacked.pipeThrough(counter)).arrayBuffer());
  } catch {
    throw new Error(`${address} came incomplete or damaged`);
  }
}

// Some servers have the browser unpack a .gz file, so only its first byte tells whether that is still to do.
async function unpack(stream) {
  const gzipMark = 0x1f;
  const [sample, whole] = stream.tee();
  const reader = sample.getReader();
  const first = await reader.read();
  // If the download breaks, the other half of the stream reports it.
  reader.cancel().catch(() => {});
  if (first.done || first.value[0] !== gzipMark) {
    return whole;
  }
  return whole.pipeThrough(new DecompressionStream("gzip"));
}

async function fetchSiteFile(name, onProgress) {
  const file = siteFiles[name];
  const bytes = await fetchUnpacked(file.address, onProgress);
  // Some servers send a page of their own in place of a missing file.
  if (bytes.length !== file.size) {
    throw new MissingFile(`${file.address} is missing from the server, or damaged`);
  }
  return bytes;
}

// downloads has the latest try for each data file. A try ends with "bytes" or with a "problem".
const downloads = new Map();

// startDownload starts a try, unless one is under way or has worked.
function startDownload(name) {
  const latest = downloads.get(name);
  if (latest && !latest.problem) {
    return latest;
  }
  const download = {needed: false, earlierProblem: latest?.needed && latest.problem};
  downloads.set(name, download);
  fetchSiteFile(name, () => {})
    .then(bytes => { download.bytes = bytes; })
    .catch(error => { download.problem = `Cannot load ${purposes[name]}: ${error.message}.`; })
    .finally(showNotice);
  return download;
}

// needFile is called by the program. From then on, the user is told of a wait or a failure.
function needFile(name) {
  const download = startDownload(name);
  download.needed = true;
  showNotice();
  return download;
}

function showNotice() {
  let text = "";
  for (const [name, download] of downloads) {
    if (download.needed && !download.bytes) {
      text = download.problem || download.earlierProblem || `Loading ${purposes[name]}…`;
    }
  }
  // A notice that the user has hidden stays hidden until there is news.
  const notice = document.getElementById("notice");
  if (notice.textContent !== text) {
    notice.textContent = text;
    notice.hidden = text === "";
  }
}

document.getElementById("notice").addEventListener("click", event => {
  event.target.hidden = true;
  document.querySelector("canvas")?.focus();
});
