// A Pacman bot for botcade, with the course's names: it walks to the nearest apple.
// game_utils.hpp lists all that the helper can tell. botcade adds main.
#include "controllers/base.hpp"
#include "game_utils.hpp"

class MyController : public Controller {
public:
    using Controller::Controller;
    ~MyController() {}

    void initialize() {}

    ACTION decide(Helper &helper) {
        Coordinate me = helper.get_pacman_coord(this->index);
        std::vector<Coordinate> apples = helper.get_all_apples_sorted(me);
        if (apples.empty()) return ACTION::NO_OP;
        std::vector<ACTION> path = helper.calc_shortest_path(me, apples[0]);
        return path.empty() ? ACTION::NO_OP : path[0];
    }
};
