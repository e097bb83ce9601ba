"""The wording of each kind of claim."""

from ..wording import deferred

SENTENCES = {
    # What a move does
    "pair_wins": deferred("{a} + {b} = {target}, and that wins the game!"),
    "pair_frees_none": deferred("{a} + {b} = {target}, but it frees no pyramid card yet."),
    "pair_frees_one": deferred("{a} + {b} = {target}, and it frees the {first}."),
    "pair_frees_two": deferred("{a} + {b} = {target}, and it frees the {first} and the {second}."),
    "pair_frees_many": deferred("{a} + {b} = {target}, and it frees {count} cards."),
    "single_wins": deferred("The {target} leaves alone, and that wins the game!"),
    "single_frees_none": deferred("The {target} leaves alone, but frees no pyramid card yet."),
    "single_frees_one": deferred("The {target} leaves alone, and frees the {first}."),
    "single_frees_two": deferred(
        "The {target} leaves alone, and frees the {first} and the {second}."
    ),
    "single_frees_many": deferred("The {target} leaves alone, and frees {count} cards."),
    "draws": deferred("One card moves from the stock to the waste."),
    "recycles": deferred("The waste turns over and becomes the stock."),
    # Why a move cannot be played
    "won": deferred("You have won this game!"),
    "stock_empty": deferred("The stock is empty, so there is no card to draw."),
    "stock_not_empty": deferred("Draw all the stock before you turn the waste over."),
    "waste_empty": deferred("The waste is empty, so there is nothing to turn over."),
    "no_passes": deferred("No passes through the stock are left."),
    "same_card": deferred("A pair needs two different cards."),
    "not_showing": deferred("You can only take cards that are face up and free."),
    "under_waste": deferred("Only the top card of the waste is free."),
    "under_one": deferred("The {value} is still covered by the {first}."),
    "under_two": deferred("The {value} is still covered by two cards."),
    "wrong_sum": deferred("{a} + {b} = {total}, not {target}."),
    "needs_partner": deferred("The {value} needs a partner to make {target}."),
    # How a move compares with the other choices
    "only_move": deferred("This is the only move here."),
    "only_removal": deferred("No other cards can be taken right now."),
    "single_is_safe": deferred("A {target} never uses up a partner, so take it at once."),
    "frees_most": deferred("No other move frees as many cards."),
    "frees_no_fewer": deferred("No other move frees more cards."),
    "frees_fewer": deferred("Another move frees more cards."),
    "greed_loses": deferred("Another move frees more cards, but it gives up the win."),
    "right_to_wait": deferred("Good waiting: taking a pair now would block the win."),
    "passes_cards_by": deferred("There are still cards here that could be taken."),
    "single_waits": deferred("A {target} is free, and it could leave first."),
    "pair_waits": deferred("You could take {a} + {b} first."),
    "rival_frees_more": deferred("Taking {a} + {b} would free more cards."),
    "twin_would_free_more": deferred("Using another {value} would free more cards."),
    "rival_uses_pyramid": deferred("Another pair would take more cards off the pyramid."),
    "better_single": deferred("Taking the {target} instead keeps the win."),
    "better_pair": deferred("Taking {a} + {b} instead keeps the win."),
    "better_twin": deferred("Using another {value} instead keeps the win."),
    "better_twins": deferred("Taking another {a} + {b} instead keeps the win."),
    "better_draw": deferred("Drawing a card instead keeps the win."),
    "better_recycle": deferred("Turning the waste over instead keeps the win."),
    # Whether the win survives
    "ends_won": deferred("After this move, the game is won."),
    "keeps_win": deferred("After this move, you can still win."),
    "loses_win": deferred("After this move, the game cannot be won."),
    "loses_unseen": deferred("This move gives up the win, but some cards are still hidden."),
    "would_strand": deferred("After the move, this {value} has no {partner} it can reach."),
    "would_strand_in_sight": deferred(
        "After the move, this {value} can reach no {partner} in the pyramid."
    ),
    "would_run_short": deferred(
        "After the move, these {value}s need {count} partners but can reach {partners}."
    ),
    "lost_already": deferred("There was no way to win, even before this move."),
    "unsure": deferred("I am not sure yet if there is a way to win."),
    # A hint: where to look, and the question
    "look_free": deferred("Look at the free cards."),
    "look_pyramid": deferred("Look for a pair in the pyramid."),
    "look_waste": deferred("Look at the top card of the waste."),
    "look_stock": deferred("Look at the top card of the stock."),
    "ask_partner": deferred("{value} plus what makes {target}?"),
    "ask_single": deferred("Which card makes {target} all by itself?"),
    "ask_any": deferred("Can you make {target} with the free cards?"),
    "ask_wait": deferred("You can make {target}, but is it better to wait?"),
    # A hint: the move, and why
    "take_to_win": deferred("Take {a} + {b} to win the game!"),
    "take_single_to_win": deferred("Take the {target} to win the game!"),
    "take_single": deferred("Take the {target} at once: it needs no partner."),
    "take_scarce": deferred("Take {a} + {b}: this {value} can reach no other {partner}."),
    "take_scarce_in_sight": deferred(
        "Take {a} + {b}: this {value} reaches no other {partner} in the pyramid."
    ),
    "take_and_save": deferred("Take {a} + {b}, and save the other {value} for another {partner}."),
    "take_freeing_twin": deferred(
        "Take {a} + {b}: this {value} frees more than any other {value}."
    ),
    "take_pyramid_twin": deferred("Take {a} + {b}, and use the {value} in the pyramid first."),
    "take_winning_twin": deferred("Take {a} + {b}: any other {value} here would block the win."),
    "take_even_twin": deferred("Take {a} + {b}: this {value} is on the fuller side."),
    "take_frees_one": deferred("Take {a} + {b} to free the {first}."),
    "take_frees_two": deferred("Take {a} + {b} to free the {first} and the {second}."),
    "take_frees_many": deferred("Take {a} + {b} to free {count} cards."),
    "take_pyramid_first": deferred("Take {a} + {b}: use the pyramid before the stock."),
    "take_before_drawing": deferred("Take {a} + {b} now, before you draw past the {value}."),
    "take_covering": deferred("Take {a} + {b}: this {value} covers two cards."),
    "take_from_pyramid": deferred("Take {a} + {b} to make the pyramid smaller."),
    "take_to_clear": deferred("Take {a} + {b}: in this game, every card must go."),
    "take_spares": deferred("Take {a} + {b}: you can win without these two."),
    "draw_no_pair": deferred("No free cards make {target}, so draw a card."),
    "draw_and_save": deferred("Draw a card, and save this {value} for another {partner}."),
    "draw_and_wait": deferred("Draw a card: taking a pair now would block the win."),
    "draw_is_safe": deferred("Draw a card: that is sure to keep the win."),
    "recycle_no_pair": deferred("No free cards make {target}, so turn the waste over."),
    "recycle_and_save": deferred(
        "Turn the waste over, and save this {value} for another {partner}."
    ),
    "recycle_and_wait": deferred("Turn the waste over: a pair now would block the win."),
    "recycle_is_safe": deferred("Turn the waste over: that is sure to keep the win."),
    # When the win is gone
    "lost": deferred("This game cannot be won from here."),
    "never_winnable": deferred("This deal never had a win, so it is not your fault."),
    "go_back_one": deferred("Go back one move, and you can still win."),
    "go_back": deferred("Go back {count} moves, and you can still win."),
    "unsure_where": deferred("The win is gone, but I am not sure yet since when."),
    "was_hidden": deferred("Some cards were still hidden, so it was hard to know."),
    "stranded": deferred("This {value} has no {partner} left that it can reach."),
    "stranded_in_sight": deferred("This {value} can reach no {partner} in the pyramid."),
    "shortage": deferred("These {value}s need {count} partners, but can reach only {partners}."),
    "out_of_passes": deferred("No free cards make {target}, and no passes are left."),
    "stuck": deferred("No more cards can make {target}, even with the stock."),
    # A review
    "won_in": deferred("You won in {count} moves."),
    "still_winnable": deferred("You can still win this game."),
    "lost_at": deferred("The win slipped away at move {number}."),
    "pair_lost": deferred("{a} + {b} = {target}, but the win slipped away here."),
    "turn_lost": deferred("The win slipped away with this turn of the stock."),
    "par": deferred("The shortest win takes {count} moves."),
    "at_par": deferred("No win is shorter than yours!"),
    "over_par": deferred("The shortest win takes {count} moves, {fewer} fewer than yours."),
}
