"""One pupil's answers, standing, saves and wins, wherever they are kept."""
