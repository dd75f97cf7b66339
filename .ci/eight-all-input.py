"""Prints all 1,632,960 solvable 3x3 queries as HDU 3567 input, with no help from tilebench."""

from itertools import combinations, permutations


def is_even(board):
    tiles = [tile for tile in board if tile != "X"]
    return sum(a > b for a, b in combinations(tiles, 2)) % 2 == 0


# Rows are three wide, so no move changes the parity of the tiles' order.
goals = ["".join(board) for board in permutations("X12345678") if is_even(board)]
print(9 * len(goals))
for blank in range(9):
    start = "12345678"[:blank] + "X" + "12345678"[blank:]
    print("\n".join(f"{start}\n{goal}" for goal in goals))
