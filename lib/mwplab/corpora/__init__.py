"""The Problem record, its sources, readers, audit and splits."""
