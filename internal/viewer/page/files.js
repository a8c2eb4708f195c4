// This script gets the bytes of records and of the viewer's own data.
"use strict";

const scriptVersion = 1;
const maxRecordMegabytes = 64;

// A page that is opened as a file may not fetch, so data comes in scripts, each of which calls this.
function botcadeFile(version, gzippedBase64) {
  document.currentScript.content = { version, gzippedBase64 };
}

async function loadScript(address) {
  const script = document.createElement("script");
  script.src = address;
  const loaded = await new Promise((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });
  script.remove();

  const name = decodeURIComponent(address).replace("../", "");
  if (!loaded) {
    throw new Error(`${name} is missing. The viewer needs its whole folder; if that is in a ZIP file, unpack it`);
  }
  if (script.content?.version > scriptVersion) {
    throw new Error(`${name} was written by a newer botcade than this viewer`);
  }
  try {
    return await unpack(script.content.gzippedBase64);
  } catch (cause) {
    throw new Error(`${name} is damaged`, { cause });
  }
}

async function unpack(gzippedBase64) {
  const text = atob(gzippedBase64);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    gzipped[i] = text.charCodeAt(i);
  }
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// loadRecord takes a path in the folder above the viewer's own. A link cannot make the page load anything else.
async function loadRecord(path) {
  const parts = path.split("/");
  if (parts.some((part) => ["", ".", ".."].includes(part) || part.includes("\\"))) {
    throw new Error(`${path} is not a path inside this folder`);
  }
  const address = "../" + parts.map(encodeURIComponent).join("/");
  if (location.protocol === "file:") {
    return loadScript(address + ".js");
  }
  // Marking again replaces a record under the same name, so a cached one is checked first.
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) {
    throw new Error(`the server answers ${response.status} for ${path}`);
  }
  checkSize(Number(response.headers.get("Content-Length")));
  return readRecord(await response.blob());
}

async function readRecord(blob) {
  checkSize(blob.size);
  return new Uint8Array(await blob.arrayBuffer());
}

function checkSize(bytes) {
  if (bytes > maxRecordMegabytes * 1024 * 1024) {
    throw new Error(`it is larger than ${maxRecordMegabytes} MB, the limit for a record`);
  }
}
