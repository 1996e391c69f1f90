"""The peer for boards to fill: OR-Tools CP-SAT on one thread, with a model written for each puzzle.

`cp_sat.py NAME` prints how many fillings there are, and the seconds taken to build the model and to count them.
"""

import sys
import time
from collections.abc import Callable

from ortools.sat.python import cp_model

SUDOKU = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def sudoku(model: cp_model.CpModel) -> None:
    cells = [model.new_int_var(1, 9, "") if sign == "." else model.new_constant(int(sign)) for sign in SUDOKU]
    for index in range(9):
        corner = index // 3 * 27 + index % 3 * 3
        model.add_all_different(cells[9 * index : 9 * index + 9])
        model.add_all_different(cells[index::9])
        model.add_all_different(cells[corner + 9 * row + column] for row in range(3) for column in range(3))


def queens(model: cp_model.CpModel) -> None:
    columns = [model.new_int_var(0, 9, "") for _ in range(10)]
    for slope in (0, 1, -1):
        model.add_all_different(column + slope * row for row, column in enumerate(columns))


def magic(model: cp_model.CpModel) -> None:
    cells = [model.new_int_var(1, 16, "") for _ in range(16)]
    model.add_all_different(cells)
    rows = [cells[4 * row : 4 * row + 4] for row in range(4)]
    columns = [cells[column::4] for column in range(4)]
    for line in [*rows, *columns, cells[::5], cells[3:13:3]]:
        model.add(sum(line) == 34)


class Counter(cp_model.CpSolverSolutionCallback):
    def __init__(self) -> None:
        super().__init__()
        self.count = 0

    def on_solution_callback(self) -> None:
        self.count += 1


def main() -> None:
    models: dict[str, Callable[[cp_model.CpModel], None]] = {"sudoku": sudoku, "queens": queens, "magic": magic}
    started = time.perf_counter()
    model, solver, counter = cp_model.CpModel(), cp_model.CpSolver(), Counter()
    models[sys.argv[1]](model)
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    if solver.solve(model, counter) != cp_model.OPTIMAL:
        sys.exit("The search did not finish.")
    print(counter.count, time.perf_counter() - started)


main()
