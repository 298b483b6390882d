"""A static site of games: a first page, their browser sheets, and PDFs to print."""
