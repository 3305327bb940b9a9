"""Prompts in, text out: a language model on this machine or behind a server."""
