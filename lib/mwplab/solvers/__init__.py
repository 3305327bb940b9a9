"""Solvers: one file each, behind one interface."""
