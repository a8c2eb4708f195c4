// This script is the viewer inside another page's frame: #game=PATH&embed=1&seconds=N. It has no controls. The game
// plays by itself, and the page around it is told when that has ended.
"use strict";

const isEmbedded = new URLSearchParams(location.hash.slice(1)).get("embed") === "1";

// The first board stays for this long, so that people can read who is playing.
const openingMilliseconds = 1000;
// Only a frame narrower than this shows a part of a maze. On a small projector everyone should be in sight.
const narrowFrame = 480;

function startEmbedded() {
  // Some servers redirect index.html to its folder. The next game's address would then be another page's.
  if (location.pathname.endsWith("/")) {
    history.replaceState(null, "", `index.html${location.hash}`);
  }
  document.documentElement.classList.add("embedded");
  byId("embeddedParts").hidden = false;
  new ResizeObserver(showBoard).observe(byId("stage"));
  addEventListener("hashchange", followEmbeddedAddress);
  followEmbeddedAddress();
}

// followEmbeddedAddress leaves the last game on show until the next has come, so that the frame does not flash.
async function followEmbeddedAddress() {
  const thisVisit = ++visits;
  const values = new URLSearchParams(location.hash.slice(1));
  const path = values.get("game");
  stopPlaying();
  if (!path) {
    closeGame();
    showNotice("");
    // A frame without a game can start the program ahead of time. A failure is reported with the first game.
    await Promise.allSettled([startProgram()]);
    return;
  }
  try {
    const [record] = await Promise.all([loadRecord(path), startProgram()]);
    if (thisVisit !== visits) {
      return;
    }
    view.game = callProgram("open", record);
  } catch (error) {
    if (thisVisit === visits) {
      closeGame();
      showNotice(`The game cannot be shown: ${error.message}.`, "bad");
      tellParent({ botcade: "ended", game: path, problem: error.message });
    }
    return;
  }
  showNotice("");
  showCards();
  if (values.get("decision") === "end") {
    endEmbedded(path);
  } else {
    playEmbedded(path, Number(values.get("seconds")));
  }
}

// Any page may hear this, because a page that is opened as a file has no origin to name.
function tellParent(message) {
  parent.postMessage(message, "*");
}

// countTicks plays the whole game unseen, and goes back to its start.
function countTicks() {
  const ticksAtOnce = 30;
  let ticks = ticksAtOnce;
  callProgram("seek", 0);
  while (callProgram("play", ticksAtOnce) < end()) {
    ticks += ticksAtOnce;
  }
  callProgram("seek", 0);
  return ticks;
}

// speedFor returns the ticks a millisecond that fit the game into some seconds. A short game is not slowed down.
function speedFor(seconds) {
  const ticks = countTicks();
  if (!(seconds > 0)) {
    return ticksPerMillisecond;
  }
  const milliseconds = Math.max(seconds * 1000 - openingMilliseconds, 1);
  return Math.max(ticksPerMillisecond, ticks / milliseconds);
}

function playEmbedded(path, seconds) {
  // After the tab was hidden, the game goes on from where it was.
  const longestFrameMilliseconds = 500;
  const speed = speedFor(seconds);
  let lastTime = null;
  let elapsed = -openingMilliseconds;
  let ticksPlayed = 0;

  function nextFrame(time) {
    elapsed += Math.min(time - (lastTime ?? time), longestFrameMilliseconds);
    lastTime = time;
    const ticks = Math.floor(elapsed * speed) - ticksPlayed;
    if (ticks > 0) {
      ticksPlayed += ticks;
      const reached = callProgram("play", ticks);
      if (reached === end()) {
        endEmbedded(path);
        return;
      }
      showEmbeddedMoment(callProgram("status").scores, reached / end());
    }
    view.frameRequest = requestAnimationFrame(nextFrame);
  }

  showEmbeddedMoment(callProgram("status").scores, 0);
  view.frameRequest = requestAnimationFrame(nextFrame);
}

function endEmbedded(path) {
  callProgram("seek", end());
  showEmbeddedMoment(view.game.seats.map((player) => player.score), 1);
  for (const player of view.game.seats) {
    byId("cards").children[player.seat].classList.add(player.rank === 1 ? "won" : "lost");
  }
  const { headline, reason } = describeResult();
  byId("winner").textContent = headline;
  byId("reason").textContent = firstLine(reason);
  byId("verdict").hidden = false;
  tellParent({ botcade: "ended", game: path });
}

function showCards() {
  byId("cards").replaceChildren(...view.game.seats.map(newCard));
  byId("verdict").hidden = true;
  byId("game").classList.toggle("real-time", view.game.realTime);
  byId("game").hidden = false;
}

function newCard(player) {
  const longName = 20;
  const name = shortName(player);
  const card = newElement("div", "", "card");
  card.style.setProperty("--color", player.color);
  card.classList.toggle("long", name.length > longName);
  card.append(newBadge(player.seat), newElement("span", name, "name"), newElement("span", "", "score"));
  return card;
}

// showEmbeddedMoment takes the scores by seat, and the share of the game that has been played.
function showEmbeddedMoment(scores, progress) {
  const best = Math.max(1, ...scores);
  for (const [seat, score] of scores.entries()) {
    const card = byId("cards").children[seat];
    card.querySelector(".score").textContent = score;
    card.style.setProperty("--share", Math.max(0, score) / best);
  }
  byId("progress").style.scale = `${progress} 1`;
  showEmbeddedBoard();
}

function showEmbeddedBoard() {
  if (view.game) {
    paintBoard({ position: noPosition, boardOnly: true, camera: innerWidth < narrowFrame, seat: everyone });
  }
}
