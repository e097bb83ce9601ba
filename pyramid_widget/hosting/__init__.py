"""An earlier release's home for what is now `publish`. A hub's configuration imports it."""
