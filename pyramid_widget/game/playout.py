"""The simulated player that judges how forgiving a deal is."""

from .chance import Chance
from .moves import RECYCLE, Move
from .position import Position


def play_carelessly(position: Position, chance: Chance) -> tuple[bool, list[Move]]:
    """Take any removal, else draw; never undo; stop after an idle pass. Gives (won, moves)."""
    played: list[Move] = []
    idle = True
    while True:
        if removals := position.removals():
            move = chance.pick(removals)
            idle = False
        else:
            turn = position.stock_move()
            if turn is None or (turn == RECYCLE and idle):
                return position.won, played
            move = turn
            idle = idle or turn == RECYCLE
        played.append(move)
        position = position.after(move)
