"""The shortest proof that a game is lost: a card with no partner that it can reach."""

from .cards import Card
from .layout import can_meet
from .position import Position


def stranded_cards(position: Position) -> list[Card]:
    """Pyramid cards whose every remaining partner lies under them or buries them."""
    target = position.rules.target
    spare = {card.value for card in position.stock + position.waste}
    standing = [(slot, card) for slot, card in enumerate(position.pyramid) if card]
    return [
        card
        for slot, card in standing
        if card.value != target
        and target - card.value not in spare
        and not any(
            card.value + partner.value == target and can_meet(slot, other)
            for other, partner in standing
        )
    ]
