// An Ataxx engine for botcade. It plays the move that gains the most stones.
use std::io;

const SIDE: usize = 7;
const FREE: char = '.';
const PASS: &str = "0000";
// The time left, in milliseconds, if "go" names no time.
const PLENTY_OF_TIME: u64 = 180_000;

// A board has 49 cells, from a7, b7, ... to g1. Each is 'x' or 'o' for a stone, '-' if it is blocked, or FREE.
type Board = Vec<char>;

// Counts the steps between two cells. A diagonal step is one, like any other.
fn distance(a: usize, b: usize) -> usize {
    let across = (a % SIDE).abs_diff(b % SIDE);
    let down = (a / SIDE).abs_diff(b / SIDE);
    across.max(down)
}

fn cell_name(cell: usize) -> String {
    let files = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
    format!("{}{}", files[cell % SIDE], SIDE - cell / SIDE)
}

// Counts the rival's stones next to a cell. They become ours if we move there.
fn count_flips(board: &Board, cell: usize, me: char) -> i32 {
    let rival = if me == 'x' { 'o' } else { 'x' };
    let mut flips = 0;
    for other in 0..board.len() {
        if board[other] == rival && distance(other, cell) == 1 {
            flips += 1;
        }
    }
    flips
}

// _time_left is in milliseconds. This bot is quick enough to ignore it, but a search must not.
fn choose_move(board: &Board, me: char, _time_left: u64) -> String {
    let mut best_move = PASS.to_string();
    let mut best_gain = -1;
    for target in 0..board.len() {
        for source in 0..board.len() {
            if board[target] != FREE || board[source] != me || distance(source, target) > 2 {
                continue;
            }
            // Each flip counts twice: we get a stone, and the rival loses one.
            let mut gain = 2 * count_flips(board, target, me);
            let mut name = cell_name(source) + &cell_name(target);
            if distance(source, target) == 1 {
                // A single step makes a new stone, and is written without its source.
                gain += 1;
                name = cell_name(target);
            }
            if gain > best_gain {
                best_move = name;
                best_gain = gain;
            }
        }
    }
    best_move
}

// Reads a board such as "x5o/7/7/7/7/7/o5x". A digit is that many free cells.
fn parse_board(text: &str) -> Board {
    let mut board = Board::new();
    for symbol in text.chars() {
        if let Some(count) = symbol.to_digit(10) {
            board.extend(vec![FREE; count as usize]);
        } else if symbol != '/' {
            board.push(symbol);
        }
    }
    board
}

// Reads our time from a line such as "go btime 900 wtime 800" or "go movetime 100". x is black.
fn parse_time_left(words: &[&str], me: char) -> u64 {
    let my_clock = if me == 'x' { "btime" } else { "wtime" };
    for pair in words.windows(2) {
        if pair[0] == my_clock || pair[0] == "movetime" {
            return pair[1].parse().unwrap();
        }
    }
    PLENTY_OF_TIME
}

fn main() {
    let mut board = Board::new();
    let mut me = 'x';
    for line in io::stdin().lines() {
        let line = line.unwrap();
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["uai"] => println!("id name {{.Name}}\nuaiok"),
            ["isready"] => println!("readyok"),
            ["position", "fen", cells, side, ..] => {
                board = parse_board(cells);
                me = if side == "x" { 'x' } else { 'o' };
            }
            ["go", ..] => {
                let time_left = parse_time_left(&words, me);
                println!("bestmove {}", choose_move(&board, me, time_left));
            }
            ["quit"] => return,
            _ => {}
        }
    }
}
