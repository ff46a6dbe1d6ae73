format: 1
id: literature
version: "1"
licence: Apache-2.0
description: Small corpora of fictional abstracts, to be searched and screened within a budget.
profiles:
  compact: [literature-inclusion-criteria]
