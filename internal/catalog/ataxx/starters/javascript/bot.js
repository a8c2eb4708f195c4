// An Ataxx engine for botcade, for Node.js. It plays the move that gains the most stones.
const readline = require("readline");

// A board is a string of 49 cells, from a7, b7, ... to g1.
// Each is "x" or "o" for a stone, "-" if it is blocked, or FREE.
const SIDE = 7;
const FREE = ".";
const PASS = "0000";
// The time left, in milliseconds, if "go" names no time.
const PLENTY_OF_TIME = 180000;

function rowOf(cell) {
  return Math.floor(cell / SIDE);
}

// Counts the steps between two cells. A diagonal step is one, like any other.
function distance(a, b) {
  return Math.max(Math.abs((a % SIDE) - (b % SIDE)), Math.abs(rowOf(a) - rowOf(b)));
}

function cellName(cell) {
  return "abcdefg"[cell % SIDE] + (SIDE - rowOf(cell));
}

// Counts the rival's stones next to a cell. They become ours if we move there.
function countFlips(board, cell, me) {
  const rival = me === "x" ? "o" : "x";
  let flips = 0;
  for (let other = 0; other < board.length; other++) {
    if (board[other] === rival && distance(other, cell) === 1) {
      flips++;
    }
  }
  return flips;
}

// timeLeft is in milliseconds. This bot is quick enough to ignore it, but a search must not.
function chooseMove(board, me, timeLeft) {
  let bestMove = PASS;
  let bestGain = -1;
  for (let target = 0; target < board.length; target++) {
    for (let source = 0; source < board.length; source++) {
      if (board[target] !== FREE || board[source] !== me || distance(source, target) > 2) {
        continue;
      }
      // Each flip counts twice: we get a stone, and the rival loses one.
      let gain = 2 * countFlips(board, target, me);
      let move = cellName(source) + cellName(target);
      if (distance(source, target) === 1) {
        // A single step makes a new stone, and is written without its source.
        gain++;
        move = cellName(target);
      }
      if (gain > bestGain) {
        bestMove = move;
        bestGain = gain;
      }
    }
  }
  return bestMove;
}

// Reads a board such as "x5o/7/7/7/7/7/o5x". A digit is that many free cells.
function parseBoard(text) {
  let board = "";
  for (const symbol of text) {
    if ("1234567".includes(symbol)) {
      board += FREE.repeat(Number(symbol));
    } else if (symbol !== "/") {
      board += symbol;
    }
  }
  return board;
}

// Reads our time from a line such as "go btime 900 wtime 800" or "go movetime 100". x is black.
function parseTimeLeft(words, me) {
  const myClock = me === "x" ? "btime" : "wtime";
  for (let i = 0; i + 1 < words.length; i++) {
    if (words[i] === myClock || words[i] === "movetime") {
      return Number(words[i + 1]);
    }
  }
  return PLENTY_OF_TIME;
}

async function main() {
  let board = "";
  let me = "x";
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const words = line.split(" ");
    if (words[0] === "uai") {
      console.log("id name {{.Name}}");
      console.log("uaiok");
    } else if (words[0] === "isready") {
      console.log("readyok");
    } else if (words[0] === "position" && words[1] === "fen") {
      board = parseBoard(words[2]);
      me = words[3];
    } else if (words[0] === "go") {
      const timeLeft = parseTimeLeft(words, me);
      console.log("bestmove " + chooseMove(board, me, timeLeft));
    } else if (words[0] === "quit") {
      process.exit();
    }
  }
}

main();
