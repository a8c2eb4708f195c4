// This script moves between the slides. The address has the slide's number, so reloading keeps the place.

const slides = [...document.querySelectorAll("template")];
const stage = document.getElementById("screen");
const viewer = document.getElementById("viewer");

let current = 0;
let viewerAddress = "";
// playing is set from a game's start until its result is on the screen.
let playing = false;

// Unlike setting the frame's src, this adds nothing to the browser's history.
function setViewer(values) {
  const address = `viewer/index.html#${new URLSearchParams({ embed: 1, ...values })}`;
  if (address !== viewerAddress) {
    viewerAddress = address;
    viewer.contentWindow.location.replace(address);
  }
}

function showSlide(index) {
  current = Math.max(0, Math.min(slides.length - 1, index));
  const slide = slides[current].content.firstElementChild.cloneNode(true);
  arrange(slide);
  stage.replaceChildren(slide);
  measure(slide);

  const { record, seconds } = slides[current].dataset;
  playing = record !== "";
  viewer.classList.toggle("shown", playing);
  // Between games the viewer is emptied, so that no old result shows while the next game loads.
  setViewer(playing ? { game: record, seconds } : {});

  const confetti = slide.classList.contains("celebrate") ? newConfetti() : [];
  document.getElementById("confetti").replaceChildren(...confetti);
  document.getElementById("back").disabled = current === 0;
  document.getElementById("on").disabled = current === slides.length - 1;
  history.replaceState(null, "", `#slide=${current + 1}`);
}

function showOutcome() {
  playing = false;
  const outcome = stage.querySelector(".outcome");
  outcome.textContent = outcome.dataset.text;
  fitTexts([outcome]);
}

// goOn first takes a game that is playing to its end, so that nobody misses a result.
function goOn() {
  if (current === 0) {
    enterFullScreen();
  }
  if (playing) {
    setViewer({ game: slides[current].dataset.record, decision: "end" });
    showOutcome();
  } else if (current < slides.length - 1) {
    showSlide(current + 1);
  }
}

function goBack() {
  showSlide(current - 1);
}

function skipPart() {
  const { part } = slides[current].dataset;
  const next = slides.findIndex((slide, index) => index > current && slide.dataset.part !== part);
  if (next >= 0) {
    showSlide(next);
  }
}

// A browser may refuse, and the show then goes on in its window.
function enterFullScreen() {
  document.documentElement.requestFullscreen?.().catch((error) => console.warn("No full screen:", error));
}

function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    enterFullScreen();
  }
}

function followAddress() {
  const number = parseInt(new URLSearchParams(location.hash.slice(1)).get("slide"), 10);
  showSlide(number > 0 ? number - 1 : 0);
}

const keyActions = {
  " ": goOn,
  enter: goOn,
  arrowright: goOn,
  arrowdown: goOn,
  pagedown: goOn,
  arrowleft: goBack,
  arrowup: goBack,
  pageup: goBack,
  backspace: goBack,
  home: () => showSlide(0),
  n: skipPart,
  f: toggleFullScreen,
};

addEventListener("keydown", (event) => {
  const action = keyActions[event.key.toLowerCase()];
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey;
  const pressesButton = [" ", "Enter"].includes(event.key) && event.target.matches?.("button");
  if (!action || isBrowsers || pressesButton) {
    return;
  }
  event.preventDefault();
  // A key that is held down would run through to the winner.
  if (!event.repeat) {
    action();
  }
});

const buttonActions = { back: goBack, skip: skipPart, fullScreen: toggleFullScreen, on: goOn };

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button) {
    buttonActions[button.id]();
    // After a click with the mouse, Space should go on, and not press that button again.
    if (event.detail > 0) {
      button.blur();
    }
  } else if (!event.target.closest("footer")) {
    goOn();
  }
});

addEventListener("message", (event) => {
  const isThisGame = event.source === viewer.contentWindow && event.data?.game === slides[current].dataset.record;
  if (playing && isThisGame && event.data.botcade === "ended") {
    showOutcome();
  }
});

addEventListener("resize", () => measure(stage.firstElementChild));
addEventListener("hashchange", followAddress);
followAddress();
