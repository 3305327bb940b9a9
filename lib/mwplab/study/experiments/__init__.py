"""Training and scoring models, and storing what they predict."""
