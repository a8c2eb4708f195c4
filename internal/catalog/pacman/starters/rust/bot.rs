// A Pacman bot for botcade. It walks to the nearest fruit.
use std::collections::{HashMap, HashSet, VecDeque};
use std::io;

// A cell is (x, y), where x runs down and y runs right.
type Cell = (i64, i64);

const FLOOR: char = '.';
const DIRECTIONS: [(&str, i64, i64); 4] = [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)];

// What stays the same for a whole game.
struct Setup {
    height: i64,
    width: i64,
    players: i64,
    floor: HashSet<Cell>,
}

// Returns the first step of a shortest way to any target. It searches outward, nearest cells first.
fn first_step(game: &Setup, start: Cell, targets: &HashSet<Cell>) -> &'static str {
    // For each cell that has been reached, this has the first step of the way there.
    let mut first_step_to = HashMap::from([(start, "stay")]);
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        let (x, y) = cell;
        if cell != start && targets.contains(&cell) {
            // What goes to standard error is debug text. This line lights the cell in the window.
            eprintln!("@mark {} {}", x, y);
            return first_step_to[&cell];
        }
        for (direction, dx, dy) in DIRECTIONS {
            // A step over one border comes back in at the opposite one.
            let neighbor = ((x + dx).rem_euclid(game.height), (y + dy).rem_euclid(game.width));
            if first_step_to.contains_key(&neighbor) || !game.floor.contains(&neighbor) {
                continue;
            }
            let step = if cell == start { direction } else { first_step_to[&cell] };
            first_step_to.insert(neighbor, step);
            queue.push_back(neighbor);
        }
    }
    "stay"
}

// Returns an empty string once the game is over.
fn read_line() -> String {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line
}

fn read_numbers() -> Vec<i64> {
    let mut numbers = Vec::new();
    for word in read_line().split_whitespace() {
        numbers.push(word.parse().unwrap());
    }
    numbers
}

// Reads a line that has a count, and then the x and y of that many cells.
fn read_cells() -> HashSet<Cell> {
    let mut cells = HashSet::new();
    for pair in read_numbers()[1..].chunks(2) {
        cells.insert((pair[0], pair[1]));
    }
    cells
}

fn read_setup() -> Setup {
    read_line(); // The first line is "pacman 1".
    let settings = read_numbers(); // After these three come the number of ticks and your own seed.
    let mut game = Setup { height: settings[0], width: settings[1], players: settings[2], floor: HashSet::new() };
    for x in 0..game.height {
        for (y, symbol) in read_line().chars().enumerate() {
            if symbol == FLOOR {
                game.floor.insert((x, y as i64));
            }
        }
    }
    game
}

fn main() {
    let game = read_setup();
    // Each turn begins with the line "turn TICK".
    while !read_line().is_empty() {
        // Each pacman has x, y, score, moving, powerup, speedup, ghost and no_dead. You are the first.
        let mut pacmen = Vec::new();
        for _ in 0..game.players {
            pacmen.push(read_numbers());
        }
        let apples = read_cells();
        let pineapples = read_cells();
        let _boots = read_cells();
        let _cloaks = read_cells();
        let _stars = read_cells();

        let me = (pacmen[0][0], pacmen[0][1]);
        let fruit = &apples | &pineapples;
        println!("{}", first_step(&game, me, &fruit));
    }
}
