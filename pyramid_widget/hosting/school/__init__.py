"""A class on the school network: joining, seats, and the teacher's page."""
