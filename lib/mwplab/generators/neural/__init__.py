"""Trained generators, and the multiMWP paper's equation constraint."""
