"""A user's files: a reader for each format."""
