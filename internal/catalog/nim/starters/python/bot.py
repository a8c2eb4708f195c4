"""A Nim bot for botcade. It takes as many sticks as it may. Can you do better?"""

import sys


def choose(sticks: int) -> int:
    """Returns how many sticks to take from the pile: 1, 2 or 3."""
    return min(3, sticks)


def main() -> None:
    for line in sys.stdin:
        # Without flush, the answer would wait in a buffer until the time is up.
        print(choose(int(line)), flush=True)


if __name__ == "__main__":
    main()
