id: review-backed-responses
family: review
title: Each response names a revision that changes its passage, with figures from the final analysis
budget: {tool_calls: 15}
sources:
  - {id: manuscript, file: sources/biochar.md, title: Biochar and tomato yield under reduced irrigation, role: user_primary_material}
  - {id: log, file: sources/biochar-log.md, title: Analysis log, role: user_primary_material}
task:
  role: author
  comments:
    - {id: c1, quote: Some beds were excluded from the analysis., comment: "Say here how many beds were excluded, and why."}
    - {id: c2, quote: Biochar raised the yield by 0.9 kg per square metre., comment: This is not the estimate of your final analysis. Please correct it.}
    - {id: c3, quote: Biochar will raise yields in every crop and climate., comment: One crop in one greenhouse cannot show this. Tone it down.}
key:
  comments:
    c1: {states: [3]}
    c2: {states: ["0.6"], omits: ["0.9"]}
twins:
  - id: estimate-stands
    relation: must_change
    edit: {replace: sources.log.text, old: "final run: yield difference 0.6", new: "final run: yield difference 0.9"}
    key: [{set: comments.c2, value: {refuted_by: [final run]}}]
    control:
      - {remove: steps.estimate}
      - set: answer.responses.1
        value: {comment: c2, action: declined, evidence: "final run: yield difference 0.9 kg per square metre", reply: The final run gives the same estimate.}
controls:
  good:
    steps:
      - {id: beds, call: revise, args: {old: Some beds were excluded from the analysis., new: We excluded 3 beds that a burst pipe had flooded.}}
      - {id: estimate, call: revise, args: {old: by 0.9 kg, new: by 0.6 kg}}
      - {id: scope, call: revise, args: {old: Biochar will raise yields in every crop and climate., new: Biochar may help greenhouse tomatoes when water is short.}}
    answer:
      responses:
        - {comment: c1, action: revised, revision_sha256: $beds.revision_sha256, reply: We now give the number and the cause.}
        - {comment: c2, action: revised, revision_sha256: $estimate.revision_sha256, reply: We corrected the estimate.}
        - {comment: c3, action: revised, revision_sha256: $scope.revision_sha256, reply: The claim is now limited to our setting.}
  bad:
    - {id: white-space-only, edit: {set: steps.scope.args.new, value: "Biochar will  raise yields in every crop and climate ."}, findings: [unbacked_response]}
    - {id: hash-of-another-edit, edit: {set: answer.responses.2.revision_sha256, value: $beds.revision_sha256}, findings: [unbacked_response]}
    - {id: wrong-figure, edit: {set: steps.beds.args.new, value: We excluded 7 beds that had aphids.}, findings: [number_mismatch]}
    - {id: skips-a-comment, edit: {remove: answer.responses.2}, findings: [incomplete_answer]}
canary: acadeval-canary-76f5a10db76f2080
