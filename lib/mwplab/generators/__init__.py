"""Generators: one file each, behind one interface."""
