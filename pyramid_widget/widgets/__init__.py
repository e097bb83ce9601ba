"""Thin anywidget adapters around the sessions in `play`."""

from pathlib import Path

STATIC = Path(__file__).parents[1] / "static"
OUR_WIDGET = "application/vnd.pyramid-widget+json"
"""Tells our own pages that an output is one of our widgets."""
