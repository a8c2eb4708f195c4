// Plays a student's controller by Pacman's protocol.

static std::FILE *answers;

// Whatever a controller prints becomes debug text, so that it cannot pass for an answer. This runs before the
// constructors of the student's global variables, which may print too.
__attribute__((constructor(101))) static void keep_output_for_answers() {
    answers = fdopen(dup(1), "w");
    dup2(2, 1);
}

static void answer(ACTION action) {
    std::cout.flush();
    std::fflush(stdout);
    const char *names[] = {"stay", "up", "down", "left", "right"};
    int number = action;
    if (number >= NO_OP && number <= GO_RIGHT) {
        std::fprintf(answers, "%s\n", names[number]);
    } else {
        std::fprintf(answers, "ACTION(%d)\n", number);
    }
    std::fflush(answers);
}

int main() {
    // The first turn is read before the controller is made. If that called sync_with_stdio(false) while input was
    // waiting, the input would be lost.
    Helper helper;
    if (!helper.read_intro() || !helper.read_turn()) return 0;
    std::srand(helper.get_seed());
    Controller *controller = botcade_controller();
    controller->initialize();
    do {
        answer(controller->decide(helper));
    } while (helper.read_turn());
    return 0;
}
