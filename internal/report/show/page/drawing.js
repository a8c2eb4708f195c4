// This script lays out and decorates the slide that is on the screen.
"use strict";

// hashOf is FNV-1a, followed by a mixing step so that similar names look different.
function hashOf(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) {
    hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

// The left halves of the mascots' rows, from the top. Each row is one of its choices, and its mirror image.
const mascotRows = [
  [".#...", "..#..", "....#", "#....", ".....", "..#.#"],
  ["..###", ".####", "..#.#", "...##"],
  [".####", "#####"],
  [".#oo#", "##oo#", "##o##", ".##o#"],
  [".#o.#", "##.o#", "#####"],
  ["#####", ".####", "#.###"],
  [".##..", "#.###", ".#.#.", "..###"],
  [".####", "#.#..", "..#.#"],
  [".#.#.", "##...", ".##..", "#..#."],
];

// drawMascot gives a name a little creature, which is the same on every slide.
function drawMascot(canvas, name) {
  const side = 9;
  canvas.width = side;
  canvas.height = side;
  const pen = canvas.getContext("2d");
  const colors = { "#": `hsl(${hashOf(name) % 360} 90% 66%)`, o: "white", ".": "transparent" };
  for (const [y, choices] of mascotRows.entries()) {
    const half = choices[hashOf(`${y} ${name}`) % choices.length];
    for (const [x, mark] of [...half].entries()) {
      pen.fillStyle = colors[mark];
      pen.fillRect(x, y, 1, 1);
      pen.fillRect(side - 1 - x, y, 1, 1);
    }
  }
}

// scaleForOneLine makes an unbroken text a little smaller, if that saves breaking it.
function scaleForOneLine(element) {
  const leastScale = 0.68;
  const spare = 0.97;
  const scale = element.clientWidth / element.scrollWidth;
  return scale < 1 && scale >= leastScale ? scale * spare : 1;
}

// fitTexts shrinks texts until all of each is in view. Cutting them could make two names look the same.
// It measures all and then changes all, as the browser lays the page out again for a measurement after a change.
function fitTexts(elements) {
  const smallestPixels = 5;
  const shrink = 0.9;
  for (const element of elements) {
    element.style.fontSize = "";
    element.style.whiteSpace = "nowrap";
  }
  let texts = elements.map((element) => {
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleForOneLine(element);
    return { element, size };
  });
  // Letters reach a little outside their line, which is not an overflow.
  const overflows = ({ element, size }) => element.scrollHeight > element.clientHeight + size / 4;
  while (texts.length > 0) {
    for (const { element, size } of texts) {
      element.style.fontSize = `${size}px`;
      element.style.whiteSpace = "";
    }
    texts = texts.filter((text) => text.size > smallestPixels && overflows(text));
    texts = texts.map(({ element, size }) => ({ element, size: size * shrink }));
  }
}

// setGrid tells the style sheet how many columns and rows a list has.
function setGrid(list, columns) {
  list.style.setProperty("--columns", columns);
  list.style.setProperty("--rows", Math.max(1, Math.ceil(list.children.length / columns)));
  list.dataset.columns = columns;
}

function arrange(slide) {
  const rowsInAColumn = 10;
  for (const list of slide.querySelectorAll(".rows")) {
    setGrid(list, Math.ceil(list.children.length / rowsInAColumn));
  }
  for (const list of slide.querySelectorAll(".crowd")) {
    const count = list.children.length;
    list.classList.toggle("few", count <= 5);
    setGrid(list, count <= 5 ? Math.max(1, count) : Math.min(6, Math.ceil(Math.sqrt(count))));
  }
  for (const list of slide.querySelectorAll(".tables .matches")) {
    const count = list.children.length;
    setGrid(list, Math.max(1, count <= 9 ? Math.ceil(count / 3) : 4));
  }
  for (const list of slide.querySelectorAll(".matches")) {
    list.style.setProperty("--seats", Math.max(1, ...[...list.children].map((table) => table.children.length)));
    list.style.setProperty("--tables", list.children.length);
  }
  // New rows come in one after another, from the bottom.
  const fresh = [...slide.querySelectorAll(".rows .fresh")].reverse();
  for (const [order, row] of fresh.entries()) {
    row.style.setProperty("--order", order);
  }
  for (const canvas of slide.querySelectorAll(".mascot")) {
    drawMascot(canvas, canvas.nextElementSibling.textContent);
  }
}

// drawLinks joins each seat of a bracket to the table that its entrant comes from.
function drawLinks(slide) {
  const svg = "http://www.w3.org/2000/svg";
  slide.querySelector(".links")?.remove();
  const links = document.createElementNS(svg, "svg");
  links.classList.add("links");
  for (const seat of slide.querySelectorAll(".bracket .match li")) {
    const source = document.getElementById(seat.dataset.from);
    const isKnown = Boolean(seat.querySelector(".name"));
    // Larger tables are dealt afresh by place. All their lines would be a tangle, and would hint at results.
    const isFixed = seat.parentElement.children.length === 2;
    if (source && (isFixed || seat.classList.contains("fresh"))) {
      const from = source.getBoundingClientRect();
      const to = seat.parentElement.getBoundingClientRect();
      const middle = (from.right + to.left) / 2;
      const path = document.createElementNS(svg, "path");
      const fromY = from.top + from.height / 2;
      const toY = to.top + to.height / 2;
      path.setAttribute("d", `M${from.right} ${fromY}H${middle}V${toY}H${to.left}`);
      path.classList.toggle("known", isKnown);
      links.append(path);
    }
  }
  slide.prepend(links);
}

// measure does all that depends on the screen's size.
function measure(slide) {
  fitTexts([...slide.querySelectorAll(".fit")]);
  drawLinks(slide);
}

function newConfetti() {
  const pieces = 90;
  return Array.from({ length: pieces }, () => {
    const piece = document.createElement("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = `hsl(${Math.random() * 360} 95% 65%)`;
    piece.style.animationDelay = `${Math.random() * 4}s`;
    piece.style.animationDuration = `${3 + Math.random() * 3}s`;
    return piece;
  });
}
