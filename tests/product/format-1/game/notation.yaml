kind: mark
long: long
short: short
