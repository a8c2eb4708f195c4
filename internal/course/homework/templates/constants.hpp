// The figures of the rules. They have a namespace of their own, so that they never clash with a student's names.
#pragma once

namespace rules {

// Times, in ticks.
constexpr int TICKS_PER_SECOND = 60;
constexpr int GAME_TICKS = 7200;
constexpr int MOVE_TICKS = 8;
constexpr int SPEEDUP_TICKS = 300;
constexpr int GHOST_TICKS = 300;
constexpr int POWERUP_TICKS = 150;
constexpr int NO_DEAD_TICKS = 90;

constexpr int APPLE_SCORE = 5;
constexpr int PINEAPPLE_SCORE = 50;

}  // namespace rules
