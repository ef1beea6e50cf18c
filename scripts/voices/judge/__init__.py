"""Asks a speech recogniser whether the clips can be understood."""
