kind: flag
entries: [{name: Blue Peter, text: All aboard.}]
