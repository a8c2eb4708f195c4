// A BallFight bot for botcade. It is started anew for each move.
// It pops the largest group, and never rotates the board. Would rotating help?
use std::collections::BTreeMap;
use std::io;

const EMPTY: i32 = 0;

// A board has the type of the ball at each (x, y). Empty cells are left out. (0, 0) is the bottom left.
type Board = BTreeMap<(i32, i32), i32>;

fn read_board() -> Board {
    let mut board = Board::new();
    // The first line is COLUMNSxROWS, and the rows follow it.
    for (y, line) in io::stdin().lines().skip(1).enumerate() {
        for (x, word) in line.unwrap().split_whitespace().enumerate() {
            let ball: i32 = word.parse().unwrap();
            if ball != EMPTY {
                board.insert((x as i32, y as i32), ball);
            }
        }
    }
    board
}

// Removes the touching balls of one type, starting at a cell, and counts them.
// Removing them keeps any ball from being counted twice.
fn remove_group(board: &mut Board, x: i32, y: i32, ball: i32) -> i32 {
    if board.get(&(x, y)) != Some(&ball) {
        return 0;
    }
    board.remove(&(x, y));
    let mut size = 1;
    size += remove_group(board, x - 1, y, ball);
    size += remove_group(board, x + 1, y, ball);
    size += remove_group(board, x, y - 1, ball);
    size += remove_group(board, x, y + 1, ball);
    size
}

fn main() {
    let board = read_board();
    let mut uncounted = board.clone();
    let mut best_size = 0;
    let mut best_cell = (0, 0);
    for (&(x, y), &ball) in &board {
        let size = remove_group(&mut uncounted, x, y, ball);
        if size > best_size {
            best_size = size;
            best_cell = (x, y);
        }
    }
    // What goes to standard error is debug text, which shows in replays.
    eprintln!("a group of {}", best_size);
    // With l or r in place of the n, the board turns left or right before the shot.
    println!("n{}x{}", best_cell.0, best_cell.1);
}
