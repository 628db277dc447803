"""How a file joins the imports before it: which entry each row is, and which values that entry keeps."""
