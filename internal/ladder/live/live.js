// This script keeps a ladder's standings current, and says when the server is silent.
"use strict";

const refreshMilliseconds = 2000;
// A server that takes longer than this to answer counts as silent.
const patienceMilliseconds = 5000;

const sections = Array.from(document.querySelectorAll("section.ladder"));
const searchField = document.getElementById("search");
const holdBox = document.getElementById("hold");

// section is the ladder that is on show, and sectionText is what the server last sent for it.
let section = null;
let sectionText = "";
let lastHeard = new Date();

// chooseSection shows the ladder that the address names, or else the one with the most entrants.
function chooseSection() {
  const entrants = (s) => s.querySelectorAll("tr[data-key]").length;
  const busiest = sections.reduce((best, s) => (entrants(s) > entrants(best) ? s : best));
  section = sections.find((s) => `#${s.dataset.game}` === location.hash) ?? busiest;
  sectionText = "";
  for (const s of sections) {
    s.hidden = s !== section;
  }
  for (const link of document.querySelectorAll("#games a")) {
    link.ariaCurrent = link.hash === `#${section.dataset.game}` ? "page" : null;
  }
  applySearch();
  restartStage(section);
}

function applySearch() {
  const wanted = searchField.value.trim().toLowerCase();
  for (const row of section.querySelectorAll("tr[data-key]")) {
    row.hidden = !row.dataset.key.toLowerCase().includes(wanted);
  }
}

// isInUse reports whether someone is about to click in a part of the page, or has selected its text.
function isInUse(part) {
  const selection = getSelection();
  const pointedAt = matchMedia("(hover: hover)").matches && part.querySelector("a:hover") !== null;
  const selected = !selection.isCollapsed && part.contains(selection.anchorNode);
  return pointedAt || selected;
}

// replacePart puts new content into a part of the page. The keyboard stays on the same link, if that is still there.
function replacePart(part, fresh) {
  const focused = part.contains(document.activeElement) ? document.activeElement.getAttribute("href") : null;
  const successor = Array.from(fresh.querySelectorAll("a")).find((link) => link.getAttribute("href") === focused);
  if (isInUse(part) || (focused !== null && !successor)) {
    return false;
  }
  part.replaceChildren(...fresh.childNodes);
  successor?.focus({ preventScroll: true });
  return true;
}

function showUpdate(text) {
  const update = document.createElement("template");
  update.innerHTML = text;
  // The stage goes on to new games even while the lists are held.
  offerGames(update.content);
  if (holdBox.checked) {
    return;
  }
  let complete = true;
  for (const fresh of update.content.querySelectorAll("[data-part]")) {
    const part = section.querySelector(`[data-part="${fresh.dataset.part}"]`);
    complete = replacePart(part, fresh) && complete;
  }
  sectionText = complete ? text : "";
  applySearch();
}

function showSilence(problem) {
  const notice = document.getElementById("silence");
  const text = problem ? `${problem} This page shows how things stood at ${lastHeard.toLocaleTimeString()}.` : "";
  // A screen reader would read the same text out again.
  if (notice.textContent !== text) {
    notice.textContent = text;
  }
}

async function refresh() {
  const asked = section;
  let response, text;
  try {
    const signal = AbortSignal.timeout(patienceMilliseconds);
    response = await fetch(`standings?game=${asked.dataset.game}`, { signal });
    text = await response.text();
  } catch {
    showSilence("The server does not answer.");
    return;
  }
  if (!response.ok) {
    const needsToken = response.status === 401;
    showSilence(needsToken ? "The server wants its token: open the ladder's full address again."
      : `The server does not answer properly (error ${response.status}).`);
    return;
  }
  lastHeard = new Date();
  showSilence("");
  if (asked === section && text !== sectionText) {
    showUpdate(text);
  }
}

async function keepRefreshing() {
  try {
    // A tab that nobody looks at costs the server nothing.
    if (!document.hidden) {
      await refresh();
    }
  } finally {
    setTimeout(keepRefreshing, refreshMilliseconds);
  }
}

searchField.addEventListener("input", applySearch);
addEventListener("hashchange", chooseSection);
chooseSection();
setTimeout(keepRefreshing, refreshMilliseconds);
