"""Planning a profile's jobs, and running them."""
