"""Simulated files and scripted models, with which to follow the guides."""
