"""Games as immutable values, and the pure functions that read them. Nothing here touches a file."""
