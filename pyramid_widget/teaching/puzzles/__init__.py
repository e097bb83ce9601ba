"""Small positions about one choice: "Which move?" and "Find the move that lost"."""
