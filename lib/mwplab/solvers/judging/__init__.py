"""What judges a solver: test sets by name, right and wrong, predictions files, and overlap with training."""
