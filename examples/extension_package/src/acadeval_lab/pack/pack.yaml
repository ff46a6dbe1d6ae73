format: 1
id: lab
version: "1"
licence: Apache-2.0
description: How many participants a study analysed. The study is fictional.
profiles:
  lab: [sample-size-dropouts]
