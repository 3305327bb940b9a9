"""Exact equations: parsing, solving, prefix form and equivalence."""
