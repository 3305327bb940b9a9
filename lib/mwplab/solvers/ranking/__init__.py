"""`linear` and `encoder`, which rank candidate expressions."""
