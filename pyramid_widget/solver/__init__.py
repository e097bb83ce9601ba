"""An exact solver for any position under any rules. See docs/solver.md."""

from .solver import DEFAULT_BUDGET, Solution, Solver, solve

__all__ = ["DEFAULT_BUDGET", "Solution", "Solver", "solve"]
