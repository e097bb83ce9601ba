"""The marks that every picture is made of. No ids or style sheets: pictures share pages."""

WIDTH, HEIGHT = 460, 92

INK = "var(--pw-ink, #1c2733)"
PAPER = "var(--pw-paper, #fff)"
LINE = "var(--pw-line, #8793a0)"
ONE = "var(--pw-one, #1f6f8b)"
TWO = "var(--pw-two, #d9730d)"
WRONG = "var(--pw-wrong, #b3202c)"


def escape(words: str) -> str:
    """As `html.escape`, whose import brings a large table of entities."""
    for plain, entity in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ('"', "&quot;")):
        words = words.replace(plain, entity)
    return words


def document(
    spoken: str, marks: list[str], view: tuple[float, float, float, float] = (0, 0, WIDTH, HEIGHT)
) -> str:
    """`view` is the left, top, width and height of the part to show."""
    window = " ".join(f"{length:g}" for length in view)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{window}" role="img" '
        f'aria-label="{escape(spoken)}" style="font-family:system-ui,sans-serif;font-weight:700;'
        'font-style:normal;stroke-linecap:round;stroke-linejoin:round">'
        f"{box(*view, paint(fill=PAPER), corner=10)}{''.join(marks)}</svg>"
    )


def paint(stroke: str = "", width: float = 2, *, fill: str = "none", dashed: bool = False) -> str:
    outline = f";stroke:{stroke};stroke-width:{width:g}" if stroke else ""
    dashes = f";stroke-dasharray:{1.2 * width:g} {2.2 * width:g}" if dashed else ""
    return f"fill:{fill}{outline}{dashes}"


def box(x: float, y: float, width: float, height: float, style: str, corner: float = 4) -> str:
    return (
        f'<rect x="{x:.4g}" y="{y:.4g}" width="{width:.4g}" height="{height:.4g}" '
        f'rx="{corner:.4g}" style="{style}"/>'
    )


def circle(x: float, y: float, radius: float, style: str) -> str:
    return f'<circle cx="{x:.4g}" cy="{y:.4g}" r="{radius:.4g}" style="{style}"/>'


def square(x: float, y: float, radius: float, style: str) -> str:
    return box(x - radius, y - radius, 2 * radius, 2 * radius, style, corner=radius / 3)


def path(style: str, *steps: str | float) -> str:
    route = " ".join(step if isinstance(step, str) else f"{step:.4g}" for step in steps)
    return f'<path d="{route}" style="{style}"/>'


def fitted(words: str, size: float, room: float) -> float:
    """The font size, up to `size`, at which `words` fit in `room` even in a wide typeface."""
    ems = sum(0.35 if letter == " " else 0.87 if letter in "+=−" else 0.71 for letter in words)
    return min(size, room / ems)


def faint(mark: str) -> str:
    """Lighter by weight, which keeps the contrast that a paler colour would lose."""
    return f'<g style="font-weight:400">{mark}</g>'


def newest(mark: str) -> str:
    """What a pupil's last tap added, for a page to animate."""
    return f'<g data-newest="">{mark}</g>'


def text(
    x: float, y: float, words: object, size: float = 22, colour: str = INK, room: float = WIDTH
) -> str:
    """Words centred on a point, made smaller if they might need more than `room`."""
    words = str(words)
    size = fitted(words, size, room)
    return (
        f'<text x="{x:.4g}" y="{y + 0.36 * size:.4g}" text-anchor="middle" '
        f'style="font-size:{size:.3g}px;fill:{colour}">{escape(words)}</text>'
    )


def counter(role: str, x: float, y: float, radius: float) -> str:
    """A disc for the `first` part, a hollow square for the `second`, and so on."""
    if role == "first":
        return circle(x, y, radius, paint(fill=ONE))
    if role == "second":
        return square(x, y, 0.74 * radius, paint(TWO, 0.42 * radius))
    if role == "odd":  # The one more of a near double.
        return counter("first", x, y, radius) + text(x, y, "+1", 1.15 * radius, PAPER)
    if role == "asked":
        return square(x, y, 0.85 * radius, paint(TWO, 1.8, dashed=True))
    if role == "short":
        return circle(x, y, 0.92 * radius, paint(WRONG, 1.8, dashed=True))
    arm = 0.7 * radius  # One too many.
    return path(
        paint(WRONG, 0.36 * radius),
        *("M", x - arm, y - arm, "L", x + arm, y + arm),
        *("M", x - arm, y + arm, "L", x + arm, y - arm),
    )
