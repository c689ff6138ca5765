"""Reading results from spreadsheets: exactly, or not at all, with a question that says why.

There is one path. `files` opens a file as sheets of text, and `tabs` takes those to be read.
`table` finds a sheet's headings, `columns` says which hold the names and the results, `rows` gives
each player's share, and `pool` adds up the shares. Our own `exports` go straight to the pool.

Headings and the caller's `keywords` decide what is read. Numbers can only raise a question, as
they do in `totals`, `repeats` and `copies`.
`answers` shows what each answer to a question would give.
"""
