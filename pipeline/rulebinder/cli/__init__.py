"""The command line. Each command is one module that parses, calls and prints."""
