// A Pacman bot for botcade, for Node.js. It walks to the nearest fruit.
const readline = require("readline");

// A cell is { x, y }, where x runs down and y runs right.
const FLOOR = ".";
const DIRECTIONS = [
  { name: "up", dx: -1, dy: 0 },
  { name: "down", dx: 1, dy: 0 },
  { name: "left", dx: 0, dy: -1 },
  { name: "right", dx: 0, dy: 1 },
];

function decide(game, turn) {
  const me = turn.pacmen[0];
  const fruit = turn.apples.concat(turn.pineapples);
  return firstStep(game, me, fruit);
}

// A Set tells objects apart even if they are equal, so cells go into it as text.
function key(cell) {
  return `${cell.x} ${cell.y}`;
}

// Returns the first step of a shortest way to any target. It searches outward, nearest cells first.
function firstStep(game, start, targets) {
  const wanted = new Set(targets.map(key));
  const reached = new Set([key(start)]);
  // Each cell in the queue has the first step of the way there.
  const queue = [{ x: start.x, y: start.y, step: null }];
  for (const cell of queue) {
    if (cell.step !== null && wanted.has(key(cell))) {
      // What goes to standard error is debug text. This line lights the cell in the window.
      console.error(`@mark ${cell.x} ${cell.y}`);
      return cell.step;
    }
    for (const direction of DIRECTIONS) {
      // A step over one border comes back in at the opposite one.
      const next = {
        x: (cell.x + direction.dx + game.height) % game.height,
        y: (cell.y + direction.dy + game.width) % game.width,
        step: cell.step === null ? direction.name : cell.step,
      };
      if (!reached.has(key(next)) && game.maze[next.x][next.y] === FLOOR) {
        reached.add(key(next));
        queue.push(next);
      }
    }
  }
  return "stay";
}

const lines = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function readLine() {
  const next = await lines.next();
  if (next.done) {
    process.exit(); // The game is over.
  }
  return next.value;
}

async function readNumbers() {
  const line = await readLine();
  return line.split(" ").map(Number);
}

// Reads a line that has a count, and then the x and y of that many cells.
async function readCells() {
  const numbers = await readNumbers();
  const cells = [];
  for (let i = 1; i < numbers.length; i += 2) {
    cells.push({ x: numbers[i], y: numbers[i + 1] });
  }
  return cells;
}

async function readSetup() {
  await readLine(); // The first line is "pacman 1".
  const [height, width, players, ticks, seed] = await readNumbers();
  const maze = [];
  for (let x = 0; x < height; x++) {
    maze.push(await readLine());
  }
  return { height, width, players, ticks, seed, maze };
}

async function readTurn(players) {
  await readLine(); // The first line is "turn TICK".
  const pacmen = []; // You are the first.
  for (let i = 0; i < players; i++) {
    // Each of the last five is a number of ticks left, or 0 if it is off.
    const [x, y, score, moving, powerup, speedup, ghost, noDead] = await readNumbers();
    pacmen.push({ x, y, score, moving, powerup, speedup, ghost, noDead });
  }
  const apples = await readCells();
  const pineapples = await readCells();
  const boots = await readCells();
  const cloaks = await readCells();
  const stars = await readCells();
  return { pacmen, apples, pineapples, boots, cloaks, stars };
}

async function main() {
  const game = await readSetup();
  while (true) {
    const turn = await readTurn(game.players);
    console.log(decide(game, turn));
  }
}

main();
