"""The parts of encounters/compile.py."""
