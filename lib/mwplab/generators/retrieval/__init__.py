"""`lookup` and `edit`, which draw on the training problems."""
