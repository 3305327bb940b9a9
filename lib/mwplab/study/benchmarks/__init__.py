"""The speed goals."""
