"""What a designer should know about an import that succeeded: its report, and its warnings."""
