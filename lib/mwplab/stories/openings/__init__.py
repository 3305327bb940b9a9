"""Reading a tutor's opening, and going on with a frame that suits it. See docs/generate.md."""
