"""Counts the lost starts of stones-2000.json by the memoised recursion that teachers write."""
import sys
from functools import lru_cache

THRESHOLD = 2000


def moves(a, b):
    return (a + 1, b), (a * 2, b), (a, b + 1), (a, b * 2)


@lru_cache(maxsize=None)
def game(a, b):
    """k if the player to move wins by his k-th move, -k if his opponent does, and 0 if the game is over."""
    if a + b >= THRESHOLD:
        return 0
    after = [game(*position) for position in moves(a, b)]
    lost = [value for value in after if value <= 0]
    return 1 - max(lost) if lost else -max(after)


def main():
    sys.setrecursionlimit(10 * THRESHOLD)
    # Large heaps first: Python's own stack would not hold a whole game.
    sizes = range(THRESHOLD - 2, 0, -1)
    print(sum(game(a, b) < 0 for a in sizes for b in sizes if a + b < THRESHOLD))


if __name__ == "__main__":
    main()
