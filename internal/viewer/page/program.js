// This script starts the WebAssembly program, which has the rules and paints the pictures.
"use strict";

const fonts = new Map();
let programStart = null;

// needFile is called by the program for a part of the font. The answer gets "bytes" or "problem" later.
function needFile(name) {
  if (!fonts.has(name)) {
    const font = {};
    fonts.set(name, font);
    loadScript(`data/${name}.js`).then(
      (bytes) => {
        font.bytes = bytes;
        callProgram("takeFile", name);
        showBoard();
      },
      (error) => {
        font.problem = error.message;
        showNotice(`Some letters cannot be drawn: ${error.message}.`, "bad");
      },
    );
  }
  return fonts.get(name);
}

// startProgram does its work only once, unless that fails.
function startProgram() {
  programStart ??= runProgram().catch((error) => {
    programStart = null;
    throw error;
  });
  return programStart;
}

async function runProgram() {
  if (!window.WebAssembly || !window.DecompressionStream) {
    throw new Error("this browser is too old for the viewer, or has WebAssembly turned off");
  }
  const [program, font] = await Promise.all([loadScript("data/program.js"), loadScript("data/font-common.js")]);
  fonts.set("font-common", { bytes: font });
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance).then(() => showNotice("The viewer has stopped. Load the page again.", "bad"));
}

// callProgram calls one of the functions that internal/viewer/wasm describes.
function callProgram(name, ...args) {
  const result = botcade[name](...args);
  if (result instanceof Error) {
    throw result;
  }
  return result;
}

// paintBoard fills the stage. Each pixel of the picture becomes a whole number of the screen's, to stay sharp.
function paintBoard(options) {
  const leastSide = 160;
  const usualFontSize = 16;
  const canvas = byId("board");
  const room = byId("stage").getBoundingClientRect();
  const fontSize = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const pixelSize = Math.max(1, Math.round((devicePixelRatio * fontSize) / usualFontSize)) / devicePixelRatio;
  const width = Math.max(leastSide, Math.floor(room.width / pixelSize));
  const height = Math.max(leastSide, Math.floor(room.height / pixelSize));
  if (canvas.pixels?.width !== width || canvas.pixels.height !== height) {
    canvas.width = width;
    canvas.height = height;
    canvas.pixels = new ImageData(width, height);
  }
  canvas.style.width = `${width * pixelSize}px`;
  callProgram("paint", canvas.pixels, options);
  canvas.getContext("2d").putImageData(canvas.pixels, 0, 0);
}

function newBadge(seat) {
  const side = 32;
  const canvas = document.createElement("canvas");
  canvas.width = side;
  canvas.height = side;
  const pixels = new ImageData(side, side);
  callProgram("badge", pixels, seat);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas;
}
