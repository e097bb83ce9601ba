"""An explanation on a board, heard to its end."""


def hear_out(page):
    """Each sentence from this one on, with the cards that are marked while it is said."""
    heard = []
    while True:
        cards = page.snapshot["cards"] + page.snapshot["gone"]
        heard.append((page.snapshot["talk"]["text"], {c["id"] for c in cards if c["mark"]}))
        if "onward" not in page.offers:
            return heard
        page.send("offer", name="onward")
