"""The two names that a JupyterHub configuration needs."""

from ..publish.notebooks import GAME, LESSONS

__all__ = ["GAME", "LESSONS"]
