// This script connects the buttons, the keys and dropped files.
"use strict";

function changeSpeed(step) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + step));
}

function toggleZoom() {
  view.zoomed = !view.zoomed;
  showPanels();
  showBoard();
}

function jumpToStart() {
  jumpTo(Math.max(0, findChosen(0, 1)));
}

function askForNumber() {
  byId("number").focus();
  byId("number").select();
}

function pickFile() {
  byId("picker").click();
}

const buttonActions = {
  open: pickFile,
  toStart: jumpToStart,
  previous: stepBack,
  play: playOrPause,
  next: stepOn,
  toEnd: () => jumpTo(end()),
  zoom: toggleZoom,
  previousFault: () => jumpToFault(-1),
  nextFault: () => jumpToFault(1),
};
for (const [id, action] of Object.entries(buttonActions)) {
  byId(id).addEventListener("click", action);
}

byId("seats").addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button) {
    chooseSeat(Number(button.value));
  }
});

byId("faultList").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link && !wantsNewTab) {
    event.preventDefault();
    visit(link.hash);
    // On a phone the list is far below the board.
    byId("stage").scrollIntoView({ block: "nearest" });
  }
});

byId("timeline").addEventListener("input", (event) => goTo(latestChosen(event.target.valueAsNumber)));

// A game that is playing would overwrite the number as it is typed.
byId("number").addEventListener("focus", pause);
byId("jump").addEventListener("submit", (event) => {
  event.preventDefault();
  jumpTo(byId("number").valueAsNumber - 1);
  byId("number").blur();
});

// These are by the character typed, so that they hold on any keyboard layout.
const keyActions = {
  " ": playOrPause,
  arrowleft: stepBack,
  arrowright: stepOn,
  home: jumpToStart,
  end: () => jumpTo(end()),
  f: (event) => jumpToFault(event.shiftKey ? -1 : 1),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  z: toggleZoom,
  g: askForNumber,
};

function actionOf(key) {
  if (key === "o") {
    return pickFile;
  }
  if (!view.game) {
    return null;
  }
  if (/^\d$/.test(key) && Number(key) <= view.game.seats.length) {
    return () => chooseSeat(key === "0" ? everyone : Number(key) - 1);
  }
  return keyActions[key];
}

function takeKey(event) {
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey;
  const isTyping = event.target === byId("number");
  const pressesControl = event.key === " " && event.target.matches?.("button, select, summary");
  const action = actionOf(event.key.toLowerCase());
  if (action && !isBrowsers && !isTyping && !pressesControl) {
    event.preventDefault();
    action(event);
  }
}

// After a click with the mouse, Space should play and pause, and not press that button again.
addEventListener("click", (event) => {
  if (event.detail > 0) {
    event.target.closest("button")?.blur();
  }
});

byId("picker").addEventListener("change", (event) => {
  const [file] = event.target.files;
  if (file) {
    openFile(file);
  }
  // Otherwise picking the same file again, after the bot has played anew, would be no change.
  event.target.value = "";
});

function acceptDroppedFiles() {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    const [file] = event.dataTransfer.files;
    if (file) {
      openFile(file);
    }
  });
}

function startControls() {
  addEventListener("keydown", takeKey);
  acceptDroppedFiles();
  new ResizeObserver(showBoard).observe(byId("stage"));
  addEventListener("hashchange", followAddress);
  followAddress();
}
