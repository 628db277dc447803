"""Procedures and effects at work. site_templates/js/engine/ runs the same compiled data in the page.

compile.py makes a Program (program.py) of a game. A Machine (machine.py) takes a procedure's steps up to each roll.
There run.py throws the pool (pools.py) once and records events, which wording.py tells; or odds.py follows every way
that it can fall (distributions.py). Most callers need only questions.py, examples.py or sheets.py.
"""
