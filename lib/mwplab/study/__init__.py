"""Profiles, jobs, results and plots: what the notebooks share."""
