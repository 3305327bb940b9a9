"""The school curriculum as story frames: problems that are right by construction. See docs/curriculum.md."""
