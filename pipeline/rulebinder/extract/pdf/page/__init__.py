"""Stage 4: one page as its cards, margins, tables and loose lines."""
