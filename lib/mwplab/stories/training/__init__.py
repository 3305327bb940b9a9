"""Stories as training problems for solvers. Nothing here reaches a worksheet. See docs/curriculum.md."""
