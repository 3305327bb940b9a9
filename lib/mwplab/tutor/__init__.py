"""Checked generation and worksheets."""
