"""The papers' human studies: rating sheets, and annotating equations."""
