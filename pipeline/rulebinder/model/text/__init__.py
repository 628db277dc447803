"""Names, links, Markdown, and fields in the words that a reader sees."""
