// A BallFight bot for botcade, for Node.js. It is started anew for each move.
// It pops the largest group, and never rotates the board. Would rotating help?
const readline = require("readline");

const EMPTY = 0;

// board[y][x] is the type of a ball, or EMPTY. (0, 0) is the bottom left.
async function readBoard() {
  const board = [];
  for await (const line of readline.createInterface({ input: process.stdin })) {
    // The first line is COLUMNSxROWS, and the rows follow it.
    if (!line.includes("x")) {
      board.push(line.split(" ").map(Number));
    }
  }
  return board;
}

// Removes the touching balls of one type, starting at a cell, and counts them.
// Removing them keeps any ball from being counted twice.
function removeGroup(board, x, y, ball) {
  if (y < 0 || y >= board.length || ball === EMPTY || board[y][x] !== ball) {
    return 0;
  }
  board[y][x] = EMPTY;
  let size = 1;
  size += removeGroup(board, x - 1, y, ball);
  size += removeGroup(board, x + 1, y, ball);
  size += removeGroup(board, x, y - 1, ball);
  size += removeGroup(board, x, y + 1, ball);
  return size;
}

async function main() {
  const board = await readBoard();
  let best = { size: 0, x: 0, y: 0 };
  for (let y = 0; y < board.length; y++) {
    for (let x = 0; x < board[y].length; x++) {
      const size = removeGroup(board, x, y, board[y][x]);
      if (size > best.size) {
        best = { size, x, y };
      }
    }
  }
  // What goes to standard error is debug text, which shows in replays.
  console.error(`a group of ${best.size}`);
  // With l or r in place of the n, the board turns left or right before the shot.
  console.log(`n${best.x}x${best.y}`);
}

main();
