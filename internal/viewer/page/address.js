// This script keeps the address and the page in step: #game=PATH&decision=N&player=N.
// A jump adds to the browser's history, so Back undoes it. Steps and playing only change the latest entry.
"use strict";

// ownFiles has the records that were dropped or picked. An address names one as #file=KEY.
const ownFiles = new Map();

// openedSource is the part of the address that names the game on show.
let openedSource = "";
// visits counts the addresses followed, so that a slow download cannot replace a later one.
let visits = 0;
let addressTimer = 0;

function openFile(file) {
  // A count would start again when the page is reloaded, and old history would then open the wrong file.
  const key = Math.random().toString(36).slice(2);
  ownFiles.set(key, file);
  visit(`#file=${key}`);
}

function addressOf(position, seat) {
  const decision = position === end() ? "end" : position + 1;
  const player = seat === everyone ? "all" : seat + 1;
  return `#${openedSource}&decision=${decision}&player=${player}`;
}

// visit goes to an address, and leaves the present moment in the history.
function visit(address) {
  pause();
  writeAddress();
  if (address !== location.hash) {
    history.pushState(null, "", address);
  }
  followAddress();
}

// writeAddressSoon waits for a run of steps to end, because browsers limit how often the address may change.
function writeAddressSoon() {
  const delayMilliseconds = 150;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, delayMilliseconds);
}

function writeAddress() {
  clearTimeout(addressTimer);
  if (view.game) {
    history.replaceState(null, "", addressOf(view.position, view.seat));
  }
}

async function followAddress() {
  clearTimeout(addressTimer);
  const thisVisit = ++visits;
  const values = new URLSearchParams(location.hash.slice(1));
  const source = sourceOf(values);
  if (source !== openedSource || !view.game) {
    closeGame();
    if (source === "") {
      showNotice("Drop a game's record here, or open one. It is played in this browser, and is sent nowhere.");
      return;
    }
    showNotice("Loading the game…");
    try {
      const [record] = await Promise.all([loadSource(values), startProgram()]);
      if (thisVisit !== visits) {
        return;
      }
      openedSource = source;
      openGame(callProgram("open", record));
    } catch (error) {
      if (thisVisit === visits) {
        showNotice(`The game cannot be shown: ${error.message}.`, "bad");
      }
      return;
    }
  }
  showPlace(values.get("decision"), values.get("player"));
}

function sourceOf(values) {
  const kind = ["game", "file"].find((name) => values.get(name));
  if (!kind) {
    return "";
  }
  return `${kind}=${encodeURIComponent(values.get(kind)).replaceAll("%2F", "/")}`;
}

async function loadSource(values) {
  if (values.get("game")) {
    return loadRecord(values.get("game"));
  }
  const file = ownFiles.get(values.get("file"));
  if (!file) {
    throw new Error("it came from a file on your computer, so open that again");
  }
  return readRecord(file);
}

// showPlace takes the address's values. A link to a decision that names no player chooses the one who made it.
function showPlace(decision, player) {
  showNotice("");
  let position = 0;
  let seat = everyone;
  if (decision === "end") {
    position = end();
  } else if (view.game.decisions[Number(decision) - 1]) {
    position = Number(decision) - 1;
    seat = view.game.decisions[position].seat;
  } else if (decision !== null) {
    showNotice(`This game has no decision ${decision}; it has ${end()}. Here is its start.`, "bad");
  }
  if (player !== null) {
    seat = view.game.seats[Number(player) - 1] ? Number(player) - 1 : everyone;
  }
  view.seat = seat;
  showPosition(position);
}
