"""Paths, atomic writes, devices and seeds."""
