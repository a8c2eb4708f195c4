// This script writes the words around the board. Names and debug text come from strangers, so all of it is set as text.
"use strict";

const nanosecondsPerMillisecond = 1e6;
const nanosecondsPerSecond = 1e9;
const faultTitles = { late: "too late", invalid: "not a valid move", crashed: "crashed" };

function byId(id) {
  return document.getElementById(id);
}

function newElement(tag, text = "", className = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  element.className = className;
  return element;
}

function counted(number, thing) {
  return number === 1 ? `1 ${thing}` : `${number} ${thing}s`;
}

function firstLine(text) {
  return text.split("\n", 1)[0];
}

// cutMiddle keeps both ends of a long name, since names in a class often differ only at one of them.
function cutMiddle(name) {
  const mostLetters = 28;
  const letters = [...name];
  if (letters.length <= mostLetters) {
    return name;
  }
  const half = mostLetters / 2;
  return letters.slice(0, half - 1).join("") + "…" + letters.slice(-half).join("");
}

// shortName keeps a long name from taking the room of what is said about it, unless a rival's would look the same.
function shortName(player) {
  const short = cutMiddle(player.name);
  const looksTheSame = (other) => other.name !== player.name && cutMiddle(other.name) === short;
  return view.game.seats.some(looksTheSame) ? player.name : short;
}

function showNotice(text, className = "") {
  byId("notice").textContent = text;
  byId("notice").className = className;
}

// showGame writes what stays the same throughout a game.
function showGame(game) {
  const about = [game.mapName, `seed ${game.seed}`, game.remark].filter(Boolean).join(" · ");
  document.title = `${game.title}: ${game.seats.map((seat) => seat.name).join(", ")} · botcade`;
  byId("title").textContent = game.title;
  byId("about").textContent = about;
  byId("about").title = about;
  byId("game").classList.toggle("real-time", game.realTime);
  byId("game").hidden = false;
  byId("zoom").hidden = !game.realTime;
  byId("timeline").max = end();
  byId("number").max = end();
  byId("count").textContent = `of ${end()}`;

  const buttons = game.seats.map(newSeatButton);
  if (buttons.length > 1) {
    const all = newElement("button");
    all.value = everyone;
    all.append(newElement("span", "Everyone", "name"));
    buttons.push(all);
  }
  byId("seats").replaceChildren(...buttons);
  showFaults(game);
}

function hideGame() {
  document.title = "Replay · botcade";
  byId("title").textContent = "Replay";
  byId("about").textContent = "";
  byId("game").hidden = true;
}

function newSeatButton(player) {
  const name = newElement("span", player.name, "name");
  name.style.color = player.color;
  const button = newElement("button");
  button.value = player.seat;
  button.title = player.name;
  button.append(newBadge(player.seat), name, newElement("span", "", "score"));
  return button;
}

function showFaults(game) {
  const none = view.faults.length === 0;
  byId("faultCount").textContent = none ? "Nobody made a fault" : counted(view.faults.length, "fault");
  byId("previousFault").hidden = none;
  byId("nextFault").hidden = none;

  const list = document.createDocumentFragment();
  const markPlaces = new Set();
  for (const position of view.faults) {
    const { seat, fault } = game.decisions[position];
    const link = newElement("a", `${position + 1}. ${shortName(game.seats[seat])}: ${firstLine(fault.message)}`);
    link.href = addressOf(position, seat);
    list.appendChild(newElement("li")).append(link);
    markPlaces.add(((100 * position) / end()).toFixed(1));
  }
  byId("faultList").replaceChildren(list);

  byId("faultMarks").replaceChildren();
  for (const percent of markPlaces) {
    byId("faultMarks").appendChild(newElement("i")).style.left = `${percent}%`;
  }
}

