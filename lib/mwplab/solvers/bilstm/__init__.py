"""The HAWP paper's solver, on OpenNMT-py."""
