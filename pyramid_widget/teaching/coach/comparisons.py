"""How a legal move compares with the other choices. It recommends only proved moves."""

from ...game import Move, Position
from .choice import Choice
from .claims import Claim, say, say_of
from .sight import freed, from_pyramid


def compare(position: Position, move: Move, choice: Choice | None) -> Claim:
    """For a move that is not known to throw a win away. `choice` is the coach's, if it has one."""
    target = position.rules.target
    others = [other for other in position.removals() if other != move]
    if len(position.moves()) == 1:
        return say("only_move")
    if not others:
        return say("only_removal")
    if len(move.cards) == 1:
        return say_of(move, "single_is_safe", target=target)
    if choice and (advice := _advice(position, move, choice.move)):
        return advice
    losers = choice.losers if choice else frozenset()
    if not move.cards:
        return say("right_to_wait" if losers.issuperset(others) else "passes_cards_by")
    frees = len(freed(position, move))
    counts = {other: len(freed(position, other)) for other in others}
    if greedier := [other for other in others if counts[other] > frees]:
        return say("greed_loses" if losers.issuperset(greedier) else "frees_fewer")
    return say("frees_most" if frees > max(counts.values()) else "frees_no_fewer")


def _advice(position: Position, move: Move, best: Move) -> Claim | None:
    if not best.cards or best == move:
        return None
    if len(best.cards) == 1:
        return say_of(best, "single_waits", target=position.rules.target)
    if not move.cards:
        return say_of(best, "pair_waits")
    if len(freed(position, best)) > len(freed(position, move)):
        if _same_fact(best, move):
            return say_of(best, "twin_would_free_more", value=_swapped_values(move, best)[0])
        return say_of(best, "rival_frees_more")
    if len(from_pyramid(position, best)) > len(from_pyramid(position, move)):
        return say_of(best, "rival_uses_pyramid")
    return None


def instead(position: Position, move: Move, better: Move) -> Claim:
    """What keeps the win that `move` throws away."""
    if not better.cards:
        return say(f"better_{better.kind}")
    if len(better.cards) == 1:
        return say_of(better, "better_single", target=position.rules.target)
    if not _same_fact(better, move):
        return say_of(better, "better_pair")
    swapped = _swapped_values(move, better)
    if len(swapped) == 1:
        return say_of(better, "better_twin", value=swapped[0])
    return say_of(better, "better_twins")


def _same_fact(one: Move, other: Move) -> bool:
    return [card.value for card in one.cards] == [card.value for card in other.cards]


def _swapped_values(move: Move, twin_move: Move) -> list[int]:
    return [card.value for card in twin_move.cards if card not in move.cards]
