"""`steps`: a solver that builds its answer one operation at a time. docs/solvers.md explains it."""