// showPanels writes what changes from moment to moment.
function showPanels() {
  const atEnd = view.position === end();
  byId("play").textContent = view.playing ? "Pause" : "Play";
  byId("zoom").setAttribute("aria-pressed", view.zoomed);
  byId("timeline").value = view.reached;
  byId("timeline").setAttribute("aria-valuetext", atEnd ? "The end" : `Decision ${view.position + 1}`);
  byId("number").value = atEnd ? "" : view.position + 1;
  showScores();

  // A screen reader could not keep up with a game that is playing.
  byId("moment").setAttribute("aria-live", view.playing ? "off" : "polite");
  byId("moment").classList.toggle("result", atEnd);
  if (atEnd) {
    showResult();
  } else if (isTooFastToRead()) {
    showMoment("Playing", "Pause, or choose a player, to see the decisions.", []);
  } else {
    showDecision();
  }
}

function showScores() {
  const { scores, clocks } = callProgram("status");
  for (const button of byId("seats").children) {
    const seat = Number(button.value);
    button.setAttribute("aria-pressed", seat === view.seat);
    if (seat !== everyone) {
      const clock = clocks[seat] > 0 ? `${(clocks[seat] / nanosecondsPerSecond).toFixed(1)} s left · ` : "";
      button.querySelector(".score").textContent = clock + scores[seat];
    }
  }
}

function showMoment(headline, explanation, texts, color = "") {
  byId("headline").textContent = headline;
  byId("headline").style.color = color;
  byId("explanation").textContent = explanation;
  byId("texts").replaceChildren(...texts);
  byId("texts").scrollTop = 0;
}

function showDecision() {
  const decision = view.game.decisions[view.position];
  const { fault } = decision;
  const player = view.game.seats[decision.seat];
  const milliseconds = ((decision.ns ?? 0) / nanosecondsPerMillisecond).toFixed(1);

  const texts = [];
  const addText = (title, text, className) => {
    if (text) {
      texts.push(newElement("h3", title), newElement("pre", text.trimEnd(), className));
    }
  };
  const cause = firstLine(fault?.message ?? "");
  const details = fault?.message.slice(cause.length + 1);
  addText("Details of the fault", details, "bad");
  addText("Warning", decision.warning, "bad");
  addText("It printed", decision.output);
  addText("Debug text", decision.debug);

  const start = `Decision ${view.position + 1}, after ${milliseconds} ms`;
  if (!fault) {
    const explanation = `${start}. The board is what it saw.`;
    showMoment(`${shortName(player)}: ${decision.move}`, explanation, texts, player.color);
    return;
  }
  const gone = fault.gone ? " It never answered again." : "";
  const headline = `${shortName(player)}: ${faultTitles[fault.kind] ?? "a fault"}`;
  showMoment(headline, `${start}: ${cause}.${gone}`, texts, "var(--bad)");
  // A program's traceback is the end of its debug text. The details, such as a Go stack, are read from the top.
  if (!details) {
    byId("texts").scrollTop = byId("texts").scrollHeight;
  }
}

// describeResult says who won, and why the game ended.
function describeResult() {
  const players = view.game.seats;
  if (players.length === 1) {
    const headline = `${shortName(players[0])} scores ${players[0].score}`;
    return { headline, reason: view.game.ending || "Time is up." };
  }
  const winners = players.filter((player) => player.rank === 1);
  const names = new Intl.ListFormat("en-GB").format(winners.map(shortName));
  let headline = `${names} wins`;
  if (winners.length === players.length) {
    headline = "A draw";
  } else if (winners.length > 1) {
    headline = `${names} share first place`;
  }
  return { headline, reason: view.game.ending || "Time is up, and the highest score wins." };
}

function showResult() {
  const { headline, reason } = describeResult();
  const players = view.game.seats.toSorted((a, b) => a.rank - b.rank);
  const standings = players.map((player) => {
    const faults = player.faults > 0 ? ` (${counted(player.faults, "fault")})` : "";
    return `${player.name} ${player.score}${faults}`;
  });
  const texts = players.length > 1 ? [newElement("p", `Scores: ${standings.join(", ")}.`)] : [];
  showMoment(headline, reason, texts);
}
