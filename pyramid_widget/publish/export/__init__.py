"""The static site: the app's pages, with their Python run by Pyodide in the pupil's browser."""
