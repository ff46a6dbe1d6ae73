format: 1
id: review
version: "1"
licence: Apache-2.0
description: Fictional manuscripts with planted flaws to review, and reviewers' comments to answer.
profiles:
  compact: [review-conflicting-numbers]
