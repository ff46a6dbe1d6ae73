// Quarto keeps a table on one page, and a long one would run off it.
#show figure.where(kind: "quarto-float-tbl"): set block(breakable: true)
#set table.cell(breakable: false)
