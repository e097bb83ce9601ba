"""Facts, pictures, the coach, drills and all wording."""
