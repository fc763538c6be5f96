"""Scenarios, simulated people, judges, runs and reports."""
