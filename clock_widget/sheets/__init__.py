"""Reading results from spreadsheets.

A file becomes sheets of text (`files`, `workbooks`), and a sheet becomes tables (`tables`). Each
of the `layouts` that fits a table gives a `plan` for reading it, and `choosing` takes one or
refuses. `rows` follows the plan, `doubts` reports what is left over, and `pool` adds it all up.
"""
