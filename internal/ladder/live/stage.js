// This script plays recent games in the viewer, each one to its end, however quickly new ones come.
"use strict";

const gameSeconds = 45;
// resultMilliseconds is how long the last frame stays, so that people can read who won.
const resultMilliseconds = 4000;
// A game that has not ended by this time has failed to load.
const giveUpMilliseconds = (gameSeconds + 30) * 1000;
const pictureMilliseconds = 1000;

const stage = {
  frame: document.getElementById("viewer"),
  picture: document.getElementById("picture"),
  caption: document.getElementById("caption"),
  // recent has the finished games on offer, the latest first, and live has those that are being played.
  recent: [],
  live: [],
  // shown has the links of the recent games that have had their turn, the earliest turn first.
  shown: [],
  playing: false,
  timer: 0,
};

// offerGames takes the games from a ladder's part of the page.
function offerGames(ladder) {
  stage.recent = Array.from(ladder.querySelectorAll("[data-record]"), (item) => ({
    names: item.dataset.names,
    link: item.dataset.record,
  }));
  stage.live = Array.from(ladder.querySelectorAll("[data-id]"), (item) => ({ ...item.dataset }));
  stage.shown = stage.shown.filter((link) => stage.recent.some((game) => game.link === link));
}

function restartStage(ladder) {
  offerGames(ladder);
  showNext();
}

function showNextAfter(milliseconds) {
  clearTimeout(stage.timer);
  stage.timer = setTimeout(showNext, milliseconds);
}

// showNext prefers a game that has not been shown, then one that is being played, and then a repeat.
function showNext() {
  stage.playing = false;
  showNextAfter(pictureMilliseconds);
  // A silent server could send no game, so the last one stays.
  if (document.hidden || document.getElementById("silence").textContent !== "") {
    return;
  }
  const unseen = stage.recent.find((game) => !stage.shown.includes(game.link));
  if (unseen) {
    playGame(unseen, "Replay");
  } else if (stage.live.length > 0) {
    showLiveGame(stage.live[0]);
  } else if (stage.recent.length > 0) {
    playGame(stage.recent.find((game) => game.link === stage.shown[0]), "Again");
  } else {
    showOnly(null);
    showCaption("No game has been played yet.", null);
  }
}

function playGame(game, label) {
  stage.shown = [...stage.shown.filter((link) => link !== game.link), game.link];
  stage.playing = true;
  // The viewer acts when its address changes, so the time makes the same game play again.
  const address = `${game.link}&embed=1&seconds=${gameSeconds}&at=${Date.now()}`;
  // Setting the frame's src would add each game to the browser's history.
  stage.frame.contentWindow.location.replace(new URL(address, location.href));
  showOnly(stage.frame);
  showCaption(`${label}: ${game.names}`, game.link);
  showNextAfter(giveUpMilliseconds);
}

async function showLiveGame(game) {
  // The picture is loaded before it is shown, so that the stage does not flicker.
  const next = new Image();
  next.src = `live/${game.id}?at=${Date.now()}`;
  try {
    await next.decode();
  } catch {
    return; // The game has ended in the meantime.
  }
  if (!stage.playing) {
    stage.picture.replaceChildren(next);
    next.alt = `The board of ${game.names}`;
    showOnly(stage.picture);
    showCaption(`Live: ${game.names}`, null);
  }
}

function showOnly(element) {
  for (const layer of [stage.frame, stage.picture]) {
    layer.style.visibility = layer === element ? "visible" : "hidden";
  }
}

function showCaption(text, link) {
  stage.caption.textContent = text;
  stage.caption.title = text;
  if (link) {
    stage.caption.href = link;
  } else {
    stage.caption.removeAttribute("href");
  }
}

addEventListener("message", (event) => {
  if (event.source === stage.frame.contentWindow && event.data?.botcade === "ended" && stage.playing) {
    showNextAfter(resultMilliseconds);
  }
});
document.getElementById("skip").addEventListener("click", showNext);
