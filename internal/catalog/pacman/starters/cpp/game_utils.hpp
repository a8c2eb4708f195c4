// The names of the Sprout course's Pacman, on botcade's protocol.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

enum ACTION { NO_OP, GO_UP, GO_DOWN, GO_LEFT, GO_RIGHT };

// A pair<int,int> that also takes a tuple. x, the first, runs down; y runs right.
struct Coordinate : std::pair<int, int> {
    Coordinate(int x = 0, int y = 0) : pair(x, y) {}
    template <class A, class B> Coordinate(const std::pair<A, B> &p) : pair(p.first, p.second) {}
    template <class A, class B> Coordinate(const std::tuple<A, B> &t) : pair(std::get<0>(t), std::get<1>(t)) {}
};

// A vector<Coordinate> that also converts to a vector of plain pairs.
struct Coordinates : std::vector<Coordinate> {
    operator std::vector<std::pair<int, int>>() const { return {begin(), end()}; }
};

// You are pacman 0. Calls that end in _cd give ticks left, 0 when off.
class Helper {
public:
    Coordinate get_map_size() const { return {height, width}; }
    bool is_wall(int x, int y) const { return maze[cell({x, y})] == '#'; }
    int get_pacman_count() const { return (int)pacmen.size(); }
    int get_ticks_left() const { return ticks - tick; }
    int get_seed() const { return seed; }

    Coordinate get_pacman_coord(int i) const { return {pacmen.at(i)[0], pacmen.at(i)[1]}; }
    int get_pacman_score(int i) const { return pacmen.at(i)[2]; }
    int get_pacman_moving_cd(int i) const { return pacmen.at(i)[3]; }
    int get_pacman_powerup_cd(int i) const { return pacmen.at(i)[4]; }
    int get_pacman_speedup_cd(int i) const { return pacmen.at(i)[5]; }
    int get_pacman_ghost_cd(int i) const { return pacmen.at(i)[6]; }
    int get_pacman_no_dead_cd(int i) const { return pacmen.at(i)[7]; }

    Coordinates get_all_apples() const { return items[0]; }
    Coordinates get_all_pineapples() const { return items[1]; }
    Coordinates get_all_boots() const { return items[2]; }
    Coordinates get_all_cloaks() const { return items[3]; }
    Coordinates get_all_stars() const { return items[4]; }
    Coordinates get_all_apples_sorted(Coordinate from) const { return sorted(0, from); }
    Coordinates get_all_pineapples_sorted(Coordinate from) const { return sorted(1, from); }
    Coordinates get_all_boots_sorted(Coordinate from) const { return sorted(2, from); }
    Coordinates get_all_cloaks_sorted(Coordinate from) const { return sorted(3, from); }
    Coordinates get_all_stars_sorted(Coordinate from) const { return sorted(4, from); }

    // Steps on foot, across borders too, or -1.
    int calc_distance(Coordinate a, Coordinate b) const { return steps_from(a)[cell(b)]; }

    // Empty if a is b, or if there is no way.
    std::vector<ACTION> calc_shortest_path(Coordinate a, Coordinate b) const {
        const std::vector<int> &steps = steps_from(a);
        std::vector<ACTION> path(std::max(0, steps[cell(b)]));
        for (int at = cell(b); steps[at] > 0;)
            for (int way = 0; way < 4; way++)
                if (int before = neighbor(at, (way + 2) % 4); steps[before] == steps[at] - 1) {
                    path[steps[before]] = std::array<ACTION, 4>{GO_UP, GO_RIGHT, GO_DOWN, GO_LEFT}[way];
                    at = before;
                    break;
                }
        return path;
    }

    // Sorts in place. Unreachable cells come last, and ties go by x and then y.
    template <class List> void sort_coords_by_distance(List &cells, Coordinate from) const {
        const std::vector<int> &steps = steps_from(from);
        auto rank = [&](Coordinate c) { return std::make_pair((unsigned)steps[cell(c)], cell(c)); };
        std::sort(cells.begin(), cells.end(), [&](Coordinate a, Coordinate b) { return rank(a) < rank(b); });
    }

    bool read_intro() {
        std::string word;
        int version, players = 0;
        std::cin >> word >> version >> height >> width >> players >> ticks >> seed;
        for (int x = 0; x < height && std::cin >> word; x++) maze += word;
        pacmen.resize(players);
        return bool(std::cin);
    }

    bool read_turn() {
        std::string word;
        std::cin >> word >> tick;
        for (auto &pacman : pacmen)
            for (int &value : pacman) std::cin >> value;
        for (auto &list : items) {
            int count = 0;
            std::cin >> count;
            list.resize(count);
            for (auto &c : list) std::cin >> c.first >> c.second;
        }
        return bool(std::cin);
    }

private:
    int height = 0, width = 0, ticks = 0, tick = 0, seed = 0;
    std::string maze;
    std::vector<std::array<int, 8>> pacmen;
    std::array<Coordinates, 5> items;
    mutable std::map<int, std::vector<int>> searched;

    int cell(Coordinate c) const { return (c.first % height + height) % height * width + (c.second % width + width) % width; }

    // The ways are up, right, down, left.
    int neighbor(int at, int way) const { return cell({at / width + (way == 2) - (way == 0), at % width + (way == 1) - (way == 3)}); }

    Coordinates sorted(int kind, Coordinate from) const {
        Coordinates cells = items[kind];
        sort_coords_by_distance(cells, from);
        return cells;
    }

    const std::vector<int> &steps_from(Coordinate from) const {
        if (searched.size() * maze.size() > 8000000) searched.clear();
        std::vector<int> &steps = searched[cell(from)];
        if (!steps.empty()) return steps;
        steps.assign(maze.size(), -1);
        steps[cell(from)] = 0;
        std::vector<int> queue{cell(from)};
        for (size_t head = 0; head < queue.size(); head++)
            for (int way = 0; way < 4; way++)
                if (int next = neighbor(queue[head], way); steps[next] < 0 && maze[next] != '#') {
                    steps[next] = steps[queue[head]] + 1;
                    queue.push_back(next);
                }
        return steps;
    }
};
