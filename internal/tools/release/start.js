// This loads and runs the program, and says what is wrong if it cannot.

function element(id) {
  return document.getElementById(id);
}

function showProblem(text) {
  document.querySelector("canvas")?.remove();
  element("problem").textContent = text;
  element("loading").hidden = true;
  element("notice").hidden = true;
  element("failure").hidden = false;
  element("cover").hidden = false;
}

function showProgress(count) {
  const percent = Math.min(100, Math.floor(100 * count / siteFiles.botcade.size));
  element("progress").style.setProperty("--percent", percent);
  element("progress").setAttribute("aria-valuenow", percent);
  element("status").textContent = percent < 100 ? `Loading… ${percent}%` : "Starting…";
}

// obstacle says why the game cannot run here. It is empty if it can.
function obstacle() {
  if (location.protocol === "file:") {
    return "botcade cannot run from a file. Put this folder on a web server, " +
      "or run “python3 -m http.server” in it and open the address that this prints.";
  }
  if (!window.WebAssembly || !window.DecompressionStream) {
    return "botcade needs a newer browser, with WebAssembly turned on.";
  }
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    return "botcade needs WebGL 2, which this browser lacks or has turned off. " +
      "Turn on graphics acceleration in its settings, or try another browser.";
  }
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
  return "";
}

function loadScript(address) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${address} is missing from the server`));
    document.head.append(script);
  });
}

// A program from another module can take the place of botcade's own, under the name botcade.wasm.
async function fetchProgram() {
  try {
    return await fetchSiteFile("botcade", showProgress);
  } catch (error) {
    if (!(error instanceof MissingFile)) {
      throw error;
    }
    const code = await fetchUnpacked("botcade.wasm", showProgress).catch(() => null);
    if (!code || !WebAssembly.validate(code)) {
      throw error;
    }
    return code;
  }
}

async function nextFrame() {
  await new Promise(requestAnimationFrame);
}

async function showGame() {
  // By then the title has been drawn, so no black screen comes between.
  await nextFrame();
  await nextFrame();
  if (element("failure").hidden) {
    element("cover").hidden = true;
    document.querySelector("canvas")?.focus();
    startDownload("ataxx-network");
    startDownload("ataxx-policy");
  }
}

function showStopped() {
  showProblem("botcade has stopped because of an error. The browser's console has the details.");
}

async function start() {
  const problem = obstacle();
  if (problem) {
    showProblem(problem);
    return;
  }
  element("loading").hidden = false;
  const [code, font] = await Promise.all([
    fetchProgram(),
    fetchSiteFile("font-common", () => {}),
    loadScript("wasm_exec.js"),
  ]);
  downloads.set("font-common", {bytes: font});
  const go = new Go();
  const program = await WebAssembly.instantiate(code, go.importObject);
  const ended = go.run(program.instance);
  showGame();
  await ended;
  showStopped();
}

// A crash inside WebAssembly does not end go.run.
addEventListener("error", event => {
  if (event.error instanceof WebAssembly.RuntimeError || event.error instanceof RangeError) {
    showStopped();
  }
});
element("reload").addEventListener("click", () => location.reload());
start().catch(error => showProblem(`botcade cannot start: ${error.message}.`));
