// Derive a class from Controller, and write no main: botcade adds
//     int main() { return botcade_play<YourClass>(); }
#pragma once
#include <unistd.h>

#include "../game_utils.hpp"

class Controller {
public:
    Controller(int index = 0) : index(index) {}
    virtual ~Controller() {}
    virtual void initialize() {}
    virtual ACTION decide(Helper &helper) = 0;

protected:
    int index;
};

template <class Bot> int botcade_play() {
    // Whatever the controller prints becomes debug text, so that it cannot pass for an answer.
    std::FILE *answers = fdopen(dup(1), "w");
    dup2(2, 1);
    Helper helper;
    if (!helper.read_intro()) return 0;
    Bot bot(0);
    Controller &controller = bot;
    controller.initialize();
    while (helper.read_turn()) {
        ACTION action = controller.decide(helper);
        std::fflush(stdout);
        std::fprintf(answers, "%s\n", std::array<const char *, 5>{"stay", "up", "down", "left", "right"}.at(action));
        std::fflush(answers);
    }
    return 0;
}
