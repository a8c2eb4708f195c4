// Answers as students write them in C++. The program's argument chooses one.
#include <deque>

#include "controllers/base.hpp"

using std::vector;

static ACTION first_step(Helper &helper, Coordinate me, const vector<Coordinate> &sorted) {
    if (sorted.empty()) return ACTION::NO_OP;
    vector<ACTION> path = helper.calc_shortest_path(me, sorted[0]);
    return path.empty() ? ACTION::NO_OP : path[0];
}

struct Obvious : Controller {
    using Controller::Controller;
    ACTION decide(Helper &helper) {
        Coordinate me = helper.get_pacman_coord(index);
        return first_step(helper, me, helper.get_all_apples_sorted(me));
    }
};

struct LastOfATie : Controller {
    using Controller::Controller;
    ACTION decide(Helper &helper) {
        Coordinate me = helper.get_pacman_coord(index), best = me;
        int fewest = 1 << 30;
        for (Coordinate apple : helper.get_all_apples()) {
            int steps = helper.calc_distance(me, apple);
            if (steps > 0 && steps <= fewest) fewest = steps, best = apple;
        }
        return first_step(helper, me, {best});
    }
};

// It plans a whole path, to the star if there is one, and follows it.
struct Planner : Controller {
    using Controller::Controller;
    std::deque<ACTION> plan;
    ACTION decide(Helper &helper) {
        if (plan.empty()) {
            Coordinate me = helper.get_pacman_coord(index);
            vector<Coordinate> targets = helper.get_all_stars();
            if (targets.empty()) targets = helper.get_all_apples_sorted(me);
            for (ACTION action : helper.calc_shortest_path(me, targets[0])) plan.push_back(action);
        }
        if (plan.empty()) return ACTION::NO_OP;
        ACTION action = plan.front();
        plan.pop_front();
        return action;
    }
};

struct NearestFruit : Controller {
    using Controller::Controller;
    ACTION decide(Helper &helper) {
        Coordinate me = helper.get_pacman_coord(index);
        vector<Coordinate> fruit = helper.get_all_apples();
        for (Coordinate pineapple : helper.get_all_pineapples()) fruit.push_back(pineapple);
        helper.sort_coords_by_distance(fruit, me);
        return first_step(helper, me, fruit);
    }
};

// It forgets that the distance is -1 where there is no way, and so waits for an apple in a sealed room.
struct TakesSealedApples : Controller {
    using Controller::Controller;
    ACTION decide(Helper &helper) {
        Coordinate me = helper.get_pacman_coord(index), best = me;
        int fewest = 1 << 30;
        for (Coordinate apple : helper.get_all_apples()) {
            int steps = helper.calc_distance(me, apple);
            if (steps < fewest) fewest = steps, best = apple;
        }
        return first_step(helper, me, {best});
    }
};

// It takes the first star without looking whether there is one.
struct CrashesWithoutAStar : Controller {
    using Controller::Controller;
    ACTION decide(Helper &helper) {
        return first_step(helper, helper.get_pacman_coord(index), {helper.get_all_stars().at(0)});
    }
};

int main(int, char **arguments) {
    std::string name = arguments[1];
    if (name == "Obvious") return botcade_play<Obvious>();
    if (name == "LastOfATie") return botcade_play<LastOfATie>();
    if (name == "Planner") return botcade_play<Planner>();
    if (name == "NearestFruit") return botcade_play<NearestFruit>();
    if (name == "TakesSealedApples") return botcade_play<TakesSealedApples>();
    if (name == "CrashesWithoutAStar") return botcade_play<CrashesWithoutAStar>();
    return 1;
}
