// A Pacman bot for botcade, in the form that the Sprout course uses. It walks to the nearest apple.
// game_utils.hpp lists all that the helper can tell. Write no main function, because botcade adds one.
#include "controllers/base.hpp"
#include "game_utils.hpp"

class MyController : public Controller {
public:
    using Controller::Controller;
    ~MyController() {}

    // This is called once, before the first decision.
    void initialize() {}

    // This is called whenever the pacman is at rest.
    ACTION decide(Helper &helper) {
        Coordinate me = helper.get_pacman_coord(this->index);
        std::vector<Coordinate> apples = helper.get_all_apples_sorted(me);
        if (apples.empty()) {
            return ACTION::NO_OP;
        }
        Coordinate nearest = apples[0];
        std::vector<ACTION> path = helper.calc_shortest_path(me, nearest);
        if (path.empty()) {
            return ACTION::NO_OP;
        }
        return path[0];
    }
};
