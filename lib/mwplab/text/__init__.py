"""Languages, tokens, similarity, quantities and units."""
