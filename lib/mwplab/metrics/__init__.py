"""Diversity, text scores and intervals."""
