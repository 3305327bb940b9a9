"""Code that only a release's notebooks call. They reach it through aliases.toml, and nothing else may import it."""
