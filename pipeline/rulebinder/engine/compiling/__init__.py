"""The parts of engine/compile.py, which makes a Program of what a designer wrote."""
