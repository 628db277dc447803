"""`import`: a file is read as a Spreadsheet, its columns become fields, and its rows become entries. See run.py."""
