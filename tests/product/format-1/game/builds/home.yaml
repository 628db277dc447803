name: Home fleet
rules: fleet
text: Led by [[Wren]].
choices: {port: Looe, boats: [wren, wren-2]}
