// This plays the games in a contest's report. Each game comes as a list of frames, and each frame as a list of
// strokes to paint, so nothing here depends on a game's rules. animation.go writes them.
"use strict";

// A stroke of any other kind draws the image that has that index.
const FILL_STROKE = -1;
const CLIP_STROKE = -2;

// A long game is sped up to fit into LONGEST_GAME_MS.
const LONGEST_FRAME_MS = 600;
const LONGEST_GAME_MS = 45000;

const gameMenu = document.getElementById("game");
const canvas = document.getElementById("screen");
const playButton = document.getElementById("play");
const backButton = document.getElementById("back");
const forwardButton = document.getElementById("on");
const faultButton = document.getElementById("fault");
const slider = document.getElementById("scrub");
const captionText = document.getElementById("caption");
const commandText = document.getElementById("command");

let animation = null;
// The timer is null unless the game is playing.
let timer = null;

function blobFromBase64(text) {
  const bytes = Uint8Array.from(atob(text), character => character.charCodeAt(0));
  return new Blob([bytes]);
}

async function decodeAnimation(text) {
  const json = blobFromBase64(text).stream().pipeThrough(new DecompressionStream("gzip"));
  const decoded = await new Response(json).json();
  const images = decoded.Images.map(png => createImageBitmap(blobFromBase64(png)));
  decoded.Images = await Promise.all(images);
  return decoded;
}

async function loadChosenGame() {
  pause();
  const chosen = gameMenu.selectedOptions[0];
  const decoded = await decodeAnimation(chosen.dataset.animation);
  // The reader may have chosen another game while this one was being decoded.
  if (chosen !== gameMenu.selectedOptions[0]) {
    return;
  }
  animation = decoded;
  canvas.width = animation.Width;
  canvas.height = animation.Height;
  slider.max = lastFrame();
  faultButton.hidden = animation.Faults.length === 0;
  commandText.textContent = "botcade replay " + chosen.dataset.record;
  showFrame(0);
}

function currentFrame() {
  return slider.valueAsNumber;
}

function lastFrame() {
  return animation.Frames.length - 1;
}

function showFrame(wanted) {
  const frame = Math.max(0, Math.min(wanted, lastFrame()));
  slider.value = frame;
  captionText.textContent = animation.Captions[frame];

  const context = canvas.getContext("2d");
  context.imageSmoothingEnabled = false;
  context.save();
  for (const index of animation.Frames[frame]) {
    paintStroke(context, animation.Strokes[index]);
  }
  context.restore();
}

// A colour is 0xRRGGBBAA. An image's colour has only the AA part, which says how opaque it is.
function paintStroke(context, stroke) {
  const [kind, x, y, width, height, color] = stroke;
  if (kind === FILL_STROKE) {
    context.globalAlpha = 1;
    context.fillStyle = "#" + color.toString(16).padStart(8, "0");
    context.fillRect(x, y, width, height);
  } else if (kind === CLIP_STROKE) {
    // The only way to lift the earlier clip is to restore the state from before it.
    context.restore();
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  } else {
    context.globalAlpha = color / 255;
    context.drawImage(animation.Images[kind], x, y, width, height);
  }
}

function startPlaying() {
  if (currentFrame() === lastFrame()) {
    showFrame(0);
  }
  const frameMs = Math.min(LONGEST_FRAME_MS, LONGEST_GAME_MS / animation.Frames.length);
  timer = setInterval(playNextFrame, frameMs);
  playButton.textContent = "Pause";
}

function playNextFrame() {
  if (currentFrame() === lastFrame()) {
    pause();
  } else {
    showFrame(currentFrame() + 1);
  }
}

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = "Play";
}

function playOrPause() {
  if (timer === null) {
    startPlaying();
  } else {
    pause();
  }
}

// After the last fault, this starts again with the first.
function showNextFault() {
  const next = animation.Faults.find(frame => frame > currentFrame());
  showFrame(next ?? animation.Faults[0]);
}

gameMenu.onchange = loadChosenGame;
playButton.onclick = playOrPause;
backButton.onclick = () => showFrame(currentFrame() - 1);
forwardButton.onclick = () => showFrame(currentFrame() + 1);
faultButton.onclick = showNextFault;
slider.oninput = () => showFrame(currentFrame());
loadChosenGame();
