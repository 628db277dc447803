"""One reader for each type of file. Each gives a Spreadsheet."""
