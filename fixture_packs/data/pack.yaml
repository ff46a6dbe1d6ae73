format: 1
id: data
version: "1"
licence: Apache-2.0
description: >-
  Analyse a small table that holds a real trap, with a script that needs only the standard library.
  Every study is fictional, and its data are simulated.
profiles:
  compact: [data-missing-values]
