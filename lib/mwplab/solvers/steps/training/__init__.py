"""Training `steps`. Nothing here is imported to solve a problem."""
