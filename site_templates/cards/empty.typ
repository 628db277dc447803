// Compiled only so that Typst forgets its earlier runs; see cards/typesetting/project.py.
