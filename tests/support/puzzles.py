"""A puzzle answered by trial and error, from what its page shows."""


def solve_puzzle(send, snapshot):
    """Answers, and watches to the end. Returns each snapshot that was watched."""
    marked = [card["id"] for card in snapshot()["cards"] if card["mark"]]
    if not snapshot()["moves"]:
        send("tap", card=marked[0])
    for step in range(len(snapshot()["moves"])):
        send("point", step=step)
    watched = [snapshot()]
    for step in range(1, snapshot()["steps"] + 1):
        send("go", step=step, phase="watching")
        watched.append(snapshot())
    return watched


def tap_through_puzzle(widget):
    """The same in a browser, given the widget's locator."""
    puzzle = widget.locator(".pw-puzzle")

    def press(button):
        button.click()
        widget.page.wait_for_timeout(450)  # A quicker second tap is ignored.
        puzzle.locator("xpath=self::*[not(@aria-busy)]").wait_for()

    moves = puzzle.locator(".pw-timeline button:has(span)").all()
    if not moves:
        press(puzzle.locator('[data-mark="lit"]').first)
    for move in moves:
        if puzzle.get_attribute("data-phase") == "asking":
            press(move)
            press(puzzle.get_by_role("button", name="This move lost"))
    while puzzle.get_attribute("data-unfinished") is not None:
        puzzle.press("ArrowRight")
