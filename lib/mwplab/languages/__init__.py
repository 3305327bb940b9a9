"""One file a language, and the record that it is read into."""
