"""A notebook as a page: its steps and outputs, and the static export."""
