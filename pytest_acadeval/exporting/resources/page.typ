#let horizontalrule = line(length: 100%)
#set document(date: none)
#set page(paper: "a4", margin: 2.5cm, numbering: "1")
#set text(size: 11pt, lang: "$language$")
#set par(justify: true)
#set smartquote(enabled: false)
// Typographic superscripts extract as plain digits.
#set super(typographic: false)
#set table(inset: 5pt, stroke: none)
#set table.cell(breakable: false)
#show table: set par(justify: false)
// The labels are in the captions already, so that all three formats number alike.
#set figure(numbering: none)
#show figure.where(kind: table): set block(breakable: true)
#show figure.where(kind: table): set figure.caption(position: top)

$if(title)$
#align(center, par(justify: false, text(size: 17pt, weight: "bold")[$title$]))
$endif$
$for(author)$
#align(center)[$author$]
$endfor$

$body$
