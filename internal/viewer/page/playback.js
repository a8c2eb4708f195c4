// This script moves through a game. A position is the index of a decision, and stands for the board that it saw.
// The position after the last decision is the end of the game.
"use strict";

const everyone = -1;
const noPosition = -1;
const ticksPerMillisecond = 60 / 1000;
// On a narrower screen than this, a whole maze has cells too small to make out.
const widthForWholeMaze = 700;

const view = {
  // game is the program's summary of the record, or null. faults has the positions of its faults.
  game: null,
  faults: [],
  // position is the one that the panel describes. While a game plays, the board may have reached a later one.
  position: 0,
  reached: 0,
  // seat is the player whose decisions are stepped through, or everyone.
  seat: everyone,
  zoomed: false,
  playing: false,
  // These are the browser's request for the next frame, the last frame's time, and the part of a tick left from it.
  frameRequest: 0,
  frameTime: null,
  spareTicks: 0,
};

function end() {
  return view.game.decisions.length;
}

function openGame(game) {
  view.game = game;
  view.faults = [...game.decisions.keys()].filter((position) => game.decisions[position].fault);
  view.zoomed = innerWidth < widthForWholeMaze;
  showGame(game);
}

function closeGame() {
  stopPlaying();
  view.game = null;
  hideGame();
}

// showPosition stops the game at a position.
function showPosition(position) {
  stopPlaying();
  view.position = position;
  view.reached = position;
  callProgram("seek", position);
  showPanels();
  showBoard();
}

function showBoard() {
  if (isEmbedded) {
    showEmbeddedBoard();
    return;
  }
  if (!view.game) {
    return;
  }
  const decision = view.game.decisions[view.position];
  paintBoard({
    position: isTooFastToRead() ? noPosition : view.position,
    // The page has the scores of a game of turns beside the board, so the picture need not repeat them.
    boardOnly: !view.game.realTime,
    camera: view.zoomed,
    seat: view.playing || !decision ? view.seat : decision.seat,
  });
}

// isTooFastToRead reports whether several players' decisions are going by, dozens in a second.
function isTooFastToRead() {
  return view.playing && view.game.realTime && view.seat === everyone && view.game.seats.length > 1;
}

function goTo(position) {
  showPosition(position);
  writeAddressSoon();
}

function isChosen(position) {
  return view.seat === everyone || view.game.decisions[position].seat === view.seat;
}

// findChosen returns the chosen player's first decision from a position on, in the direction 1 or -1.
function findChosen(from, direction) {
  for (let position = from; position >= 0 && position < end(); position += direction) {
    if (isChosen(position)) {
      return position;
    }
  }
  return noPosition;
}

// latestChosen goes back from a position to the chosen player's latest decision.
// It stays where it is if that player has not decided lately, as after a crash.
function latestChosen(position) {
  const mostDecisionsBack = 64;
  const found = findChosen(position, -1);
  return found === noPosition || position - found > mostDecisionsBack ? position : found;
}

function stepOn() {
  const found = findChosen(view.position + 1, 1);
  goTo(found === noPosition ? end() : found);
}

function stepBack() {
  const found = findChosen(view.position - 1, -1);
  goTo(found === noPosition ? view.position : found);
}

// chooseSeat goes to that player's nearest decision, unless the game is playing or over.
function chooseSeat(seat) {
  view.seat = seat;
  if (view.playing) {
    view.position = latestChosen(view.reached);
    showPanels();
    return;
  }
  let position = view.position;
  if (position < end()) {
    const near = [findChosen(position, 1), findChosen(position, -1)];
    position = near.find((found) => found !== noPosition) ?? position;
  }
  goTo(position);
}

// jumpTo leaves the present moment in the browser's history. If one player is chosen, the one who decides there is.
function jumpTo(position) {
  const decision = view.game.decisions[position];
  const seat = view.seat === everyone || !decision ? view.seat : decision.seat;
  visit(addressOf(position, seat));
}

// jumpToFault goes round from the last fault to the first, or the other way.
function jumpToFault(direction) {
  const inOrder = direction > 0 ? view.faults : view.faults.toReversed();
  if (inOrder.length > 0) {
    jumpTo(inOrder.find((position) => direction * (position - view.position) > 0) ?? inOrder[0]);
  }
}

function play() {
  if (view.position === end()) {
    showPosition(0);
  }
  view.playing = true;
  view.frameTime = null;
  view.spareTicks = 0;
  view.frameRequest = requestAnimationFrame(playFrame);
  showPanels();
}

function playFrame(time) {
  // After the tab was hidden, the game goes on from where it was.
  const longestFrameMilliseconds = 100;
  const elapsed = Math.min(time - (view.frameTime ?? time), longestFrameMilliseconds);
  view.frameTime = time;
  view.spareTicks += elapsed * ticksPerMillisecond * Number(byId("speed").value);
  const ticks = Math.floor(view.spareTicks);
  view.spareTicks -= ticks;

  const reached = ticks > 0 ? callProgram("play", ticks) : view.reached;
  if (reached === end()) {
    goTo(reached);
    return;
  }
  if (reached !== view.reached) {
    view.reached = reached;
    view.position = latestChosen(reached);
    showPanels();
  }
  if (ticks > 0) {
    showBoard();
  }
  view.frameRequest = requestAnimationFrame(playFrame);
}

function stopPlaying() {
  view.playing = false;
  cancelAnimationFrame(view.frameRequest);
}

// pause goes back to the decision in the panel, so that the board is the one that it saw.
function pause() {
  if (view.playing) {
    goTo(view.position);
  }
}

function playOrPause() {
  if (view.playing) {
    pause();
  } else {
    play();
  }
}
