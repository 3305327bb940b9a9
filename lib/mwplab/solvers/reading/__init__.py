"""What several solvers read from a problem: its operands, and the clause and noun of each."""
