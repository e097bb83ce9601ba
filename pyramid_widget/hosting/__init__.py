"""The Voila app and the static site."""
