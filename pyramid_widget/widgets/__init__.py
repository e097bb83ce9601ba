"""Thin anywidget adapters around the sessions in `play`."""
