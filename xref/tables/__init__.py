"""Reads a target's generated tables, and compares them with its `.td`.

registry     the list of table readers, each in a module of `readers`
loading      runs the readers: files -> TableSet
records      evaluates the `.td` into instructions, registers, subtargets and syntaxes
checks       compares the two, and returns the differences
isa          composes all of that into an `Isa`; `problems` assigns each difference to the rows that it affects
names        scans any generated file for the names that it defines and uses
origins      traces a generated name back to its records
"""
